//! What a host can ask, and what it hears.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Direction, Size};

use super::game::Puzzle;
use super::intent::Intent;
use super::picture::PictureRequest;
use super::records::Summary;
use super::settings::Settings;
use super::start::Origin;
use super::states::{PuzzlePhase, PuzzleState};
use crate::kit::play::{Status, close, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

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
    /// The number of single tiles moved.
    pub moves: usize,
    /// From the first move to the last, without pauses.
    pub time: Duration,
    /// Whether a hint, the solver or undo helped.
    pub assisted: bool,
}

impl Shell for Puzzle {
    type State = PuzzleState;
    type Phase = PuzzlePhase;
    type Command = PuzzleCommand;
    type Finished = PuzzleFinished;

    fn phase(&self, status: Status) -> PuzzlePhase {
        match status {
            Status::Playing => PuzzlePhase::Playing,
            Status::Paused => PuzzlePhase::Paused,
            Status::Finished => PuzzlePhase::Finished,
            Status::Replaying => PuzzlePhase::Replaying,
        }
    }

    fn finished(&self) -> Option<PuzzleFinished> {
        let Summary { size, moves, ms, assisted, .. } = self.summary()?;
        Some(PuzzleFinished { size, moves, time: Duration::from_millis(ms), assisted })
    }

    fn handle_command(world: &mut World, command: PuzzleCommand) {
        match command {
            PuzzleCommand::Open => open::<Self>(world, Opening::Resume),
            PuzzleCommand::Close => close::<Self>(world),
            PuzzleCommand::Start(board) => {
                let start = world.resource::<Settings>().start(board, Origin::Entered);
                open::<Self>(world, Opening::Start(start));
            }
            PuzzleCommand::Slide(direction) => world.trigger(Intent::Slide(direction)),
            PuzzleCommand::Picture(path) => world.trigger(PictureRequest::File(path)),
        }
    }
}
