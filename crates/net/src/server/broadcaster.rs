//! Puts the room's messages into the connections' outboxes, in order, once its changes are stored.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;

use super::computer::Order;
use super::outbox::Outbox;
use crate::limits::Rate;
use crate::pacer::Pacer;
use crate::protocol::{Refusal, ServerMessage, to_json};

/// A write to a socket costs far more than one more message in it. So messages for many people go
/// at once while that stays within this many writes a second, and otherwise gather for a moment.
/// A table's messages never wait.
const WRITES_PER_SECOND: u32 = 6_000;
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// So that a line is not held up by one that was said just before it.
const FLUSHES_AT_ONCE: u32 = 3;

/// Encodes a message once, however many clients get it.
pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    to_json(message).into()
}

/// Who gets a message for many.
#[derive(Clone, Copy)]
pub enum Audience {
    Chat,
    /// Those who are told of each person who comes or goes.
    Notices,
    /// Those who are told of each change to the list of tables.
    Listings,
}

/// Something to send, or a change in who gets the messages for many.
pub enum Delivery {
    To(Arc<Outbox>, Utf8Bytes),
    /// The long tail of a recap.
    Parts(Arc<Outbox>, Vec<Utf8Bytes>),
    ToMany(Audience, Utf8Bytes),
    ToComputer(Order),
    /// Replaces the connection's audiences.
    Subscribe(Arc<Outbox>, Vec<Audience>),
    Unsubscribe(u64),
    Close(Arc<Outbox>, Refusal),
}

#[derive(Default)]
struct Subscribers {
    by_id: BTreeMap<u64, Arc<Outbox>>,
    has_queued: bool,
}

pub struct Broadcaster {
    /// By [`Audience`].
    audiences: [Subscribers; 3],
    flushes: Pacer,
    due: Option<Instant>,
    computer: Sender<Order>,
}

impl Broadcaster {
    pub fn new(computer: Sender<Order>, now: Instant) -> Self {
        let flushes = Pacer::new(Rate { count: FLUSHES_AT_ONCE, seconds: 0 }, now);
        Self { audiences: Default::default(), flushes, due: None, computer }
    }

    /// When the messages that have gathered are to be sent, if there are any.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn deliver(&mut self, deliveries: Vec<Delivery>, now: Instant) {
        let mut recipients = Vec::new();
        for delivery in deliveries {
            match delivery {
                Delivery::To(outbox, message) => {
                    outbox.push(message);
                    recipients.push(outbox);
                }
                Delivery::Parts(outbox, parts) => {
                    parts.into_iter().for_each(|part| outbox.push_part(part));
                    recipients.push(outbox);
                }
                Delivery::ToMany(audience, message) => {
                    let audience = &mut self.audiences[audience as usize];
                    audience.by_id.values().for_each(|outbox| outbox.push(message.clone()));
                    audience.has_queued |= !audience.by_id.is_empty();
                }
                // Its thread ends only after this one.
                Delivery::ToComputer(order) => drop(self.computer.send(order)),
                Delivery::Subscribe(outbox, audiences) => {
                    self.unsubscribe(outbox.id);
                    for audience in audiences {
                        self.audiences[audience as usize].by_id.insert(outbox.id, outbox.clone());
                    }
                }
                Delivery::Unsubscribe(id) => self.unsubscribe(id),
                Delivery::Close(outbox, refusal) => outbox.close(refusal),
            }
        }
        recipients.dedup_by_key(|outbox| outbox.id);
        recipients.iter().for_each(|outbox| outbox.wake());
        self.flush(now);
    }

    fn unsubscribe(&mut self, id: u64) {
        self.audiences.iter_mut().for_each(|audience| drop(audience.by_id.remove(&id)));
    }

    fn flush(&mut self, now: Instant) {
        let waiting = self.audiences.iter().filter(|audience| audience.has_queued);
        let Some(writes) = waiting.map(|audience| audience.by_id.len() as u32).max() else {
            return;
        };
        if self.due.is_some_and(|due| now < due) {
            return;
        }
        self.flushes.period =
            LONGEST_WAIT.min(Duration::from_secs(writes.into()) / WRITES_PER_SECOND);
        self.due = self.flushes.take(now).err().map(|wait| now + wait.min(LONGEST_WAIT));
        if self.due.is_none() {
            for audience in self.audiences.iter_mut().filter(|audience| audience.has_queued) {
                audience.by_id.values().for_each(|outbox| outbox.wake());
                audience.has_queued = false;
            }
        }
    }
}
