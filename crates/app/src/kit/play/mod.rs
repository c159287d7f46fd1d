//! A game is a start plus a list of timed actions. From that, this folder gives every game its
//! clock, autosave, Continue, records, replays and export.

mod exchange;
mod game;
mod journal;
mod recording;
mod records;
mod registry;
mod replay;
mod saves;
mod session;
mod table;

use bevy::prelude::*;

pub(crate) use exchange::{Attachment, Exchange};
pub(crate) use game::{Card, Game};
pub(crate) use recording::{Entry, Recording, is_game_file};
pub(crate) use records::{Record, Records};
pub(crate) use registry::{Listing, Registry};
pub(crate) use replay::{Playhead, Replay, Winding};
pub(crate) use saves::Saves;
pub(crate) use session::{Ended, Live, Remote, Session};
pub(crate) use table::{GameKeys, OpenGame, Opening, Table, TableCommands, open, open_remote};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Registry>().add_plugins((
        table::plugin,
        exchange::plugin,
        replay::plugin,
        session::shared_plugin,
    ));
}

/// Makes `G` one of the games. If `start_open`, it fills the screen from the first frame.
pub(crate) fn add_game<G: Game>(app: &mut App, start_open: bool) {
    super::ensure(app);
    app.add_message::<G::Finished>().add_plugins((
        session::plugin::<G>,
        saves::plugin::<G>,
        records::plugin::<G>,
        replay::game_plugin::<G>,
    ));
    registry::register::<G>(app, !start_open);
    if start_open {
        app.add_systems(Startup, |world: &mut World| open::<G>(world, Opening::Resume));
    }
}
