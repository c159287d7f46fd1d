//! The same work on several threads.

use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

/// Calls `work` with the numbers below `threads`, 0 on this thread, and collects the results. If
/// the system has no more threads to give, fewer take part.
pub(super) fn run<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || work(index)).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work(0)];
        for other in others {
            results.push(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    })
}

/// Takes a job from a shared queue. The lock is released on return, before the job is worked on.
pub(super) fn next_job<I: Iterator>(jobs: &Mutex<I>) -> Option<I::Item> {
    jobs.lock().unwrap_or_else(PoisonError::into_inner).next()
}
