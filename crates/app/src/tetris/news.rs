//! What happened in this frame: for sounds, call-outs, effects and the marks in the save.

use bevy::prelude::*;
use teahouse_rules::tetris::{Clear, Ending, Event, Player, Stroke};

use super::game::{Rival, Tetris};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Happened>().add_systems(Update, announce.in_set(GameSystems::Present));
}

#[derive(Message)]
pub(super) struct Happened(pub Player, pub Event);

/// Each player's latest news, with its time in seconds.
#[derive(Component, Default)]
pub(super) struct Callouts {
    pub clears: [Option<(Clear, f32)>; 2],
    /// A shorter way to where the last piece went.
    pub finesse: Option<Vec<Stroke>>,
}

pub(super) fn announce(
    table: Single<(&mut Session<Tetris>, &mut Callouts, Has<Live>)>,
    time: Res<Time<Now>>,
    mut happened: MessageWriter<Happened>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut session, mut callouts, live) = table.into_inner();
    for (player, event) in session.drain(Tetris::take_events) {
        let own = player == Player::One;
        match &event {
            Event::Locked(lock) => {
                let clear = lock.clear;
                if clear.rows >= 4 || clear.spin.is_some() || clear.combo > 0 || clear.perfect {
                    callouts.clears[player as usize] = Some((clear, time.elapsed_secs()));
                }
                callouts.finesse.take_if(|_| own);
                // A piece can lock with no key pressed, and the save must reach that far.
                if live {
                    session.mark();
                }
            }
            Event::FinesseFault { shorter, .. } if own => callouts.finesse = Some(shorter.clone()),
            _ => {}
        }
        let two_people = session.start().rival() == Some(&Rival::Person);
        if own || two_people && !matches!(event, Event::Ended(_)) {
            sounds.write_batch(sound(&event));
        }
        happened.write(Happened(player, event));
    }
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Countdown(0) => Sound("tetris/go"),
        Event::Countdown(_) | Event::Incoming(_) => Sound("tetris/tick"),
        Event::Shifted => Sound("tetris/shift"),
        Event::Turned => Sound("tetris/rotate"),
        Event::Held => Sound("tetris/hold"),
        Event::HardDropped { .. } | Event::Rose(_) => Sound("tetris/drop"),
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
        Event::Ended(Ending::ToppedOut | Ending::Resigned) => Sound::LOSE,
        Event::Ended(_) => Sound::WIN,
        _ => return None,
    })
}
