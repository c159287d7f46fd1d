//! The dialogs of an online table.

use bevy::prelude::*;
use teahouse_net as net;

use super::{options, results};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineTable, rematch_footer, table_dialog};
use crate::tetris::dialogs::TABLE;
use crate::tetris::game::Tetris;
use crate::tetris::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        draw_table_setup.run_if(TABLE.shown()),
        draw_results.run_if(Dialog::RESULTS.shown().and_then(is_main::<Tetris>)),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

fn draw_table_setup(mut commands: Commands, mut screen: Screen, mut settings: ResMut<Settings>) {
    table_dialog(&mut screen, &mut commands, TABLE, |ui| {
        ui.paragraph(body(14.0).muted(), "tetris-versus-note");
        options::first_to(ui, &mut settings);
        Setting::new("tetris-half-turns").switch(ui, &mut settings.half_turns);
        net::Game::versus(settings.first_to, settings.rotation, settings.half_turns)
    });
}

fn draw_results(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<&Session<Tetris>, With<Remote>>,
    (online, records): (Res<OnlineTable>, Res<Records<Tetris>>),
) {
    screen.dialog(Dialog("tetris-match-over"), 560.0, |ui| {
        results::summarise(ui, &game, &records, true);
        if let Some(reason) = online.0.as_ref().and_then(forfeit) {
            ui.paragraph(body(14.0).muted(), reason);
        }
        rematch_footer(ui, &mut commands, &online, "kit-replay");
    });
}

/// Why the match was not played out, if it was not.
fn forfeit(table: &net::Table) -> Option<Phrase> {
    let Some(net::State::Versus(versus)) = &table.state else { return None };
    let name = player_name(&table.seats.get(versus.winner?.other() as usize)?.name);
    Some(match versus.forfeit? {
        net::Forfeit::Late => phrase!("tetris-was-late", name = name),
        _ => phrase!("tetris-resigned", name = name),
    })
}
