//! The room's thread: it handles a batch of inputs, stores the changes, and only then sends.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::mpsc::Receiver;
use tokio::time::timeout_at;

use super::ServerError;
use super::broadcaster::Broadcaster;
use super::input::Queued;
use super::room::Room;
use super::stalls::{SWEEP_INTERVAL, Stalls};
use super::store::Store;
use crate::nearby::Announcement;

/// The most inputs that share one transaction.
pub const MAX_BATCH: usize = 256;

pub struct EventLoop {
    pub room: Room,
    pub store: Option<Store>,
    pub broadcaster: Broadcaster,
    pub stalls: Arc<Stalls>,
    pub announcement: Option<Announcement>,
}

impl EventLoop {
    /// Runs until the room has closed, or no socket can write to it.
    pub async fn run(mut self, mut inbox: Receiver<Queued>) -> Result<(), ServerError> {
        let mut next_sweep = Instant::now();
        let mut inputs = Vec::new();
        while !self.room.is_gone(Instant::now()) {
            let deadline = self.broadcaster.due().map_or(next_sweep, |due| due.min(next_sweep));
            if timeout_at(deadline.into(), inbox.recv_many(&mut inputs, MAX_BATCH)).await == Ok(0) {
                break;
            }
            let now = Instant::now();
            if let Some(since) = self.stalls.note_run(now) {
                self.room.excuse_stall(since, now);
            }
            let mut permits = Vec::new();
            for (input, permit) in inputs.drain(..) {
                self.room.handle(input, now);
                permits.extend(permit);
            }
            if next_sweep <= now {
                self.room.sweep(now);
                next_sweep = now + SWEEP_INTERVAL;
            }
            let (changes, deliveries) = self.room.take_effects();
            if let Some(store) = &mut self.store {
                store.commit(&changes)?;
            }
            self.broadcaster.deliver(deliveries, now);
            if let Some(announcement) = &mut self.announcement {
                announcement.update(self.room.key().is_some());
            }
        }
        Ok(())
    }
}
