//! Tetris's page of the records.

use bevy::prelude::*;
use teahouse_rules::tetris::Player;

use super::versus::name;
use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::kit::ui::{Button, RecordsPage};
use crate::tetris::game::Tetris;
use crate::tetris::records::{Contest, Summary};

pub(super) fn draw(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<Tetris>>),
    mut files: ResMut<GameFiles>,
    mut chosen: Local<Option<Contest>>,
) {
    page.show(&screen, &records, &mut files, describe, |ui, files| {
        best_games(ui, &records, files, &mut chosen);
        records.statistics.head_to_head.show(ui);
    });
}

fn best_games(
    ui: &mut Ui,
    records: &Records<Tetris>,
    files: &mut GameFiles,
    chosen: &mut Option<Contest>,
) {
    let statistics = &records.statistics;
    let contest = chosen.or(statistics.top.keys().next().copied()).unwrap_or(Contest::Marathon);
    *chosen = pager(ui, contest.name(), &statistics.top, contest).or(*chosen);

    let [won, lost] = statistics.matches;
    ui.paragraph(body(14.0).muted(), phrase!("tetris-matches", won = won, lost = lost));
    let top = statistics.top.get(&contest).map_or(&[][..], Vec::as_slice);
    if top.is_empty() {
        ui.paragraph(body(15.0).muted(), "tetris-no-scores");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, record) in top.iter().enumerate() {
        ui.across_from_right(44.0, |ui| {
            if let Some(file) = &record.file
                && Button::square(Icon::Play, "kit-replay").of(record.summary.result()).show(ui)
            {
                files.watch_record::<Tetris>(file.clone());
            }
            ui.text(body(13.0).muted(), format::date(record.started));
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
}

fn describe(summary: &Summary) -> RecordRow {
    let detail = match &summary.versus {
        Some((_, rival)) => name(rival, Player::Two),
        None => phrase!("tetris-line-count", count = summary.lines),
    };
    let what = phrase!("kit-pair", first = summary.contest.name(), second = detail);
    RecordRow { what, result: summary.result(), assisted: false }
}
