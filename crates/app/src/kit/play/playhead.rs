//! Where a playback is and how it moves. Replays and solutions both have one.

use std::time::Duration;

use bevy::prelude::*;

use super::status::Paused;
use crate::kit::clock::{Now, time_awake};
use crate::kit::schedule::KitSystems;
use crate::kit::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_playheads.in_set(KitSystems::Clock));
}

fn run_playheads(
    mut playheads: Query<&mut Playhead, Without<Paused>>,
    time: Res<Time<Now>>,
    wake: Res<Wake>,
) {
    for mut playhead in playheads.iter_mut().filter(|it| it.playing) {
        playhead.advance(time_awake(&time));
        wake.soon();
    }
}

const SPEEDS: [f64; 8] = [1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 0.25, 0.5];

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(crate) struct Playhead {
    pub playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// In milliseconds, with a fraction so that slow speeds do not stall.
    at: f64,
    /// The times at which the step buttons stop, from 0 to the end.
    stops: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlaybackCommand {
    /// Plays or pauses. At the end it starts again.
    Toggle,
    Step {
        forward: bool,
    },
    /// `held` while the player has yet to let go of the slider.
    Seek {
        to: u64,
        held: bool,
    },
    NextSpeed,
}

impl Playhead {
    /// Goes to the start of something new, which has a stop at each of these times.
    pub(crate) fn load(&mut self, stops: impl Iterator<Item = u64>) {
        (self.at, self.stops) = (0.0, [0].into_iter().chain(stops).collect());
    }

    pub(crate) fn at(&self) -> u64 {
        self.at as u64
    }

    pub(crate) fn length(&self) -> u64 {
        self.stops.last().copied().unwrap_or(0)
    }

    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub(crate) fn seek(&mut self, to: u64) {
        (self.at, self.playing) = (to.min(self.length()) as f64, false);
    }

    pub(crate) fn advance(&mut self, time: Duration) {
        let end = self.length() as f64;
        self.at = (self.at + time.as_secs_f64() * 1000.0 * self.speed()).min(end);
        self.playing = self.at < end;
    }

    pub(crate) fn apply(&mut self, command: PlaybackCommand) {
        let passed = self.stops.partition_point(|stop| *stop <= self.at());
        match command {
            PlaybackCommand::Toggle if !self.playing && self.at() >= self.length() => {
                (self.at, self.playing) = (0.0, true);
            }
            PlaybackCommand::Toggle => self.playing = !self.playing,
            PlaybackCommand::Step { forward: true } => {
                self.seek(self.stops.get(passed).copied().unwrap_or(u64::MAX));
            }
            // From between two stops, the screen shows the first, so back is the one before that.
            PlaybackCommand::Step { forward: false } => {
                let shown = self.stops[..passed].last().copied().unwrap_or(0);
                self.seek(self.stops.iter().copied().rfind(|it| *it < shown).unwrap_or(0));
            }
            PlaybackCommand::Seek { to, .. } => self.seek(to),
            PlaybackCommand::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
    }
}
