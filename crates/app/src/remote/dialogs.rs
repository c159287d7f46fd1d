//! The parts of dialogs that every online game has.

use bevy::prelude::*;
use teahouse_net::{Phase, Request, Table};

use super::table::{OnlineTable, ServerRequest};
use crate::kit::play::MenuCommand;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

/// Draws the dialog in which a player opens a table for one game, round that game's options.
pub(crate) fn table_dialog(
    screen: &mut Screen,
    commands: &mut Commands,
    dialog: Dialog,
    options: impl FnOnce(&mut Ui) -> teahouse_net::Game,
) {
    let opened = screen.dialog(dialog, 600.0, |ui| {
        let game = options(ui);
        Button::new("online-open-table")
            .icon(Icon::Plus)
            .primary()
            .first_focus()
            .show(ui)
            .then_some(game)
    });
    if let Some(game) = opened {
        commands.write_message(ServerRequest::new(Request::Create { game }));
        screen.dialogs.close_all();
    }
}

/// Each seat's wins since these players sat down.
pub(crate) fn score(ui: &mut Ui, table: &Table) {
    ui.text(caption(), ui.capitals("online-score"));
    for seat in &table.seats {
        let name = match (seat.left, seat.rematch) {
            (true, _) => {
                phrase!("kit-pair", first = player_name(&seat.name), second = "online-left-table")
            }
            (_, true) => {
                phrase!("kit-pair", first = player_name(&seat.name), second = "online-wants-more")
            }
            _ => player_name(&seat.name),
        };
        ui.pair((body(16.0), name), (bold(20.0).gold(), seat.wins));
    }
}

/// The score and the buttons at the foot of an online game's results.
pub(crate) fn rematch_footer(
    ui: &mut Ui,
    commands: &mut Commands,
    online: &OnlineTable,
    watch: &'static str,
) {
    let Some(table) = &online.0 else { return };
    // An older server keeps no score.
    if table.seats.iter().any(|seat| seat.wins > 0) {
        ui.rule();
        score(ui, table);
    }
    let staying = table.seats.iter().filter(|seat| !seat.left);
    let has_voted = |seat: &&teahouse_net::Seat| {
        seat.rematch || teahouse_net::computer_level(&seat.name).is_some()
    };
    let (votes, count) = (staying.clone().filter(has_voted).count(), staying.count());
    if let Some(own) = table.own_seat.and_then(|own| table.seats.get(own)) {
        let label = if count > 1 {
            phrase!("online-rematch", votes = votes, count = count)
        } else {
            "online-wait-for-others".into()
        };
        let open = table.phase() == Phase::Finished && !own.rematch;
        if Button::new(label).icon(Icon::Restart).primary().enabled(open).first_focus().show(ui) {
            commands.write_message(ServerRequest::new(Request::Rematch));
        }
    }
    // A second press of the key that voted must not leave the table.
    let leave = Button::new("kit-leave-table").icon(Icon::Back);
    let leave = if table.own_seat.is_none() { leave.first_focus() } else { leave };
    let watch = Button::new(watch).icon(Icon::Play).enabled(table.phase() == Phase::Finished);
    match Button::bar(ui, [(watch, false), (leave, true)]) {
        Some(true) => _ = commands.write_message(ServerRequest::new(Request::Leave)),
        Some(false) => commands.trigger(MenuCommand::Replay),
        None => {}
    }
}
