//! Notices that the tab was hidden, which stops its frames.

use std::time::Duration;

use bevy::prelude::*;

use super::page::take_hidden_ms;

#[derive(Resource)]
pub(crate) struct SuspendDetector;

impl SuspendDetector {
    /// The page wakes the frame loop by itself.
    pub(crate) fn start(_wake: impl Fn() + Send + 'static) -> Self {
        take_hidden_ms();
        Self
    }

    pub(crate) fn take_suspension(&self) -> Option<Duration> {
        take_hidden_ms().map(|ms| Duration::from_secs_f64(ms / 1000.0))
    }
}
