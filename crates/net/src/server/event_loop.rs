//! The room's thread: it handles a batch of inputs, stores the changes, and only then sends.

use std::time::{Duration, Instant};

use tokio::sync::mpsc::Receiver;
use tokio::time::timeout_at;

use super::ServerError;
use super::broadcaster::Broadcaster;
use super::input::Input;
use super::room::Room;
use super::store::Store;

/// The most inputs that share one transaction.
pub const MAX_BATCH: usize = 256;
/// How often to check for clocks that have run out and people who have stayed away.
const SWEEP_INTERVAL: Duration = Duration::from_millis(200);

pub async fn run(
    mut room: Room,
    mut store: Option<Store>,
    mut inbox: Receiver<Input>,
) -> Result<(), ServerError> {
    let mut next_sweep = Instant::now();
    let mut broadcaster = Broadcaster::new(next_sweep);
    let mut inputs = Vec::new();
    loop {
        let deadline = broadcaster.due().map_or(next_sweep, |due| due.min(next_sweep));
        if timeout_at(deadline.into(), inbox.recv_many(&mut inputs, MAX_BATCH)).await == Ok(0) {
            return Ok(());
        }
        let now = Instant::now();
        inputs.drain(..).for_each(|input| room.handle(input, now));
        if next_sweep <= now {
            room.sweep(now);
            next_sweep = now + SWEEP_INTERVAL;
        }
        let (changes, deliveries) = room.take_effects();
        if let Some(store) = &mut store {
            store.commit(&changes)?;
        }
        broadcaster.deliver(deliveries, now);
    }
}
