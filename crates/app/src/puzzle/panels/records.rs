//! The puzzle's page of the records.

use bevy::prelude::*;
use teahouse_rules::puzzle::Size;

use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;
use crate::puzzle::game::Puzzle;
use crate::puzzle::records::{AVERAGES, Bests, Summary, size_name};

pub(super) fn draw(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<Puzzle>>),
    mut files: ResMut<GameFiles>,
    mut chosen: Local<Option<Size>>,
) {
    page.show(&screen, &records, &mut files, describe, |ui, _| {
        summarise(ui, &records, &mut chosen)
    });
}

fn summarise(ui: &mut Ui, records: &Records<Puzzle>, chosen: &mut Option<Size>) {
    let all = &records.statistics.0;
    let most_played = all.iter().max_by_key(|(_, bests)| bests.solves).map(|(size, _)| *size);
    let size = chosen.or(most_played).unwrap_or_default();
    *chosen = pager(ui, size_name(size).into(), all, size).or(*chosen);

    let bests = all.get(&size);
    let figure = |of: fn(&Bests) -> String| format::or_dash(bests.map(of)).into();
    let figures = vec![
        ("puzzle-best-time", figure(|it| format::stopwatch(it.time))),
        ("puzzle-fewest-moves", figure(|it| it.moves.to_string())),
        ("puzzle-pace", figure(|it| format!("{:.2}", it.tiles_per_second))),
    ];
    ui.figures(bold(26.0).gold(), figures);
    ui.rule();
    ui.table_row(caption(), [String::new().into(), "puzzle-latest".into(), "puzzle-best".into()]);
    for (index, count) in AVERAGES.into_iter().enumerate() {
        let average = bests.and_then(|bests| bests.averages[index]);
        let time = |ms: Option<u64>| format::or_dash(ms.map(format::stopwatch)).into();
        let name = phrase!("puzzle-average", count = count);
        ui.table_row(
            body(15.0),
            [name, time(average.map(|it| it.latest)), time(average.map(|it| it.best))],
        );
    }
    ui.rule();
    recent_times(ui, bests);
}

fn describe(summary: &Summary) -> RecordRow {
    let kind = phrase!("kit-pair", first = size_name(summary.size), second = summary.origin.name());
    RecordRow {
        what: phrase!(
            "kit-pair",
            first = kind,
            second = phrase!("puzzle-move-count", count = summary.moves)
        ),
        result: format::stopwatch(summary.ms).into(),
        assisted: summary.assisted,
    }
}

pub(super) fn recent_times(ui: &mut Ui, bests: Option<&Bests>) {
    let heading = (caption(), ui.capitals("puzzle-recent"));
    let Some(bests) = bests else {
        ui.set_min_height(ui.available_height().max(0.0));
        ui.text(heading.0, heading.1);
        return ui.paragraph(body(14.0).muted(), "puzzle-no-times");
    };
    ui.pair(
        heading,
        (bold(14.0).gold(), phrase!("kit-best", best = format::stopwatch(bests.time))),
    );
    let (rect, gold) = (ui.remainder(96.0), ui.colours().gold);
    let mut chart = Chart::fitted(&bests.recent, 1000.0, |ms| format::clock(ms as u64));
    chart
        .marks
        .extend(bests.recent.iter().position(|it| *it == bests.time as f32).map(|at| (at, gold)));
    chart.show(ui, rect);
}
