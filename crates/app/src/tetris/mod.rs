//! Tetris.

mod coach;
mod far;
mod game;
mod input;
mod keys;
mod layout;
mod news;
mod panels;
mod play;
mod practice;
mod records;
#[cfg(feature = "online")]
mod remote;
mod rival;
mod settings;
mod touch;
mod trial;
mod view;

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Ending, Mode};

use self::game::{Action, Tetris};
use self::play::Intent;
use self::settings::Settings;
use crate::kit::play::{OpenGame, add_game};
use crate::kit::prelude::*;

/// Tetris: Marathon, Sprint, Ultra, Dig, Classic, Practice and versus.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::TetrisPlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct TetrisPlugin {
    closed: bool,
}

impl TetrisPlugin {
    /// Waits for [`TetrisCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for TetrisPlugin {
    fn build(&self, app: &mut App) {
        add_game::<Tetris>(app, !self.closed);
        app.add_computed_state::<TetrisState>()
            .add_message::<TetrisCommand>()
            .add_systems(Update, obey.in_set(GameSystems::Input))
            .add_plugins((
                settings::plugin,
                keys::plugin,
                layout::plugin,
                input::plugin,
                touch::plugin,
                play::plugin,
            ))
            .add_plugins((practice::plugin, coach::plugin, rival::plugin, news::plugin));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin, trial::plugin));
        }
    }
}

/// Whether Tetris is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TetrisState {
    /// It has no entities and takes no input.
    Closed,
    /// It is being played or replayed.
    Open,
}

impl ComputedStates for TetrisState {
    type SourceStates = OpenGame;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(open: OpenGame) -> Option<Self> {
        Some(if open.is::<Tetris>() { Self::Open } else { Self::Closed })
    }
}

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

fn obey(
    mut commands: Commands,
    mut orders: MessageReader<TetrisCommand>,
    settings: Res<Settings>,
    mut intents: MessageWriter<Intent>,
) {
    let mut act = |action| {
        intents.write(Intent(Action::One(action)));
    };
    for order in orders.read().cloned() {
        match order {
            TetrisCommand::Open => commands.open_game::<Tetris>(Opening::Resume),
            TetrisCommand::Close => commands.close_game(Tetris::CARD.id),
            TetrisCommand::Start(mode) => {
                let settings = settings.clone();
                commands.start_game::<Tetris>(move |seed| settings.start(mode, seed));
            }
            TetrisCommand::Press(button) => act(rules::Action::Press(button)),
            TetrisCommand::Release(button) => act(rules::Action::Release(button)),
        }
    }
}
