//! The sliding puzzle.

mod advice;
mod errors;
mod game;
mod input;
mod layout;
mod panels;
mod photo;
mod picture;
mod plan;
mod play;
mod records;
#[cfg(feature = "online")]
mod remote;
mod settings;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Direction, Size};

use self::game::{Origin, Puzzle, Start};
use self::play::Intent;
use crate::kit::play::{OpenGame, Recording, add_game};
use crate::kit::prelude::*;

/// The sliding puzzle, from 2x2 to 20x20, with hints and a solver.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::PuzzlePlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct PuzzlePlugin {
    closed: bool,
}

impl PuzzlePlugin {
    /// Waits for [`PuzzleCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for PuzzlePlugin {
    fn build(&self, app: &mut App) {
        add_game::<Puzzle>(app, !self.closed);
        app.add_computed_state::<PuzzleState>()
            .add_message::<PuzzleCommand>()
            .add_systems(Update, obey.in_set(GameSystems::Input))
            .add_plugins((settings::plugin, layout::plugin, input::plugin))
            .add_plugins((play::plugin, advice::plugin, picture::plugin));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin));
        }
    }
}

/// Whether the puzzle is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleState {
    /// It has no entities and takes no input.
    Closed,
    /// It is being played or replayed.
    Open,
}

impl ComputedStates for PuzzleState {
    type SourceStates = OpenGame;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(open: OpenGame) -> Option<Self> {
        Some(if open.is::<Puzzle>() { Self::Open } else { Self::Closed })
    }
}

/// What a host can ask of the puzzle.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum PuzzleCommand {
    /// Opens the unfinished puzzle, or a new shuffle.
    Open,
    /// Closes it, keeping an unfinished puzzle for the next [`Self::Open`].
    Close,
    /// Opens this board.
    Start(Board),
    /// Slides one tile, as an arrow key does.
    Slide(Direction),
    /// Puts a PNG, JPEG or WebP file on the tiles.
    Picture(PathBuf),
}

/// The player has solved a puzzle.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleFinished {
    /// The size of the board.
    pub size: Size,
    /// The number of single tiles slid.
    pub moves: usize,
    /// From the first move to the last, without pauses.
    pub time: Duration,
    /// Whether a hint, the solver or undo helped.
    pub assisted: bool,
}

fn obey(
    mut commands: Commands,
    mut orders: MessageReader<PuzzleCommand>,
    settings: Res<settings::Settings>,
    mut intents: MessageWriter<Intent>,
    mut wishes: MessageWriter<picture::Wish>,
) {
    for order in orders.read().cloned() {
        match order {
            PuzzleCommand::Open => commands.open_game::<Puzzle>(Opening::Resume),
            PuzzleCommand::Close => commands.close_game(Puzzle::CARD.id),
            PuzzleCommand::Start(board) => {
                let start = Start::new(board, Origin::Entered, &settings);
                commands.open_game::<Puzzle>(Opening::Play(Recording::new(start)));
            }
            PuzzleCommand::Slide(direction) => {
                intents.write(Intent::Slide(direction));
            }
            PuzzleCommand::Picture(path) => {
                wishes.write(picture::Wish::File(path));
            }
        }
    }
}
