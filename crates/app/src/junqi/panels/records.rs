//! Junqi's page of the records.

use bevy::prelude::*;

use crate::junqi::game::Junqi;
use crate::junqi::records::{Summary, Verdict};
use crate::junqi::start::{Level, Opponent};
use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn draw(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<Junqi>>),
    mut files: ResMut<GameFiles>,
) {
    page.show(&screen, &records, &mut files, describe, |ui, _| summarise(ui, &records));
}

fn summarise(ui: &mut Ui, records: &Records<Junqi>) {
    let statistics = &records.statistics;
    let streaks = vec![
        ("junqi-streak", statistics.streak.into()),
        ("junqi-best-streak", statistics.best_streak.into()),
    ];
    ui.figures(bold(40.0).gold(), streaks);
    ui.rule();
    let heads = ["kit-opponent", "kit-won", "kit-drawn", "kit-lost", "kit-assisted"];
    ui.table_row(caption(), heads.map(Phrase::from));
    let names = (1..=5).map(|level| Level::nearest(level).name()).chain(["kit-online"]);
    for (name, [won, drawn, lost, assisted]) in names.zip(statistics.tally) {
        ui.table_row(
            body(16.0),
            [name.into(), won.into(), drawn.into(), lost.into(), assisted.into()],
        );
    }
    statistics.head_to_head.show(ui);
    ui.rule();
    ui.paragraph(body(13.0).muted(), "junqi-records-note");
}

fn describe(summary: &Summary) -> RecordRow {
    let opponent = &summary.opponent;
    let (against, result) = match (opponent, summary.verdict()) {
        (Opponent::Person, _) => (
            "kit-person".into(),
            summary.winner.map_or("kit-drawn".into(), |seat| opponent.name(seat, &summary.pair)),
        ),
        (_, verdict) => {
            let result = match verdict {
                Verdict::Won => "kit-won",
                Verdict::Drawn => "kit-drawn",
                Verdict::Lost => "kit-lost",
            };
            (opponent.name(opponent.near_seat().other(), &summary.pair), result.into())
        }
    };
    let what = phrase!(
        "kit-pair",
        first = against,
        second = phrase!("army-move-count", count = summary.plies)
    );
    RecordRow { what, result, assisted: summary.assisted }
}
