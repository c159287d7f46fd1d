//! Where the games meet online play. The lobby says how the table stands, a game says what its
//! player asks of the server, and neither imports the other.

use bevy::prelude::*;
use teahouse_net::{Phase, Request, Table};

use super::dialog::Dialog;
use super::play::{Game, Recording, Remote, open_remote};
use super::text::phrase;
use super::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seating>().add_message::<Ask>();
}

/// The online table that the player sits at or watches, as the server last told it.
#[derive(Resource, Default)]
pub(crate) struct Seating(pub Option<Table>);

/// A request for the server.
#[derive(Message)]
pub(crate) struct Ask(pub Request);

impl Ask {
    pub(crate) fn new(request: impl Into<Request>) -> Self {
        Self(request.into())
    }
}

impl Remote {
    pub(crate) fn is_at(&self, table: &Table) -> bool {
        self.round == (table.id, table.round)
    }
}

/// Opens the table's present round on the game's own screen.
pub(crate) fn sit_down<G: Game>(commands: &mut Commands, table: &Table, start: G::Start) {
    // A round that was over before we came is in the records already, or is not ours.
    let kept = table.own_seat.is_some() && table.phase() == Phase::Playing;
    let remote = Remote { round: (table.id, table.round), seated: table.own_seat.is_some(), kept };
    commands.queue(move |world: &mut World| open_remote(world, Recording::<G>::new(start), remote));
}

/// Draws the dialog in which a player opens a table for one game, round that game's options.
pub(crate) fn table_dialog(
    screen: &mut Screen,
    commands: &mut Commands,
    dialog: Dialog,
    options: impl FnOnce(&mut Ui) -> teahouse_net::Game,
) {
    let opened = screen.dialog(dialog, 600.0, |ui| {
        let game = options(ui);
        Key::new("online-open-table")
            .icon(Icon::Plus)
            .primary()
            .first_focus()
            .row(ui)
            .then_some(game)
    });
    if let Some(game) = opened {
        commands.write_message(Ask::new(Request::Create { game }));
        screen.dialogs.close_all();
    }
}

/// The buttons at the foot of an online game's results.
pub(crate) fn rematch_footer(ui: &mut Ui, commands: &mut Commands, seating: &Seating) {
    let Some(table) = &seating.0 else { return };
    let staying = table.seats.iter().filter(|seat| !seat.left);
    let (votes, count) = (staying.clone().filter(|seat| seat.rematch).count(), staying.count());
    if let Some(own) = table.own_seat.and_then(|own| table.seats.get(own)) {
        let label = if count > 1 {
            phrase!("online-rematch", votes = votes, count = count)
        } else {
            "online-wait-for-others".into()
        };
        let open = table.phase() == Phase::Finished && !own.rematch;
        if Key::new(label).icon(Icon::Restart).primary().enabled(open).first_focus().row(ui) {
            commands.write_message(Ask::new(Request::Rematch));
        }
    }
    // A second press of the key that voted must not leave the table.
    let leave = Key::new("online-leave-table").icon(Icon::Back);
    if if table.own_seat.is_none() { leave.first_focus() } else { leave }.row(ui) {
        commands.write_message(Ask::new(Request::Leave));
    }
}
