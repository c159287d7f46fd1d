//! The game's page of the records.

use bevy::prelude::*;

use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;
use crate::siguo::game::Siguo;
use crate::siguo::names;
use crate::siguo::records::{Statistics, Summary, VARIANTS};

pub(super) fn draw(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<Siguo>>),
    mut files: ResMut<GameFiles>,
) {
    page.show(&screen, &records, &mut files, describe, |ui, _| summarise(ui, &records.statistics));
}

fn summarise(ui: &mut Ui, statistics: &Statistics) {
    let heads = ["siguo-game", "kit-won", "kit-drawn", "kit-lost", "kit-assisted"];
    ui.table_row(caption(), heads.map(Phrase::from));
    for (variant, [won, drawn, lost, assisted]) in VARIANTS.into_iter().zip(statistics.tally) {
        let name = names::variant(variant).into();
        ui.table_row(body(16.0), [name, won.into(), drawn.into(), lost.into(), assisted.into()]);
    }
    statistics.head_to_head.show(ui);
    ui.rule();
    ui.paragraph(body(13.0).muted(), "siguo-records-note");
}

fn describe(summary: &Summary) -> RecordRow {
    let result = match (summary.winners.first(), summary.players.you()) {
        (None, _) => "kit-drawn".into(),
        (_, Some(you)) if summary.winners.contains(&you) => "kit-won".into(),
        (_, Some(_)) => "kit-lost".into(),
        (Some(&winner), None) => names::side(summary.variant, &summary.players, winner),
    };
    let moves = phrase!("army-move-count", count = summary.turns);
    let what = phrase!("kit-pair", first = names::variant(summary.variant), second = moves);
    RecordRow { what, result, assisted: summary.assisted }
}
