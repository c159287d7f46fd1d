//! The time for a move. It is no part of the recording: a time-out is an action like any other.

use bevy::prelude::*;
use teahouse_rules::siguo::{Action, Seat};

use super::game::{Siguo, SiguoAction};
use super::viewpoint::{Viewpoint, ViewpointSystems};
use crate::army::{hurry, seconds_to_warn_of};
use crate::kit::play::GameClock;
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (run_timers, warn_of_low_time).chain().run_if(exists::<Siguo>);
    app.register_required_components::<Session<Siguo>, Timer>()
        .add_systems(Update, systems.after(ViewpointSystems).in_set(GameSystems::Present));
}

/// At an online table the server's time is copied here.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct Timer {
    /// The milliseconds that are left, while a timer runs.
    pub left: Option<u64>,
    /// The seconds that the player has been warned of.
    pub warning: Option<u64>,
    /// The turn that is being timed, and the game's clock at its start.
    #[reflect(ignore)]
    turn: Option<((u32, Seat), u64)>,
}

fn run_timers(
    mut commands: Commands,
    mut games: Query<
        (Entity, &Session<Siguo>, &GameClock, &Viewpoint, &mut Timer),
        (With<Live>, Without<Paused>, Without<Remote>),
    >,
) {
    for (entity, game, clock, viewpoint, mut timer) in &mut games {
        let allowed = u64::from(game.settled.move_seconds) * 1000;
        // Nobody's time runs while they wait to be handed the screen.
        let is_waited_for = |seat: Seat| viewpoint.curtain.is_some_and(|it| it.0 == seat);
        let Some(mover) = game.mover().filter(|it| allowed > 0 && !is_waited_for(*it)) else {
            (timer.left, timer.warning) = (None, None);
            continue;
        };
        let turn = (game.public().turns(), mover);
        let began = match timer.turn {
            Some((timed, began)) if timed == turn => began,
            // A continued game keeps what was used of the turn. People who share the screen start
            // afresh, because their waits for it are not recorded.
            None if game.settled.players.you().is_some() => last_move_ms(game).min(clock.ms()),
            _ => clock.ms(),
        };
        timer.turn = Some((turn, began));
        timer.left = Some(allowed.saturating_sub(clock.ms() - began));
        if timer.left == Some(0) {
            commands.trigger(Act::<Siguo>::by_referee(entity, SiguoAction::Play(Action::TimeOut)));
        }
    }
}

fn last_move_ms(game: &Session<Siguo>) -> u64 {
    let mut latest_first = game.recording().log.iter().rev();
    latest_first.find(|it| !matches!(it.1, None | Some(SiguoAction::Help))).map_or(0, |it| it.0)
}

/// Asks for a frame when a timer next shows another second, and sounds a person's last ones.
fn warn_of_low_time(
    mut games: Query<
        (Entity, &Session<Siguo>, &Viewpoint, &mut Timer),
        (With<Live>, Without<Paused>),
    >,
    (wake, mut sounds): (Res<Wake>, Sounds),
) {
    for (entity, game, viewpoint, mut timer) in &mut games {
        timer.left.into_iter().for_each(|left| wake.after(left % 1000 + 1));
        let is_awaited = |seat| game.mover() == Some(seat) || game.is_unready(seat);
        let own = timer.left.filter(|_| viewpoint.seat().is_some_and(is_awaited));
        let warning = own.and_then(seconds_to_warn_of);
        sounds.play(entity, hurry(std::mem::replace(&mut timer.warning, warning), warning));
    }
}
