//! What the screen and the speaker make of the rules' events.

use bevy::prelude::*;
use teahouse_rules::tetris::{Clear, Ending, Event, Player, Stroke};

use super::game::Tetris;
use super::moments::is_special;
use crate::kit::play::{Controller, Happened, Seats};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Tetris>, Callouts>()
        .add_systems(Update, ask_for_frames.run_if(exists::<Tetris>).in_set(GameSystems::Present))
        .add_observer(announce);
}

/// Each player's latest news, with its time in seconds.
#[derive(Component, Reflect, Clone, Default)]
#[reflect(opaque, Component)]
pub(super) struct Callouts {
    pub clears: [Option<(Clear, f32)>; 2],
    /// The rows that each one's latest attack has sent.
    pub sent: [u32; 2],
    /// A drill has sent the piece back.
    pub is_retrying: bool,
    /// A shorter way to where the last piece went.
    pub finesse: Option<Vec<Stroke>>,
}

/// Pieces fall with no input, so a game that runs needs every frame.
fn ask_for_frames(games: Query<&Session<Tetris>, (With<Live>, Without<Paused>)>, wake: Res<Wake>) {
    for field in games.iter().map(|session| session.own()) {
        let only_the_clock_moves = !field.has_gravity() && field.countdown_ms() == 0;
        wake.after(if only_the_clock_moves { 1000 - field.play_ms() % 1000 } else { 0 });
    }
}

fn announce(
    happened: On<Happened<Tetris>>,
    mut games: Query<(&mut Callouts, Option<&Seats>)>,
    time: Res<Time<Now>>,
    mut sounds: Sounds,
) {
    let Ok((mut callouts, seats)) = games.get_mut(happened.game) else { return };
    let (player, event) = &happened.event;
    let own = *player == Player::One;
    match event {
        Event::Locked(lock) => {
            let clear = lock.clear;
            if is_special(clear) {
                callouts.clears[*player as usize] = Some((clear, time.elapsed_secs()));
                callouts.sent[*player as usize] = 0;
            }
            callouts.finesse.take_if(|_| own);
            callouts.is_retrying = false;
        }
        Event::Attacked { sent, .. } => callouts.sent[*player as usize] = *sent,
        Event::Retry => callouts.is_retrying = true,
        Event::HardDropped { .. } if own => callouts.finesse = None,
        Event::FinesseFault { shorter, .. } if own => callouts.finesse = Some(shorter.clone()),
        _ => {}
    }
    let is_local = seats.is_some_and(|seats| seats.is(*player as usize, Controller::Local));
    if own || is_local && !matches!(event, Event::Ended(_)) {
        sounds.play(happened.game, sound(event).into_iter().chain(combo_sound(event)));
    }
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Countdown(0) => Sound("tetris/go"),
        Event::Countdown(_) | Event::Incoming(_) => Sound("tetris/tick"),
        Event::Shifted => Sound("tetris/shift"),
        Event::Turned => Sound("tetris/rotate"),
        Event::Held => Sound("tetris/hold"),
        Event::HardDropped { .. } | Event::Rose(_) | Event::Sank(_) => Sound("tetris/drop"),
        Event::Retry => Sound("tetris/fault"),
        Event::Attacked { sent: 1.., .. } => Sound("tetris/attack"),
        Event::Locked(lock) => match lock.clear {
            Clear { perfect: true, .. } => Sound("tetris/perfect"),
            Clear { spin: Some(_), .. } => Sound("tetris/spin"),
            Clear { rows: 0, .. } => Sound("tetris/lock"),
            Clear { rows: 1, .. } => Sound("tetris/clear1"),
            Clear { rows: 2, .. } => Sound("tetris/clear2"),
            Clear { rows: 3, .. } => Sound("tetris/clear3"),
            _ => Sound("tetris/clear4"),
        },
        Event::LevelUp(_) => Sound("tetris/level"),
        Event::Ended(Ending::ToppedOut | Ending::Resigned | Ending::OutOfPieces) => Sound::LOSE,
        Event::Ended(_) => Sound::WIN,
        _ => return None,
    })
}

/// A note that rises with each clear of a combo.
fn combo_sound(event: &Event) -> Option<Sound> {
    const NOTES: [&str; 6] = [
        "tetris/combo1",
        "tetris/combo2",
        "tetris/combo3",
        "tetris/combo4",
        "tetris/combo5",
        "tetris/combo6",
    ];
    let Event::Locked(lock) = event else { return None };
    Some(Sound(NOTES[(lock.clear.combo as usize).min(NOTES.len()).checked_sub(1)?]))
}
