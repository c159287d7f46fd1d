//! What a host can ask.

use bevy::prelude::*;
use teahouse_rules::siguo as rules;

use super::game::Siguo;
use super::intent::Intent;
use super::start::{Deal, Level, Player, Players, Start};
use super::states::{SiguoPhase, SiguoState};
use crate::kit::play::{NewGame, Status, close, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

/// What a host can ask of hidden and four-player Junqi.
///
/// Write it as a message, or give it to [`Commands::queue`], which keeps its order among your
/// other commands.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum SiguoCommand {
    /// Opens the unfinished game, or a new one as the player's settings have it.
    Open,
    /// Closes it, keeping an unfinished game for the next [`Self::Open`].
    Close,
    /// Opens these layouts for people at one screen, with a curtain between their turns.
    Start(rules::Start),
    /// Opens them for a person in the game's first seat, and the computer in the others at a level
    /// from 1 to 4.
    StartAgainstComputer(rules::Start, u8),
    /// Plays an action for a person at this screen, if the rules allow it.
    Play(rules::Action),
}

impl NewGame<Siguo> {
    /// A game with these layouts and no timer, for people until a [`Computer`](crate::Computer)
    /// takes a seat. Between two people's turns the board hides their pieces until it is clicked.
    pub fn siguo(deal: rules::Start) -> Self {
        let players = Players::new(deal.variant(), |_| Player::Here(String::new()));
        Self(Start::new(Deal::Known(deal), players, 0))
    }

    /// The same for a person in the game's first seat, and the computer in the others at a level
    /// from 1 to 4.
    pub fn siguo_against_computer(deal: rules::Start, level: u8) -> Self {
        let (variant, level) = (deal.variant(), Level::nearest(level));
        let players = Players::against_computer(variant, variant.seats()[0], level);
        Self(Start::new(Deal::Known(deal), players, 0))
    }
}

impl Shell for Siguo {
    type State = SiguoState;
    type Phase = SiguoPhase;
    type Command = SiguoCommand;

    fn phase(&self, status: Status) -> SiguoPhase {
        match status {
            Status::Playing if self.is_laying_out() => SiguoPhase::LayingOut,
            Status::Playing => SiguoPhase::Playing,
            Status::Paused => SiguoPhase::Paused,
            Status::Finished => SiguoPhase::Finished,
            Status::Replaying => SiguoPhase::Replaying,
        }
    }
}

impl Command for SiguoCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        let opening = match self {
            Self::Close => return close::<Siguo>(world),
            Self::Play(action) => return world.trigger(Intent::Play(action)),
            Self::Open => Opening::Resume,
            Self::Start(deal) => Opening::Start(NewGame::siguo(deal).0),
            Self::StartAgainstComputer(deal, level) => {
                Opening::Start(NewGame::siguo_against_computer(deal, level).0)
            }
        };
        open::<Siguo>(world, opening);
    }
}
