//! What a host can ask, and what it hears.

use bevy::prelude::*;
use teahouse_rules::junqi::{self as rules, Ending};

use super::game::Junqi;
use super::intent::Intent;
use super::records::Summary;
use super::start::{Level, Opponent, Start};
use super::states::{JunqiPhase, JunqiState};
use crate::kit::next_seed;
use crate::kit::play::{Status, close, open};
use crate::kit::prelude::*;
use crate::kit::shell::Shell;

/// What a host can ask of Junqi.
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

/// A game has ended.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct JunqiFinished {
    /// Who won, and how. Against the computer the player sits south.
    pub ending: Ending,
    /// The number of flips and moves.
    pub plies: u32,
    /// Whether a hint or undo was used.
    pub assisted: bool,
}

impl Shell for Junqi {
    type State = JunqiState;
    type Phase = JunqiPhase;
    type Command = JunqiCommand;
    type Finished = JunqiFinished;

    fn phase(&self, status: Status) -> JunqiPhase {
        match status {
            Status::Playing if !self.awaits_player() => JunqiPhase::Waiting,
            Status::Playing => JunqiPhase::Playing,
            Status::Paused => JunqiPhase::Paused,
            Status::Finished => JunqiPhase::Finished,
            Status::Replaying => JunqiPhase::Replaying,
        }
    }

    fn finished(&self) -> Option<JunqiFinished> {
        let Summary { plies, assisted, .. } = self.summary()?;
        Some(JunqiFinished { ending: self.view().ending()?, plies, assisted })
    }

    fn handle_command(world: &mut World, command: JunqiCommand) {
        match command {
            JunqiCommand::Open => open::<Self>(world, Opening::Resume),
            JunqiCommand::Close => close::<Self>(world),
            JunqiCommand::Start(deal) => start(world, deal, Opponent::Person),
            JunqiCommand::StartAgainstComputer(deal, level) => {
                start(world, deal, Opponent::Computer(Level::nearest(level)));
            }
            JunqiCommand::Play(action) => world.trigger(Intent::Play(action)),
        }
    }
}

fn start(world: &mut World, deal: rules::Start, opponent: Opponent) {
    let start = Start::new(deal, opponent, None, next_seed(world));
    open::<Junqi>(world, Opening::Start(start));
}
