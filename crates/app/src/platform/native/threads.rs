//! Work away from the frame's thread.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

/// In a host that is not optimised, a bot needs more than the usual 2 MB. Only what is used takes
/// memory.
const STACK_BYTES: usize = 32 << 20;

/// Each piece of work has its own thread, because Bevy's task pools are small.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(work).expect("the system has threads to give");
}

pub(crate) fn spawn_async(work: impl AsyncFnOnce() + Send + 'static) {
    spawn(move || bevy::tasks::block_on(work()));
}

/// One thread that does its work in the order in which it was given.
#[derive(Clone)]
pub(crate) struct Queue(Sender<Box<dyn FnOnce() + Send>>);

impl Queue {
    pub(crate) fn start() -> Self {
        let (sender, queued) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        spawn(move || queued.into_iter().for_each(|work| work()));
        Self(sender)
    }

    pub(crate) fn push(&self, work: impl FnOnce() + Send + 'static) {
        let _ = self.0.send(Box::new(work));
    }

    /// Blocks until all that is queued has been done.
    pub(crate) fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.push(move || drop(done));
        let _ = wait.recv();
    }
}

/// Calls a function after a time. Setting it again replaces the time.
#[derive(Clone)]
pub(crate) struct Alarm(Sender<Duration>);

impl Alarm {
    pub(crate) fn new(call: impl Fn() + Send + 'static) -> Self {
        let (sender, times) = mpsc::channel();
        spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                match times.recv_timeout(std::mem::replace(&mut wait, Duration::MAX)) {
                    Ok(time) if !Duration::is_zero(&time) => wait = time,
                    Ok(_) | Err(RecvTimeoutError::Timeout) => call(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(sender)
    }

    pub(crate) fn set(&self, time: Duration) {
        let _ = self.0.send(time);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn work_has_a_deep_stack() {
        let (sender, done) = std::sync::mpsc::channel();
        super::spawn(move || {
            sender.send(std::hint::black_box(&[1u8; 8 << 20].clone()).len()).unwrap()
        });
        assert_eq!(done.recv(), Ok(8 << 20));
    }
}
