//! Puts the room's messages into the connections' outboxes, in order, once its changes are stored.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;

use super::outbox::Outbox;
use crate::protocol::{Refusal, ServerMessage, to_json};

/// In a busy room, messages for everybody are sent in batches, this often, because a write to a
/// socket costs far more than one more message in it. A quiet room's messages go at once, and so do
/// a table's.
const BATCH_INTERVAL: Duration = Duration::from_millis(100);

/// Encodes a message once, however many clients get it.
pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    to_json(message).into()
}

/// Something to send, or a change in who gets the messages for everybody.
pub enum Delivery {
    To(Arc<Outbox>, Utf8Bytes),
    ToRoom(Utf8Bytes),
    /// To the clients that asked for the lists of people and tables.
    ToLobby(Utf8Bytes),
    Subscribe {
        outbox: Arc<Outbox>,
        lobby: bool,
    },
    Unsubscribe(u64),
    Close(Arc<Outbox>, Refusal),
}

pub struct Broadcaster {
    /// By outbox id, each with whether it gets [`Delivery::ToLobby`].
    subscribers: BTreeMap<u64, (Arc<Outbox>, bool)>,
    has_queued: bool,
    next_batch: Instant,
}

impl Broadcaster {
    pub fn new(now: Instant) -> Self {
        Self { subscribers: BTreeMap::new(), has_queued: false, next_batch: now }
    }

    /// When the next batch is to be sent, if there is one.
    pub fn due(&self) -> Option<Instant> {
        self.has_queued.then_some(self.next_batch)
    }

    pub fn deliver(&mut self, deliveries: Vec<Delivery>, now: Instant) {
        let mut recipients = Vec::new();
        for delivery in deliveries {
            match delivery {
                Delivery::To(outbox, message) => {
                    outbox.push(message);
                    recipients.push(outbox);
                }
                Delivery::ToRoom(message) => self.queue_for_all(&message, false),
                Delivery::ToLobby(message) => self.queue_for_all(&message, true),
                Delivery::Subscribe { outbox, lobby } => {
                    self.subscribers.insert(outbox.id, (outbox, lobby));
                }
                Delivery::Unsubscribe(id) => drop(self.subscribers.remove(&id)),
                Delivery::Close(outbox, refusal) => outbox.close(refusal),
            }
        }
        recipients.dedup_by_key(|outbox| outbox.id);
        recipients.iter().for_each(|outbox| outbox.wake());
        if self.due().is_some_and(|due| due <= now) {
            self.subscribers.values().for_each(|(outbox, _)| outbox.wake());
            self.has_queued = false;
            self.next_batch = now + BATCH_INTERVAL;
        }
    }

    fn queue_for_all(&mut self, message: &Utf8Bytes, lobby_only: bool) {
        for (outbox, _) in self.subscribers.values().filter(|(_, lobby)| *lobby || !lobby_only) {
            outbox.push(message.clone());
        }
        self.has_queued = true;
    }
}
