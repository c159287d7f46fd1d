//! A page has one thread, so this work runs on it, between frames. Searches have [`super::searches`].

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gloo_timers::future::sleep;
use wasm_bindgen_futures::spawn_local;

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    spawn_async(async || work());
}

pub(crate) fn spawn_async(work: impl AsyncFnOnce() + Send + 'static) {
    spawn_local(async { work().await });
}

/// Files never block here, so their work is done at once.
#[derive(Clone)]
pub(crate) struct Queue;

impl Queue {
    pub(crate) fn start() -> Self {
        Self
    }

    pub(crate) fn push(&self, work: impl FnOnce() + Send + 'static) {
        work();
    }

    pub(crate) fn flush(&self) {}
}

/// Calls a function after a time. Setting it again replaces the time.
#[derive(Clone)]
pub(crate) struct Alarm {
    call: Arc<dyn Fn() + Send + Sync>,
    times_set: Arc<AtomicU32>,
}

impl Alarm {
    pub(crate) fn new(call: impl Fn() + Send + Sync + 'static) -> Self {
        Self { call: Arc::new(call), times_set: Arc::default() }
    }

    pub(crate) fn set(&self, time: Duration) {
        let (alarm, number) = (self.clone(), self.times_set.fetch_add(1, Ordering::Relaxed) + 1);
        spawn_local(async move {
            sleep(time.min(Duration::from_secs(86_400))).await;
            if time.is_zero() || alarm.times_set.load(Ordering::Relaxed) == number {
                (alarm.call)();
            }
        });
    }
}
