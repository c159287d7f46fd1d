//! Applies what the players ask for, in a game that is not online.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Player};

use super::game::{Action, Tetris};
use crate::kit::play::Remote;
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Update, play.in_set(Playing).in_set(GameSystems::Simulate));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Playing;

#[derive(Message, Clone)]
pub(super) struct Intent(pub Action);

pub(super) fn act(player: Player, action: rules::Action) -> Intent {
    Intent(Action::by(player, action))
}

fn play(
    mut intents: MessageReader<Intent>,
    session: Option<Single<&mut Session<Tetris>, (With<Live>, Without<Remote>)>>,
    dialogs: Res<Dialogs>,
    wake: Res<Wake>,
) {
    let Some(mut session) = session else { return intents.clear() };
    for Intent(action) in intents.read() {
        // A button that this mode lacks does nothing.
        let _ = session.act(action.clone());
    }
    let field = session.own();
    if dialogs.any() {
        return;
    }
    if field.has_gravity() || field.countdown_ms() > 0 {
        wake.soon();
    } else {
        // Only the clock moves.
        wake.after(1000 - field.play_ms() % 1000);
    }
}
