//! Watching a recording. The session is wound to the playhead, so a replay uses the game's own
//! screen.

use std::time::Duration;

use bevy::prelude::*;

use super::game::Game;
use super::recording::{Entry, Recording, apply};
use super::session::Session;
use crate::kit::clock::{Now, time_awake};
use crate::kit::dialog::Dialogs;
use crate::kit::wake::Wake;
use crate::kit::{GameSystems, KitSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_playhead.in_set(KitSystems::Clock));
}

pub(super) fn game_plugin<G: Game>(app: &mut App) {
    app.add_systems(Update, wind::<G>.in_set(Winding).in_set(GameSystems::Input));
}

/// Brings a replay's session to its playhead.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Winding;

/// Where a replay is and how it moves.
#[derive(Component)]
pub(crate) struct Playhead {
    pub playing: bool,
    /// An index into [`Self::SPEEDS`].
    speed: usize,
    /// In milliseconds, with a fraction so that slow speeds do not stall.
    at: f64,
    /// The times at which the step buttons stop, from 0 to the end.
    stops: Vec<u64>,
}

impl Playhead {
    const SPEEDS: [f64; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

    pub(crate) fn at(&self) -> u64 {
        self.at as u64
    }

    pub(crate) fn length(&self) -> u64 {
        self.stops.last().copied().unwrap_or(0)
    }

    pub(crate) fn speed(&self) -> f64 {
        Self::SPEEDS[self.speed]
    }

    pub(crate) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % Self::SPEEDS.len();
    }

    pub(crate) fn seek(&mut self, to: u64) {
        (self.at, self.playing) = (to.min(self.length()) as f64, false);
    }

    pub(crate) fn step(&mut self, forward: bool) {
        let mut stops = self.stops.iter().copied();
        let at = self.at();
        let stop = if forward { stops.find(|it| *it > at) } else { stops.rfind(|it| *it < at) };
        self.seek(stop.unwrap_or(at));
    }

    /// Plays or pauses. At the end it starts again.
    pub(crate) fn toggle(&mut self) {
        self.playing = !self.playing;
        if self.playing && self.at() >= self.length() {
            self.at = 0.0;
        }
    }
}

#[derive(Component)]
pub(crate) struct Replay<G: Game> {
    /// The game as it ended.
    pub last: G,
    storyline: Vec<Entry<G::Action>>,
    /// How many entries the session has taken.
    applied: usize,
}

impl<G: Game> Replay<G> {
    pub(super) fn rewind(recording: Recording<G>) -> (Session<G>, Self, Playhead) {
        let last = recording.game();
        let storyline = last.storyline(&recording.log);
        let steps = storyline.iter().filter(|entry| G::is_step(entry.1.as_ref()));
        let stops = [0].into_iter().chain(steps.chain(storyline.last()).map(|it| it.0)).collect();
        let game = G::begin(&recording.start);
        (
            Session {
                game,
                recording,
                clock: Duration::ZERO,
                journal: None,
                played: false,
                claims_slot: false,
            },
            Self { last, storyline, applied: 0 },
            Playhead { playing: true, speed: 0, at: 0.0, stops },
        )
    }
}

fn run_playhead(
    mut playhead: Single<&mut Playhead>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Now>>,
    wake: Res<Wake>,
) {
    if playhead.playing && !dialogs.any() {
        let end = playhead.length() as f64;
        playhead.at =
            (playhead.at + time_awake(&time).as_secs_f64() * 1000.0 * playhead.speed()).min(end);
        playhead.playing = playhead.at < end;
        wake.soon();
    }
}

fn wind<G: Game>(table: Single<(&mut Session<G>, &mut Replay<G>, &Playhead)>) {
    /// A longer leap than this is a seek, whose sounds and effects nobody wants.
    const LEAP: u64 = 1500;
    let (mut session, mut replay, playhead) = table.into_inner();
    let (from, to) = (session.clock.as_millis() as u64, playhead.at());
    if to == from {
        return;
    }
    if to < from {
        session.game = G::begin(session.start());
        replay.applied = 0;
    }
    while let Some(entry) = replay.storyline.get(replay.applied).filter(|entry| entry.0 <= to) {
        // The recording was checked against the rules when it was read.
        let _ = apply(&mut session.game, entry);
        replay.applied += 1;
    }
    session.game.advance(to);
    session.clock = Duration::from_millis(to);
    if to < from || to - from > LEAP {
        session.game.settle();
    }
}
