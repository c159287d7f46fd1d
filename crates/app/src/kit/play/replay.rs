//! Watching a recording. The session follows the playhead, so a replay uses the game's own screen.

use std::time::Duration;

use bevy::prelude::*;

use super::events::Happened;
use super::playhead::Playhead;
use super::recording::Recording;
use super::session::Session;
use super::status::GameClock;
use super::traits::{Entry, Recorded};
use crate::kit::schedule::GameSystems;

/// A longer leap than this is a seek, whose sounds and effects nobody wants.
const LONGEST_STEP_MS: u64 = 1500;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    let follow = follow_playhead::<G>.run_if(any_with_component::<Replay<G>>);
    app.register_type::<Replay<G>>().add_systems(Update, follow.in_set(GameSystems::Simulate));
}

#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false)]
pub(crate) struct Replay<G: Recorded> {
    /// The game as it ended.
    #[reflect(ignore)]
    pub last: G,
    #[reflect(ignore)]
    entries: Vec<Entry<G::Action>>,
    /// How many of the entries the session has taken.
    applied: usize,
}

/// A game that plays `recording` back from its start.
pub(super) fn replayed_game<G: Recorded>(recording: Recording<G>) -> impl Bundle {
    let mut session = Session::new(recording);
    let (last, mut playhead) = (G::clone(&session), Playhead::default());
    let entries = last.replay_entries(&session.recording().log);
    let steps = entries.iter().filter(|entry| G::is_step(entry.1.as_ref()));
    playhead.load(steps.chain(entries.last()).map(|entry| entry.0));
    playhead.playing = true;
    // What was done before any time had passed is part of the first picture.
    let applied = entries.partition_point(|entry| entry.0 == 0 && !G::is_step(entry.1.as_ref()));
    session.replay(true, &entries[..applied], 0);
    (session, playhead, Replay { last, entries, applied })
}

fn follow_playhead<G: Recorded>(
    mut commands: Commands,
    mut games: Query<(Entity, &mut Session<G>, &mut Replay<G>, &Playhead, &mut GameClock)>,
) {
    for (game, mut session, mut replay, playhead, mut clock) in &mut games {
        let (from, to) = (clock.ms(), playhead.at());
        if to == from {
            continue;
        }
        let first = if to < from { 0 } else { replay.applied };
        replay.applied = replay.entries.partition_point(|entry| entry.0 <= to);
        clock.0 = Duration::from_millis(to);
        let entries = &replay.entries[first..replay.applied];
        let Some(events) = session.bypass_change_detection().replay(to < from, entries, to) else {
            continue;
        };
        session.set_changed();
        if (from..=from + LONGEST_STEP_MS).contains(&to) {
            events.into_iter().for_each(|event| commands.trigger(Happened::<G> { game, event }));
        }
    }
}
