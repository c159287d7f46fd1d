//! What a host can ask.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, DuelStart, Mode, Player};

use super::game::{Tetris, act};
use super::settings::Settings;
use super::start::{Rival, Start};
use super::states::{TetrisPhase, TetrisState};
use crate::kit::next_seed;
use crate::kit::play::{NewGame, Status, close, main_game, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

/// What a host can ask of Tetris.
///
/// Write it as a message, or give it to [`Commands::queue`], which keeps its order among your
/// other commands.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum TetrisCommand {
    /// Opens the latest unfinished game, or a new Marathon.
    Open,
    /// Closes it, keeping an unfinished game for the next [`Self::Open`].
    Close,
    /// Opens a new game in this mode. Versus is against the opponent in the player's settings.
    Start(Mode),
    /// Presses a button, as its key does.
    Press(Button),
    /// Lets a button go.
    Release(Button),
}

impl NewGame<Tetris> {
    /// A game on one field, with this mode, seed and handling.
    pub fn tetris(start: rules::Start) -> Self {
        Self(Start::Solo(start))
    }

    /// A match on two fields, for two people until a [`Computer`](crate::Computer) takes a seat.
    pub fn tetris_versus(duel: DuelStart) -> Self {
        Self(Start::Versus { duel, rival: Rival::Person })
    }
}

impl Shell for Tetris {
    type State = TetrisState;
    type Phase = TetrisPhase;
    type Command = TetrisCommand;

    fn phase(&self, status: Status) -> TetrisPhase {
        match status {
            Status::Playing if self.own().countdown_ms() > 0 => TetrisPhase::Countdown,
            Status::Playing => TetrisPhase::Playing,
            Status::Paused => TetrisPhase::Paused,
            Status::Finished => TetrisPhase::Finished,
            Status::Replaying => TetrisPhase::Replaying,
        }
    }
}

impl Command for TetrisCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Open => open::<Tetris>(world, Opening::Resume),
            Self::Close => close::<Tetris>(world),
            Self::Start(mode) => {
                let seed = next_seed(world);
                let start = world.resource::<Settings>().start(mode, seed);
                open::<Tetris>(world, Opening::Start(start));
            }
            Self::Press(button) => act_as_player(world, rules::Action::Press(button)),
            Self::Release(button) => act_as_player(world, rules::Action::Release(button)),
        }
    }
}

fn act_as_player(world: &mut World, action: rules::Action) {
    if let Some(game) = main_game::<Tetris>(world) {
        world.trigger(act(game, Player::One, action));
    }
}
