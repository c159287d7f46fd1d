//! A game is an entity, made of a start and a list of timed actions. From those, this folder gives
//! every game its clock, autosave, Continue, records, replays and export. Read `session.rs` first.

mod attachment;
mod autosave;
mod game_files;
mod history;
mod journal;
mod main_game;
mod open;
mod playhead;
mod recording;
mod records;
mod registry;
mod replay;
mod saves;
mod session;
mod status;
mod traits;

use bevy::prelude::*;

pub(crate) use attachment::{Attachment, Attachments};
pub(crate) use autosave::Autosave;
pub(crate) use game_files::GameFiles;
pub(crate) use history::{History, Undoable};
pub(crate) use main_game::{MainGame, OpenGame, is_main, pause_under_dialogs};
pub(crate) use open::{MainGameCommands, Opening, close, main_game, open, replace_main_game};
pub(crate) use playhead::{PlaybackCommand, Playhead};
pub(crate) use recording::{Recording, is_game_file};
pub(crate) use records::Records;
pub(crate) use registry::{Listing, MenuCommand, Registry};
pub(crate) use replay::Replay;
pub(crate) use saves::Saves;
pub(crate) use session::{
    Act, Applied, Finished, Happened, Proposed, Reason, Refused, Session, exists, live_game,
};
pub(crate) use status::{Controller, Ended, Live, Paused, Remote, Seats, Status, StatusOf};
pub(crate) use traits::{Card, Entry, Offered, Played, Record, Recorded};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Registry>().init_resource::<Attachments>();
    app.add_plugins((main_game::plugin, playhead::plugin, game_files::plugin));
}

/// Adds all of this folder for one game. It is `closable` if there is anything to go back to.
pub(super) fn add_game<G: Offered>(app: &mut App, closable: bool) {
    app.add_plugins((
        session::plugin::<G>,
        replay::plugin::<G>,
        saves::plugin::<G>,
        records::plugin::<G>,
        autosave::plugin::<G>,
    ));
    registry::register::<G>(app, closable);
}
