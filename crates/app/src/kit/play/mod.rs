//! A game is an entity, made of a start and a list of timed actions. From those, this folder gives
//! every game its clock, autosave, Continue, records, replays and export. Read `session.rs` first.

mod attachment;
mod autosave;
mod events;
mod game_files;
mod history;
mod journal;
mod main_game;
mod named;
mod open;
mod playhead;
mod recording;
mod records;
mod registry;
mod replay;
mod saves;
mod session;
mod spawn;
mod status;
mod traits;

use bevy::prelude::*;

pub(crate) use attachment::{Attachment, Attachments};
pub(crate) use autosave::amend;
pub(crate) use events::Proposed;
pub use events::{Act, Applied, Finished, Happened, Reason, Refused};
pub(crate) use game_files::{Format, GameFiles, WorldCommand};
pub(crate) use history::History;
pub use history::Undoable;
pub(crate) use main_game::{MainGame, OpenGame, OwnResults, is_main, pause_under_dialogs};
pub use named::SavedAs;
pub(crate) use open::{
    MainGameCommands, Opening, close, main_game, open, open_if_allowed, replace_main_game,
};
pub(crate) use playhead::{PlaybackCommand, Playhead};
pub(crate) use recording::{Recording, is_game_file};
pub(crate) use records::Records;
pub(crate) use registry::{Listing, MenuCommand, Registry};
pub(crate) use replay::Replay;
pub(crate) use saves::Saves;
pub use session::Positions;
pub(crate) use session::{Session, exists, live_game};
pub use spawn::NewGame;
pub use status::{Computer, Paused};
pub(crate) use status::{Controller, Ended, GameClock, Live, Remote, Seats, Status, StatusOf};
pub(crate) use traits::{Card, Entry, Offered, Played, Record, Recorded, Stored};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Registry>().init_resource::<Attachments>();
    app.add_plugins((main_game::plugin, playhead::plugin, game_files::plugin));
}

/// Adds all of this folder for one game. Unless it is `closed`, it fills the screen from the first
/// frame, and there is nothing to go back to.
pub(crate) fn add_game<G: Offered>(app: &mut App, closed: bool) {
    app.add_plugins((
        session::plugin::<G>,
        replay::plugin::<G>,
        saves::plugin::<G>,
        records::plugin::<G>,
        autosave::plugin::<G>,
        named::plugin::<G>,
        spawn::plugin::<G>,
    ));
    registry::register::<G>(app, closed);
    if !closed {
        app.add_systems(Startup, |world: &mut World| open::<G>(world, Opening::Resume));
    }
}
