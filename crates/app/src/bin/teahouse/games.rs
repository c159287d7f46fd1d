//! The games of this program.

use bevy::prelude::*;
use teahouse::*;

/// A game's name for `--game`, and how to add it, open or not.
type Game = (&'static str, fn(&mut App, bool));

pub const GAMES: &[Game] = &[
    #[cfg(feature = "puzzle")]
    ("puzzle", |app, open| add(app, PuzzlePlugin::closed(), open.then_some(PuzzleCommand::Open))),
    #[cfg(feature = "tetris")]
    ("tetris", |app, open| add(app, TetrisPlugin::closed(), open.then_some(TetrisCommand::Open))),
    #[cfg(feature = "junqi")]
    ("junqi", |app, open| add(app, JunqiPlugin::closed(), open.then_some(JunqiCommand::Open))),
    #[cfg(feature = "siguo")]
    ("siguo", |app, open| add(app, SiguoPlugin::closed(), open.then_some(SiguoCommand::Open))),
];

fn add(app: &mut App, plugin: impl Plugin, command: Option<impl Message>) {
    app.add_plugins(plugin).world_mut().write_message_batch(command);
}
