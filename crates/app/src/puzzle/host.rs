//! What a host can ask.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Direction};

use super::game::Puzzle;
use super::intent::Intent;
use super::picture::HostPicture;
use super::settings::Settings;
use super::start::{Origin, Start};
use super::states::{PuzzlePhase, PuzzleState};
use crate::kit::play::{NewGame, Status, close, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

/// What a host can ask of the puzzle.
///
/// Write it as a message, or give it to [`Commands::queue`], which keeps its order among your
/// other commands.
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
    /// Puts a PNG, JPEG or WebP file on the tiles, until the player picks another. It is not stored.
    Picture(PathBuf),
    /// The same for an image of the host's.
    Image(Handle<Image>),
}

// Hosts may rely on these, and a `Handle` would take them away.
impl Unpin for PuzzleCommand {}
impl UnwindSafe for PuzzleCommand {}
impl RefUnwindSafe for PuzzleCommand {}

impl NewGame<Puzzle> {
    /// A puzzle that starts from this board.
    pub fn puzzle(board: Board) -> Self {
        Self(Start::new(board, Origin::Entered))
    }
}

impl Shell for Puzzle {
    type State = PuzzleState;
    type Phase = PuzzlePhase;
    type Command = PuzzleCommand;

    fn phase(&self, status: Status) -> PuzzlePhase {
        match status {
            Status::Playing => PuzzlePhase::Playing,
            Status::Paused => PuzzlePhase::Paused,
            Status::Finished => PuzzlePhase::Finished,
            Status::Replaying => PuzzlePhase::Replaying,
        }
    }
}

impl Command for PuzzleCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Open => open::<Puzzle>(world, Opening::Resume),
            Self::Close => close::<Puzzle>(world),
            Self::Start(board) => {
                let start = world.resource::<Settings>().start(board, Origin::Entered);
                open::<Puzzle>(world, Opening::Start(start));
            }
            Self::Slide(direction) => world.trigger(Intent::Slide(direction)),
            Self::Picture(path) => world.trigger(HostPicture::File(path)),
            Self::Image(image) => world.trigger(HostPicture::Image(image)),
        }
    }
}
