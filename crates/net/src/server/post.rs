//! Holds the room's mail until its changes are stored, then delivers it in order.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;

use super::outbox::Outbox;
use crate::protocol::{News, Refusal, to_json};

/// A write costs far more than a message, so in a busy room the news for everybody gathers for
/// this long and shares one. A quiet room's news goes at once, and so does a table's.
const GATHERING: Duration = Duration::from_millis(100);

/// News that is encoded once, however many read it.
pub fn encode(news: &News) -> Utf8Bytes {
    to_json(news).into()
}

pub enum Mail {
    To(Arc<Outbox>, Utf8Bytes),
    ToRoom(Utf8Bytes),
    /// To those who asked for the lists.
    ToLobby(Utf8Bytes),
    Subscribe {
        outbox: Arc<Outbox>,
        lobby: bool,
    },
    Unsubscribe(u64),
    Close(Arc<Outbox>, Refusal),
}

pub struct Post {
    subscribers: BTreeMap<u64, (Arc<Outbox>, bool)>,
    has_gathered: bool,
    next_round: Instant,
}

impl Post {
    pub fn new(now: Instant) -> Self {
        Self { subscribers: BTreeMap::new(), has_gathered: false, next_round: now }
    }

    /// When gathered news is to go out.
    pub fn due(&self) -> Option<Instant> {
        self.has_gathered.then_some(self.next_round)
    }

    pub fn deliver(&mut self, mail: Vec<Mail>, now: Instant) {
        let mut addressees = Vec::new();
        for mail in mail {
            match mail {
                Mail::To(outbox, message) => {
                    outbox.push(message);
                    addressees.push(outbox);
                }
                Mail::ToRoom(message) => self.gather(&message, false),
                Mail::ToLobby(message) => self.gather(&message, true),
                Mail::Subscribe { outbox, lobby } => {
                    self.subscribers.insert(outbox.id, (outbox, lobby));
                }
                Mail::Unsubscribe(id) => drop(self.subscribers.remove(&id)),
                Mail::Close(outbox, refusal) => outbox.close(refusal),
            }
        }
        addressees.dedup_by_key(|outbox| outbox.id);
        addressees.iter().for_each(|outbox| outbox.wake());
        if self.due().is_some_and(|due| due <= now) {
            self.subscribers.values().for_each(|(outbox, _)| outbox.wake());
            self.has_gathered = false;
            self.next_round = now + GATHERING;
        }
    }

    fn gather(&mut self, message: &Utf8Bytes, lobby_only: bool) {
        for (outbox, _) in self.subscribers.values().filter(|(_, lobby)| *lobby || !lobby_only) {
            outbox.push(message.clone());
        }
        self.has_gathered = true;
    }
}
