//! Tetris's page of the records.

use bevy::prelude::*;
use teahouse_rules::tetris::Player;

use super::versus::name;
use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::kit::ui::{Button, RecordsPage};
use crate::tetris::contest::{Contest, Measure, rules_in_words};
use crate::tetris::drills;
use crate::tetris::game::Tetris;
use crate::tetris::records::{Statistics, Summary, Totals};

pub(super) fn draw(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<Tetris>>),
    mut files: ResMut<GameFiles>,
    mut chosen: Local<Option<Contest>>,
) {
    let statistics = &records.statistics;
    page.show(&screen, &records, &mut files, describe, |ui, files| {
        lifetime(ui, statistics);
        ui.rule();
        let contest = chosen.or(statistics.top.keys().next().copied()).unwrap_or(Contest::Marathon);
        *chosen = pager(ui, contest.name(), &statistics.top, contest).or(*chosen);
        if let Contest::Custom(rules) = contest {
            ui.paragraph(body(13.0).muted(), rules_in_words(rules));
        }
        best_games(ui, statistics, contest, usize::MAX, files);
        statistics.head_to_head.show(ui);
    });
}

fn lifetime(ui: &mut Ui, statistics: &Statistics) {
    let (Totals { ms, lines, pieces, quads, spins, perfect_clears }, [won, lost]) =
        (statistics.lifetime, statistics.matches);
    ui.text(title(24.0), "tetris-lifetime");
    let figures = vec![
        ("kit-time", format::clock(ms).into()),
        ("tetris-lines", lines.into()),
        ("tetris-pieces", pieces.into()),
        ("tetris-quads", quads.into()),
        ("tetris-spins", spins.into()),
        ("tetris-perfect-clears", perfect_clears.into()),
    ];
    ui.figures(bold(22.0), figures);
    ui.paragraph(body(14.0).muted(), phrase!("tetris-matches", won = won, lost = lost));
}

/// A mode's trend, and up to `most` of its best games.
pub(super) fn best_games(
    ui: &mut Ui,
    statistics: &Statistics,
    contest: Contest,
    most: usize,
    files: &mut GameFiles,
) {
    let Some(top) = statistics.top.get(&contest) else {
        return ui.paragraph(body(15.0).muted(), "tetris-no-scores");
    };
    if let Some(trend) = statistics.trends.get(&contest).filter(|it| it.len() > 1) {
        ui.text(caption(), ui.capitals(phrase!("tetris-last-games", count = trend.len())));
        let chart = match contest.measure() {
            Some(Measure::Fastest | Measure::Longest) => {
                Chart::fitted(trend, 1000.0, |ms| format::clock(ms as u64))
            }
            _ => Chart::fitted(trend, 1.0, |value| format::grouped(value as u64)),
        };
        let rect = ui.row(110.0);
        chart.show(ui, rect);
    }
    ui.text(caption(), ui.capitals("tetris-your-best"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, record) in top.iter().take(most).enumerate() {
            ui.across_from_right(44.0, |ui| {
                if let Some(file) = &record.file
                    && Button::square(Icon::Play, "kit-replay").of(record.summary.result()).show(ui)
                {
                    files.watch_record::<Tetris>(file.clone());
                }
                ui.text(
                    body(13.0).muted(),
                    if ui.available_width() < 300.0 {
                        format::when(record.started)
                    } else {
                        format::date(record.started)
                    },
                );
                ui.rest(|ui| {
                    ui.text(bold(16.0).muted(), index + 1);
                    ui.add_space(8.0);
                    ui.text(
                        if index == 0 { bold(20.0).gold() } else { bold(18.0) },
                        record.summary.result(),
                    );
                });
            });
        }
    });
}

fn describe(summary: &Summary) -> RecordRow {
    let detail = match &summary.versus {
        Some((_, rival)) => name(rival, Player::Two),
        None if summary.contest == Contest::Drill => drills::title(summary.drill.as_deref()),
        None => phrase!("tetris-line-count", count = summary.lines),
    };
    let what = phrase!("kit-pair", first = summary.contest.name(), second = detail);
    RecordRow { what, result: summary.result(), assisted: false }
}
