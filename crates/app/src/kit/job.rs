//! Work that no frame waits for, and that can be cancelled.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::wake::Wake;
use crate::platform::threads;
use crate::platform::time::Instant;

/// Work in progress. Dropping it cancels the work and its answer, so no answer is ever stale.
pub(crate) struct Job<T> {
    worker: Arc<Worker>,
    answer: Arc<Mutex<Option<T>>>,
}

/// The job as its own thread sees it.
#[derive(Default)]
pub(crate) struct Worker {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

#[derive(SystemParam)]
pub(crate) struct Jobs<'w> {
    wake: Res<'w, Wake>,
}

impl Jobs<'_> {
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Worker) -> T + Send + 'static,
    ) -> Job<T> {
        let job = Job { worker: default(), answer: default() };
        let (worker, answer, wake) = (job.worker.clone(), job.answer.clone(), self.wake.clone());
        threads::spawn(move || {
            let result = work(&worker);
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(result);
            }
            wake.notify();
        });
        job
    }
}

impl<T> Job<T> {
    /// Takes the answer out of `slot` once there is one, which empties the slot.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.lock().ok()?.take()?;
        *slot = None;
        Some(answer)
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        f32::from_bits(self.worker.progress.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.worker.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Worker {
    pub(crate) fn cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// A stop flag for a search that may take `time` from now.
    pub(crate) fn stop_after(&self, time: Duration) -> impl Fn() -> bool + Sync {
        let deadline = Instant::now() + time;
        move || self.cancelled() || Instant::now() >= deadline
    }

    pub(crate) fn report(&self, progress: f32) {
        self.progress.store(progress.to_bits(), Ordering::Relaxed);
    }
}
