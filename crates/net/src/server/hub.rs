//! The room's thread: decide, store, and only then tell.

use std::time::{Duration, Instant};

use tokio::sync::mpsc::Receiver;
use tokio::time::timeout_at;

use super::ServerError;
use super::input::Input;
use super::post::Post;
use super::room::Room;
use super::store::Store;

/// The most inputs that share one transaction.
pub const BATCH: usize = 256;
/// How often clocks and absences are looked at.
const SWEEP: Duration = Duration::from_millis(200);

pub async fn run(
    mut room: Room,
    mut store: Option<Store>,
    mut inbox: Receiver<Input>,
) -> Result<(), ServerError> {
    let mut next_sweep = Instant::now();
    let mut post = Post::new(next_sweep);
    let mut inputs = Vec::new();
    loop {
        let deadline = post.due().map_or(next_sweep, |due| due.min(next_sweep));
        if timeout_at(deadline.into(), inbox.recv_many(&mut inputs, BATCH)).await == Ok(0) {
            return Ok(());
        }
        let now = Instant::now();
        inputs.drain(..).for_each(|input| room.handle(input, now));
        if next_sweep <= now {
            room.sweep(now);
            next_sweep = now + SWEEP;
        }
        let (changes, mail) = room.take_effects();
        if let Some(store) = &mut store {
            store.commit(&changes)?;
        }
        post.deliver(mail, now);
    }
}
