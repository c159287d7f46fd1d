//! A sliding puzzle, Tetris, flip Junqi and four-player Junqi, each a Bevy plugin.
//!
//! This is a whole program. It needs no assets folder, no camera and no set-up:
//!
//! ```no_run
//! use bevy::prelude::*;
//! use teahouse::TetrisPlugin;
//!
//! App::new().add_plugins((DefaultPlugins, TetrisPlugin::default())).run();
//! ```
//!
//! That is the main game, which has the screen. Every game has the same four parts for it: a plugin,
//! a state that says whether it is open, commands that go in, and a message that comes out when a
//! game ends. [`Options`] fits it into its host.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use teahouse::{Options, Storage, TetrisCommand, TetrisFinished, TetrisPlugin};
//!
//! fn open(mut commands: MessageWriter<TetrisCommand>) {
//!     commands.write(TetrisCommand::Open);
//! }
//!
//! fn close(mut results: MessageReader<TetrisFinished>, mut commands: MessageWriter<TetrisCommand>) {
//!     for result in results.read() {
//!         info!("{} points", result.score);
//!         commands.write(TetrisCommand::Close);
//!     }
//! }
//!
//! let area = Rect::new(300.0, 0.0, 1280.0, 720.0);
//! App::new()
//!     .add_plugins((DefaultPlugins, TetrisPlugin::closed()))
//!     .insert_resource(Options::default().with_area(area).with_storage(Storage::Off))
//!     .add_systems(Startup, open)
//!     .add_systems(Update, close)
//!     .run();
//! ```
//!
//! Any number of games can also be spawned as entities, with a bare board on a mesh, a sprite or a
//! UI node: see [`NewGame`]. To add a game of your own, see [`OwnGame`].
//!
//! A host that has its own `EguiPlugin` adds it before any game. Our cameras are marked
//! [`GameCamera`], for a host to leave out of its queries.

#![cfg_attr(
    not(all(
        feature = "puzzle",
        feature = "tetris",
        feature = "junqi",
        feature = "siguo",
        feature = "online"
    )),
    allow(dead_code, unused_imports, reason = "the kit serves every game, and some are left out")
)]
#![allow(clippy::type_complexity, reason = "a query's type is its documentation")]

#[cfg(any(feature = "junqi", feature = "siguo"))]
mod army;
#[cfg(feature = "junqi")]
mod junqi;
mod kit;
#[cfg(feature = "desktop")]
mod launcher;
#[cfg(feature = "online")]
mod online;
mod own_game;
mod platform;
#[cfg(feature = "puzzle")]
mod puzzle;
#[cfg(feature = "online")]
mod remote;
#[cfg(all(test, feature = "puzzle", feature = "tetris"))]
mod side_by_side;
#[cfg(feature = "siguo")]
mod siguo;
#[cfg(feature = "tetris")]
mod tetris;

/// What a Web Worker of the site calls.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = answerSearch)]
#[doc(hidden)]
pub fn answer_search(name: &str, question: &str) -> Option<String> {
    let games: &[&[kit::job::Answerer]] = &[
        #[cfg(feature = "puzzle")]
        puzzle::SEARCHES,
        #[cfg(feature = "tetris")]
        tetris::SEARCHES,
        #[cfg(feature = "junqi")]
        junqi::SEARCHES,
        #[cfg(feature = "siguo")]
        siguo::SEARCHES,
    ];
    games.concat().iter().find_map(|answer| answer(name, question))
}

/// Compiles the Rust blocks of the manual. The plugin guide's use bevy_ui.
#[cfg(all(doctest, feature = "tetris"))]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../README.zh.md")]
#[cfg_attr(feature = "host_examples", doc = include_str!("../../../docs/plugins.md"))]
mod manual {}

#[cfg(feature = "junqi")]
pub use junqi::{Junqi, JunqiCommand, JunqiFinished, JunqiPlugin, JunqiState, Ply};
pub use kit::input::{
    BoardPointer, BoardSurface, ButtonEvent, Control, GameButton, HasKeys, PointerPhase,
};
pub use kit::play::{
    Act, Applied, Computer, Finished, Happened, NewGame, Paused, Positions, Reason, Refused,
    SavedAs, Undoable,
};
pub use kit::sound::Muted;
pub use kit::stage::{BoardImage, DrawBoard, GameCamera};
pub use kit::theme::Theme;
pub use kit::{Allowed, GameSystems, Language, Options, Storage};
#[cfg(feature = "desktop")]
pub use launcher::LauncherPlugin;
pub use own_game::{OwnGame, OwnGamePlugin, OwnResult, Panel};
#[cfg(feature = "puzzle")]
pub use puzzle::{
    Impossible, Puzzle, PuzzleCommand, PuzzleFinished, PuzzlePlugin, PuzzleState, TileNumbers,
    TilePicture,
};
#[cfg(feature = "siguo")]
pub use siguo::{Siguo, SiguoAction, SiguoCommand, SiguoFinished, SiguoPlugin, SiguoState};
/// The rules behind the games, whose types appear in commands and results.
pub use teahouse_rules as rules;
#[cfg(feature = "tetris")]
pub use tetris::{Tetris, TetrisAction, TetrisCommand, TetrisFinished, TetrisPlugin, TetrisState};
