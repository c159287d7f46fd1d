//! The computer as the player: it asks for hints, and follows them.

use std::time::Duration;

use bevy::prelude::*;

use super::advice::{Advice, Wanted};
use super::game::{Action, Puzzle};
use crate::kit::play::{Computer, Controller, Seats};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Puzzle>, NextSlide>()
        .add_systems(Update, play.run_if(exists::<Puzzle>).in_set(GameSystems::Simulate))
        .add_observer(hand_back);
}

/// The time before which the computer does not move.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct NextSlide(Duration);

fn play(
    mut commands: Commands,
    mut games: Query<
        (Entity, &Computer, &Seats, &mut Advice, &mut NextSlide),
        (With<Live>, Without<Paused>),
    >,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    for (game, computer, seats, mut advice, mut next) in &mut games {
        if !seats.is(0, Controller::Bot) {
            continue;
        }
        if advice.wanted != Some(Wanted::Hints) {
            // The result counts as assisted, whatever the player is allowed.
            let actions = advice.take_over().into_iter().chain([Action::Help]);
            actions.for_each(|action| commands.trigger(Act::<Puzzle>::by_referee(game, action)));
            advice.ask(Wanted::Hints);
            next.0 = time.elapsed() + computer.time_per_move();
        }
        if time.elapsed() >= next.0
            && let Some(direction) = advice.plan().and_then(|plan| plan.next())
        {
            commands.trigger(Act::<Puzzle>::new(game, 0, Action::Play(vec![direction].into())));
            next.0 = time.elapsed() + computer.time_per_move();
        }
        if let Some(wait) = next.0.checked_sub(time.elapsed()) {
            wake.after(wait.as_millis() as u64);
        }
    }
}

/// The player who takes over does not get the computer's hints.
fn hand_back(removed: On<Remove, Computer>, mut games: Query<&mut Advice>) {
    if let Ok(mut advice) = games.get_mut(removed.entity) {
        *advice = default();
    }
}
