//! One person, connected or expected back.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::Utf8Bytes;

use crate::limits::{LINES, TABLE_CHANGES};
use crate::protocol::text;
use crate::server::admission::Origin;
use crate::server::broadcaster::Delivery;
use crate::server::limiter::Limiter;
use crate::server::outbox::Outbox;
use crate::server::store::PersonRecord;

pub struct Person {
    pub record: PersonRecord,
    pub lines: Limiter,
    pub table_changes: Limiter,
    pub comparison_key: String,
    pub presence: Presence,
}

pub enum Presence {
    Here { outbox: Arc<Outbox>, origin: Origin },
    Away { since: Instant },
}

impl Person {
    pub fn new(record: PersonRecord, now: Instant) -> Self {
        Self {
            comparison_key: text::comparison_key(&record.name),
            record,
            lines: LINES.limiter(),
            table_changes: TABLE_CHANGES.limiter(),
            presence: Presence::Away { since: now },
        }
    }

    pub fn origin(&self) -> Option<Origin> {
        match self.presence {
            Presence::Here { origin, .. } => Some(origin),
            Presence::Away { .. } => None,
        }
    }

    pub fn delivery(&self, message: &Utf8Bytes) -> Option<Delivery> {
        self.outbox().map(|outbox| Delivery::To(outbox.clone(), message.clone()))
    }

    pub fn outbox(&self) -> Option<&Arc<Outbox>> {
        match &self.presence {
            Presence::Here { outbox, .. } => Some(outbox),
            Presence::Away { .. } => None,
        }
    }
}
