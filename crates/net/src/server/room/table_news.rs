//! Storing what has changed at a table, and telling those who should hear of it.

use std::time::Instant;

use axum::extract::ws::Utf8Bytes;

use super::Room;
use super::person::Person;
use crate::protocol::{ServerMessage, TableId};
use crate::server::broadcaster::{Audience, Delivery, encode};
use crate::server::store::Change;

impl Room {
    /// Sends a message to those of a table's players and watchers who are `chosen`.
    pub(super) fn send_to_table(
        &mut self,
        id: TableId,
        message: &Utf8Bytes,
        chosen: impl Fn(&Person) -> bool,
    ) {
        let members = self.tables[&id].members().filter_map(|name| self.people.get(name));
        self.deliveries
            .extend(members.filter(|it| chosen(it)).filter_map(|it| it.delivery(message)));
    }

    /// Sends one person the whole table, as they may see it.
    pub(super) fn send_table(&mut self, name: &str, id: TableId, now: Instant) {
        let table = &self.tables[&id];
        let (snapshot, parts) = table.snapshot(table.seat_of(name), now);
        self.send_to(name, &snapshot);
        if !parts.is_empty() {
            self.deliveries
                .extend(self.people[name].outbox().map(|it| Delivery::Parts(it.clone(), parts)));
        }
    }

    /// Sends everybody there the whole table, when a round or its game has just begun.
    pub(super) fn send_table_to_all(&mut self, id: TableId, now: Instant) {
        let table = &self.tables[&id];
        // So early, a round fits into its recap.
        let snapshot = |viewer| encode(&table.snapshot(viewer, now).0);
        let for_watchers = snapshot(None);
        for person in table.members().filter_map(|name| self.people.get(name)) {
            let own = table.seat_of(&person.record.name).map(|seat| snapshot(Some(seat)));
            self.deliveries.extend(person.delivery(own.as_ref().unwrap_or(&for_watchers)));
        }
    }

    /// The message that clients get in place of `details` if they do not understand it.
    pub(super) fn send_seats(&mut self, id: TableId) {
        let seats = encode(&ServerMessage::Seats { seats: self.tables[&id].record.seats.clone() });
        self.send_to_table(id, &seats, |person| !person.understands().seats);
    }

    pub(super) fn store_and_publish(&mut self, id: TableId) {
        self.changes.push(Change::Table(self.tables[&id].record.clone()));
        self.publish(id);
    }

    /// Sends the table's details and its listing, where they differ from the last that were sent.
    pub(super) fn publish(&mut self, id: TableId) {
        if let Some(details) = self.table(id).update_details() {
            self.send_to_table(id, &details, |person| person.understands().seats);
        }
        if let Some(listing) = self.table(id).update_listing() {
            self.deliveries.push(Delivery::ToMany(Audience::Listings, listing));
        }
    }
}
