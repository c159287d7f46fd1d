//! One person, connected or expected back.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::Utf8Bytes;

use super::allowance::Allowance;
use crate::protocol::Understands;
use crate::server::admission::Origin;
use crate::server::broadcaster::Delivery;
use crate::server::outbox::Outbox;
use crate::server::store::PersonRecord;

/// All but the record is about their last connection, and is not known after a restart.
pub struct Person {
    pub record: PersonRecord,
    pub presence: Presence,
    pub allowance: Allowance,
    pub origin: Option<Origin>,
    pub understands: Option<Understands>,
    pub is_owner: bool,
    pub wants_lists: bool,
    pub is_searching: bool,
    pub last_digest: Option<Utf8Bytes>,
}

pub enum Presence {
    Here(Arc<Outbox>),
    Away { since: Instant },
}

impl Person {
    pub fn new(record: PersonRecord, now: Instant) -> Self {
        Self {
            record,
            presence: Presence::Away { since: now },
            allowance: Allowance::full(now),
            origin: None,
            understands: None,
            is_owner: false,
            wants_lists: false,
            is_searching: false,
            last_digest: None,
        }
    }

    pub fn understands(&self) -> Understands {
        self.understands.unwrap_or_default()
    }

    /// Whether their client is known to lack move timers and taking back.
    pub fn has_an_older_client(&self) -> bool {
        self.understands.is_some_and(|understands| !understands.seats)
    }

    pub fn name_and_mark(&self) -> (String, String) {
        (self.record.name.clone(), self.record.mark.clone())
    }

    pub fn delivery(&self, message: &Utf8Bytes) -> Option<Delivery> {
        self.outbox().map(|outbox| Delivery::To(outbox.clone(), message.clone()))
    }

    pub fn outbox(&self) -> Option<&Arc<Outbox>> {
        match &self.presence {
            Presence::Here(outbox) => Some(outbox),
            Presence::Away { .. } => None,
        }
    }
}
