//! What a host can ask, and what it hears.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Ending, Mode, Player};

use super::game::{Tetris, act};
use super::settings::Settings;
use super::states::{TetrisPhase, TetrisState};
use crate::kit::next_seed;
use crate::kit::play::{Status, close, main_game, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

/// What a host can ask of Tetris.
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

/// A game has ended. In versus the figures are the first player's, in the last round.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct TetrisFinished {
    /// How it ended.
    pub ending: Ending,
    /// The points.
    pub score: u64,
    /// The rows cleared.
    pub lines: u32,
    /// The time played, without pauses and countdowns.
    pub time: Duration,
}

impl Shell for Tetris {
    type State = TetrisState;
    type Phase = TetrisPhase;
    type Command = TetrisCommand;
    type Finished = TetrisFinished;

    fn phase(&self, status: Status) -> TetrisPhase {
        match status {
            Status::Playing if self.own().countdown_ms() > 0 => TetrisPhase::Countdown,
            Status::Playing => TetrisPhase::Playing,
            Status::Paused => TetrisPhase::Paused,
            Status::Finished => TetrisPhase::Finished,
            Status::Replaying => TetrisPhase::Replaying,
        }
    }

    fn finished(&self) -> Option<TetrisFinished> {
        let (stats, time) = (self.own().stats(), Duration::from_millis(self.own().play_ms()));
        Some(TetrisFinished {
            ending: self.ending()?,
            score: stats.score,
            lines: stats.lines,
            time,
        })
    }

    fn handle_command(world: &mut World, command: TetrisCommand) {
        match command {
            TetrisCommand::Open => open::<Self>(world, Opening::Resume),
            TetrisCommand::Close => close::<Self>(world),
            TetrisCommand::Start(mode) => {
                let seed = next_seed(world);
                let start = world.resource::<Settings>().start(mode, seed);
                open::<Self>(world, Opening::Start(start));
            }
            TetrisCommand::Press(button) => act_as_player(world, rules::Action::Press(button)),
            TetrisCommand::Release(button) => act_as_player(world, rules::Action::Release(button)),
        }
    }
}

fn act_as_player(world: &mut World, action: rules::Action) {
    if let Some(game) = main_game::<Tetris>(world) {
        world.trigger(act(game, Player::One, action));
    }
}
