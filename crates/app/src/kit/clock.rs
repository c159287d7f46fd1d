//! The one clock, `Time<Now>`.
//!
//! Bevy's `Time<Real>` is the end of the last render. In a program that sleeps between frames it
//! is a whole sleep behind, and would charge a pause to the frame after it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};

use crate::platform::suspend::SuspendDetector;
use crate::platform::time::Instant;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Time<Now>>().add_systems(First, read_clock.after(TimeSystems));
}

/// Makes a [`Time`] that is read as each frame begins.
#[derive(Default)]
pub(crate) struct Now {
    /// Set in the frame after the program was suspended: how much of the delta that took.
    pub suspended: Option<Duration>,
}

/// The time since the last frame in which the program was running.
pub(crate) fn time_awake(time: &Time<Now>) -> Duration {
    time.delta().saturating_sub(time.context().suspended.unwrap_or_default())
}

fn read_clock(
    mut time: ResMut<Time<Now>>,
    (real, strategy): (Res<Time<Real>>, Res<TimeUpdateStrategy>),
    detector: Option<Res<SuspendDetector>>,
    mut last_frame: Local<Option<Instant>>,
) {
    let now = Instant::now();
    let since_last_frame = now - last_frame.replace(now).unwrap_or(now);
    let suspended = detector.and_then(|it| it.take_suspension());
    // Tests and recordings of the screen set the time by hand.
    let by_hand = !matches!(*strategy, TimeUpdateStrategy::Automatic);
    time.advance_by(if by_hand { real.delta() } else { since_last_frame });
    time.context_mut().suspended = suspended.filter(|_| !by_hand);
}
