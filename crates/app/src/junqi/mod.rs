//! Flip Junqi.

mod computer;
mod game;
mod input;
mod layout;
mod names;
mod panels;
mod play;
mod records;
#[cfg(feature = "online")]
mod remote;
mod review;
mod settings;
mod start;
mod view;

use bevy::prelude::*;
use teahouse_rules::junqi::{self as rules, Ending};

use self::game::Junqi;
use self::play::Intent;
use self::start::{Opponent, Start};
use crate::kit::play::{OpenGame, add_game};
use crate::kit::prelude::*;

/// Flip Junqi (军棋翻翻棋), against the computer or for two people at one screen.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::JunqiPlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct JunqiPlugin {
    closed: bool,
}

impl JunqiPlugin {
    /// Waits for [`JunqiCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for JunqiPlugin {
    fn build(&self, app: &mut App) {
        add_game::<Junqi>(app, !self.closed);
        app.add_computed_state::<JunqiState>()
            .add_message::<JunqiCommand>()
            .add_systems(Update, obey.in_set(GameSystems::Input))
            .add_plugins((settings::plugin, layout::plugin, input::plugin))
            .add_plugins((play::plugin, computer::plugin, review::plugin));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin));
        }
    }
}

/// Whether Junqi is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JunqiState {
    /// It has no entities and takes no input.
    Closed,
    /// It is being played or reviewed.
    Open,
}

impl ComputedStates for JunqiState {
    type SourceStates = OpenGame;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(open: OpenGame) -> Option<Self> {
        Some(if open.is::<Junqi>() { Self::Open } else { Self::Closed })
    }
}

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

fn obey(
    mut commands: Commands,
    mut orders: MessageReader<JunqiCommand>,
    mut intents: MessageWriter<Intent>,
) {
    for order in orders.read().cloned() {
        match order {
            JunqiCommand::Open => commands.open_game::<Junqi>(Opening::Resume),
            JunqiCommand::Close => commands.close_game(Junqi::CARD.id),
            JunqiCommand::Start(deal) => {
                commands.start_game::<Junqi>(|seed| Start::new(deal, Opponent::Person, None, seed));
            }
            JunqiCommand::StartAgainstComputer(deal, level) => {
                let opponent = Opponent::Computer(start::Level::nearest(level));
                commands.start_game::<Junqi>(|seed| Start::new(deal, opponent, None, seed));
            }
            JunqiCommand::Play(action) => {
                intents.write(Intent::Play(action));
            }
        }
    }
}
