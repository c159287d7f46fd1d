//! The state of the room and its rules. It does no I/O: it lists what to store and what to send.

mod allowance;
mod chat;
mod entry;
mod lobby;
mod names;
mod owner;
mod people;
mod person;
mod requests;
mod round;
mod rounds;
mod seating;
mod speech;
mod table;
mod table_news;
#[cfg(test)]
mod tests;
mod waiting;

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::time::Instant;

use super::broadcaster::{Delivery, encode};
use super::input::Input;
use super::store::{Change, Saved};
use crate::protocol::{Refusal, ServerMessage, TableId};
use allowance::Spending;
use axum::extract::ws::Utf8Bytes;
use chat::{Chat, LineIds};
pub use entry::Entry;
use names::Names;
use person::{Person, Presence};
use table::ServerTable;

#[derive(Default)]
pub struct Room {
    /// The most connections, and the most tables, for one network address.
    most_per_origin: usize,
    entry: Entry,
    /// By name, with those who have dropped and may come back.
    people: HashMap<String, Person>,
    names: Names,
    /// The name behind each connection, oldest first.
    online: BTreeMap<u64, String>,
    spending: Spending,
    lobby: Lobby,
    tables: BTreeMap<TableId, ServerTable>,
    last_table: TableId,
    chat: Chat,
    line_ids: LineIds,
    closes_at: Option<Instant>,
    closed_at: Option<Instant>,
    changes: Vec<Change>,
    deliveries: Vec<Delivery>,
}

/// How the lists of people and tables are sent.
#[derive(Default)]
struct Lobby {
    is_crowded: bool,
    /// The digest for all who are not searching, and when it was made.
    digest: Option<(Utf8Bytes, Instant)>,
    /// The connection whose turn it is to get a digest.
    next_reader: u64,
}

impl Room {
    pub fn new(most_per_origin: usize) -> Self {
        Self { most_per_origin, ..Self::default() }
    }

    /// Everybody counts as having just dropped, and each round goes on from its last step.
    pub fn restore(&mut self, saved: Saved, now: Instant) -> Result<(), String> {
        self.entry = saved.entry.unwrap_or_default();
        saved.people.into_iter().for_each(|record| self.add_person(record, now));
        for (record, steps) in saved.tables {
            let id = record.id;
            let table = ServerTable::restore(record, &steps, now)
                .map_err(|refusal| format!("table {id} cannot be replayed: {refusal}"))?;
            let interruption = table.after_restart(now);
            self.tables.insert(id, table);
            if let Some(step) = interruption {
                self.take_step(id, step, now);
            }
            self.tell_the_computer_of_a_round(id, now);
            self.last_table = self.last_table.max(id);
        }
        for said in saved.lines {
            self.line_ids.skip_past(said.id);
            self.chat_of(said.table).and_then(|chat| chat.add(said));
        }
        Ok(())
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        match input {
            Input::Hello { outbox, .. } if self.closed_at.is_some() => {
                self.deliveries.push(Delivery::Close(outbox, Refusal::RoomClosed));
            }
            _ if self.closed_at.is_some() => {}
            Input::Hello { outbox, origin, hello } => {
                if let Err(refusal) = self.handle_hello(&outbox, origin, &hello, now) {
                    self.deliveries.push(Delivery::Close(outbox, refusal));
                }
            }
            Input::Request { connection, seq, request } => {
                if let Some(name) = self.online.get(&connection).cloned() {
                    self.handle_request(&name, seq, request, now);
                }
            }
            Input::Disconnected { connection, said_bye } => {
                self.handle_disconnect(connection, said_bye, now)
            }
            Input::Computer { table, round, seat, play } => {
                // The table may have moved on while the computer thought.
                if self.tables.get(&table).is_some_and(|table| table.record.round == round) {
                    let _ = self.play_in_seat(seat, table, play, now);
                }
            }
            Input::Close => self.close_room(now),
        }
    }

    /// Does what depends on time alone.
    pub fn sweep(&mut self, now: Instant) {
        if self.closed_at.is_some() {
            return;
        }
        if self.closes_at.is_some_and(|closes_at| closes_at <= now) {
            return self.close_room(now);
        }
        self.set_clocks(|table| table.hold_clocks(now));
        let overdue = self.tables.iter().filter(|(_, table)| table.overdue(now).is_some());
        for id in overdue.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.take_overdue_steps(id, now);
        }
        self.forget_the_absent(now);
        self.spending.forget_the_refilled(now);
        self.check_for_a_crowd(now);
        self.send_some_digests(now);
    }

    /// Gives back the time from `since` to `now`, in which the server stood still.
    pub fn excuse_stall(&mut self, since: Instant, now: Instant) {
        for person in self.people.values_mut() {
            if let Presence::Away { since: away_since } = &mut person.presence {
                *away_since += now - since;
            }
        }
        self.set_clocks(|table| table.excuse(since, now));
    }

    /// Tells each table the time that `set_back` gives it, if any.
    fn set_clocks(&mut self, set_back: impl Fn(&mut ServerTable) -> Option<u64>) {
        let set_back = self.tables.iter_mut().filter_map(|(&id, it)| Some((id, set_back(it)?)));
        for (id, elapsed) in set_back.collect::<Vec<_>>() {
            self.send_to_table(id, &encode(&ServerMessage::Clock { elapsed }), |it| {
                it.understands().seats
            });
        }
    }

    /// What to store, and what to send once that is done.
    pub fn take_effects(&mut self) -> (Vec<Change>, Vec<Delivery>) {
        (mem::take(&mut self.changes), mem::take(&mut self.deliveries))
    }

    fn send_to(&mut self, name: &str, message: &ServerMessage) {
        self.deliveries.extend(self.people[name].delivery(&encode(message)));
    }

    fn table(&mut self, id: TableId) -> &mut ServerTable {
        self.tables.get_mut(&id).expect("closing a table sends everybody away")
    }
}
