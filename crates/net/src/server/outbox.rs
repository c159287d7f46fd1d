//! The messages that wait for one connection.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use crate::limits::BACKLOG_BYTES;
use crate::protocol::Refusal;

/// A queue of messages. Unlike a channel, it can be filled without waking its reader, and its limit
/// is in bytes.
pub struct Outbox {
    pub id: u64,
    queue: Mutex<Queue>,
    filled: Notify,
    closed: Notify,
}

pub struct Outgoing {
    pub text: Utf8Bytes,
    /// It belongs to a long recap, which gives way to other connections' messages.
    pub is_part: bool,
}

#[derive(Default)]
struct Queue {
    messages: Vec<Outgoing>,
    bytes: usize,
    /// The connection is still writing what it took last.
    writing: bool,
    closed: Option<Refusal>,
}

impl Outbox {
    pub fn new() -> Arc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Arc::new(Self { id, queue: Mutex::default(), filled: Notify::new(), closed: Notify::new() })
    }

    pub fn push(&self, text: Utf8Bytes) {
        self.enqueue(text.len(), Outgoing { text, is_part: false });
    }

    /// A part's text is shared with its table, so only its place in the queue counts.
    pub fn push_part(&self, text: Utf8Bytes) {
        self.enqueue(size_of::<Outgoing>(), Outgoing { text, is_part: true });
    }

    fn enqueue(&self, bytes: usize, message: Outgoing) {
        let mut queue = self.queue();
        if queue.writing && queue.bytes > BACKLOG_BYTES {
            drop(queue);
            self.close(Refusal::TooSlow);
        } else if queue.closed.is_none() {
            queue.bytes += bytes;
            queue.messages.push(message);
        }
    }

    pub fn wake(&self) {
        if !self.queue().messages.is_empty() {
            self.filled.notify_one();
        }
    }

    /// Ends the connection, and drops the messages that are still queued.
    pub fn close(&self, refusal: Refusal) {
        *self.queue() = Queue { closed: Some(refusal), ..Queue::default() };
        self.closed.notify_one();
    }

    /// Notes that the connection has written everything, and waits for [`Outbox::wake`].
    pub async fn filled(&self) {
        self.queue().writing = false;
        self.filled.notified().await;
    }

    pub fn take(&self) -> Vec<Outgoing> {
        let mut queue = self.queue();
        queue.writing = true;
        queue.bytes = 0;
        mem::take(&mut queue.messages)
    }

    pub async fn closed(&self) -> Option<Refusal> {
        self.closed.notified().await;
        self.queue().closed.clone()
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
