//! Work that no frame waits for, and that can be cancelled.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sendable::Sendable;
#[cfg(target_family = "wasm")]
use super::sendable::{from_json, to_json};
use super::wake::Wake;
#[cfg(target_family = "wasm")]
use crate::platform::searches;
use crate::platform::threads;
use crate::platform::time::Instant;

/// Work in progress. Dropping it cancels the work and its answer, so no answer is ever stale.
pub(crate) struct Job<T> {
    worker: Arc<Worker>,
    answer: Arc<Mutex<Option<T>>>,
    #[cfg(target_family = "wasm")]
    _search: Option<searches::Running>,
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
    /// For short work, and for waiting on the system. A browser does this on the frame's thread.
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Worker) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, finish) = self.begin();
        let worker = job.worker.clone();
        threads::spawn(move || finish(work(&worker)));
        job
    }

    /// For work that waits for the player or the browser.
    pub(crate) fn spawn_async<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let (job, finish) = self.begin();
        threads::spawn_async(async move || finish(work().await));
        job
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn search<S: Search>(&self, search: S) -> Job<S::Answer> {
        self.spawn(|worker| search.run(worker))
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn search<S: Search>(&self, search: S) -> Job<S::Answer> {
        let (mut job, finish) = self.begin();
        let worker = job.worker.clone();
        let progress = move |done: f32| worker.progress.store(done.to_bits(), Ordering::Relaxed);
        let answer = |json: &str| finish(from_json(json));
        let name = std::any::type_name::<S>();
        job._search =
            Some(searches::start(name, &to_json(&search), search.tables(), progress, answer));
        job
    }

    /// A job, and the function that gives it its answer.
    fn begin<T>(&self) -> (Job<T>, impl FnOnce(T) + use<T>) {
        let job = Job {
            worker: default(),
            answer: default(),
            #[cfg(target_family = "wasm")]
            _search: None,
        };
        let (answer, wake) = (job.answer.clone(), self.wake.clone());
        let finish = move |result| {
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(result);
            }
            wake.notify();
        };
        (job, finish)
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
        #[cfg(target_family = "wasm")]
        searches::report(progress);
    }
}

/// Long work for the processor. In a browser it is sent to a Web Worker, so it is data and not a
/// closure, and is listed in its game's `SEARCHES`.
pub(crate) trait Search: Sendable {
    type Answer: Sendable;

    fn run(self, worker: &Worker) -> Self::Answer;

    /// How the names of the stored tables that it may need begin.
    #[cfg(target_family = "wasm")]
    fn tables(&self) -> Option<String> {
        None
    }
}

/// In a Web Worker, answers a question that is of this type.
#[cfg(target_family = "wasm")]
pub(crate) fn answer<S: Search>(name: &str, question: &str) -> Option<String> {
    let run = || to_json(&from_json::<S>(question).run(&Worker::default()));
    (name == std::any::type_name::<S>()).then(run)
}

#[cfg(target_family = "wasm")]
pub(crate) type Answerer = fn(&str, &str) -> Option<String>;
