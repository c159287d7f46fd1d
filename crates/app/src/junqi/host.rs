//! What a host can ask.

use bevy::prelude::*;
use teahouse_rules::junqi as rules;

use super::game::Junqi;
use super::intent::Intent;
use super::start::{Level, Opponent, Start};
use super::states::{JunqiPhase, JunqiState};
use crate::kit::next_seed;
use crate::kit::play::{NewGame, Status, close, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

/// What a host can ask of Junqi.
///
/// Write it as a message, or give it to [`Commands::queue`], which keeps its order among your
/// other commands.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum JunqiCommand {
    /// Opens the unfinished game, or a new one as the player's settings have it.
    Open,
    /// Closes it, keeping an unfinished game for the next [`Self::Open`].
    Close,
    /// Opens this deal for two people at one screen.
    Start(rules::Start),
    /// Opens this deal against the computer, which sits north, at a level from 1 to 5.
    StartAgainstComputer(rules::Start, u8),
    /// Plays an action for a person at this screen, if the rules allow it.
    Play(rules::Action),
}

impl NewGame<Junqi> {
    /// A game with this deal and no clocks, for two people until a [`Computer`](crate::Computer)
    /// takes a seat.
    pub fn junqi(deal: rules::Start) -> Self {
        Self(Start::new(deal, Opponent::Person, None, 0))
    }
}

impl Shell for Junqi {
    type State = JunqiState;
    type Phase = JunqiPhase;
    type Command = JunqiCommand;

    fn phase(&self, status: Status) -> JunqiPhase {
        match status {
            Status::Playing if !self.awaits_player() => JunqiPhase::Waiting,
            Status::Playing => JunqiPhase::Playing,
            Status::Paused => JunqiPhase::Paused,
            Status::Finished => JunqiPhase::Finished,
            Status::Replaying => JunqiPhase::Replaying,
        }
    }
}

impl Command for JunqiCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Open => open::<Junqi>(world, Opening::Resume),
            Self::Close => close::<Junqi>(world),
            Self::Start(deal) => start(world, deal, Opponent::Person),
            Self::StartAgainstComputer(deal, level) => {
                start(world, deal, Opponent::Computer(Level::nearest(level)));
            }
            Self::Play(action) => world.trigger(Intent::Play(action)),
        }
    }
}

fn start(world: &mut World, deal: rules::Start, opponent: Opponent) {
    let start = Start::new(deal, opponent, None, next_seed(world));
    open::<Junqi>(world, Opening::Start(start));
}
