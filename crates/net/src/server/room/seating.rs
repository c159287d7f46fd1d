//! Coming to tables and leaving them.

use std::time::Instant;

use super::Room;
use super::table::ServerTable;
use crate::games::{Game, Play};
use crate::limits::{TABLES, WATCHERS};
use crate::protocol::{Phase, Refusal, Seat, ServerMessage, TableId, Understands};
use crate::server::broadcaster::{Audience, Delivery, encode};
use crate::server::computer::Order;
use crate::server::secrets::{matches_secret, new_key};
use crate::server::store::Change;

impl Room {
    pub(super) fn create(&mut self, name: &str, game: Game, now: Instant) -> Result<(), Refusal> {
        self.people[name].understands().check(game)?;
        let origin = self.people[name].origin;
        let opened = self.tables.values().filter(|table| table.origin == origin).count();
        for (count, limit) in [(self.tables.len(), TABLES), (opened, self.most_per_origin)] {
            if count >= limit {
                return Err(Refusal::TooManyTables { limit });
            }
        }
        self.leave_unless_playing(name, now)?;
        self.last_table += 1;
        let id = self.last_table;
        self.tables.insert(id, ServerTable::new(id, game, origin));
        self.join(name, id, None, now)
    }

    pub(super) fn join(
        &mut self,
        name: &str,
        id: TableId,
        key: Option<&str>,
        now: Instant,
    ) -> Result<(), Refusal> {
        let table = self.table_open_to(name, id, key)?;
        if table.seat_of(name).is_some() {
            return Ok(());
        }
        let place = table.free_place().ok_or(Refusal::NoFreeSeat)?;
        self.leave_unless_playing(name, now)?;
        let seat = Seat::new(name, place, self.people[name].has_an_older_client());
        self.table(id).record.seats.push(seat);
        self.arrive(name, id, now);
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn watch(
        &mut self,
        name: &str,
        id: TableId,
        key: Option<&str>,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.table_open_to(name, id, key)?.watchers.len() >= WATCHERS {
            return Err(Refusal::TooManyWatchers { limit: WATCHERS });
        }
        self.leave_unless_playing(name, now)?;
        // The table has closed if this person was its last player.
        if let Some(table) = self.tables.get_mut(&id) {
            table.watchers.push(name.to_owned());
            self.arrive(name, id, now);
            self.publish(id);
        }
        Ok(())
    }

    pub(super) fn follow(
        &mut self,
        name: &str,
        id: TableId,
        key: Option<&str>,
        now: Instant,
    ) -> Result<(), Refusal> {
        match self.join(name, id, key, now) {
            Err(Refusal::NoFreeSeat) => self.watch(name, id, key, now),
            joined => joined,
        }
    }

    pub(super) fn leave(&mut self, name: &str, now: Instant) {
        let Some(id) = self.table_of(name).map(|table| table.record.id) else { return };
        // Leaving resigns a running game. With no such game the play is refused, which is fine.
        let _ = self.play(name, id, Play::Resign, now);
        let was_seated = self.is_seated(name);
        self.table(id).remove(name);
        self.clear_table_of(name);
        if self.tables[&id].players().all(Seat::is_computer) {
            self.close_table(id);
        } else if was_seated {
            self.seats_changed(id, now);
        } else {
            self.publish(id);
        }
    }

    pub(super) fn lock_table(
        &mut self,
        name: &str,
        id: TableId,
        locked: bool,
    ) -> Result<(), Refusal> {
        let table = self.tables.get_mut(&id).ok_or(Refusal::NoSuchTable)?;
        if table.seat_of(name).is_none() && !self.people[name].is_owner {
            return Err(Refusal::NotSeated);
        }
        table.record.key = locked.then(|| table.record.key.take().unwrap_or_else(new_key));
        self.store_and_publish(id);
        Ok(())
    }

    /// A player who drops keeps the seat, while a watcher is off the list until they are back.
    pub(super) fn set_connected(&mut self, name: &str, connected: bool, now: Instant) {
        let Some(id) = self.table_of(name).map(|table| table.record.id) else { return };
        let is_always_ready = self.people[name].has_an_older_client();
        let table = self.table(id);
        match table.seat_of(name) {
            Some(seat) if table.phase() == Phase::Waiting => {
                // A game should not start without somebody who has dropped.
                let seat = &mut table.record.seats[seat];
                (seat.connected, seat.ready) =
                    (connected, is_always_ready || seat.ready && connected);
                return self.seats_changed(id, now);
            }
            Some(seat) => {
                table.record.seats[seat].connected = connected;
                self.send_seats(id);
            }
            None if !connected => table.remove(name),
            None if table.watchers.len() < WATCHERS => table.watchers.push(name.to_owned()),
            None => self.clear_table_of(name),
        }
        self.publish(id);
    }

    /// Somebody has come back with a client that may be unable to show their table. They leave it
    /// then, unless that would resign a game.
    pub(super) fn keep_table_if_understood(
        &mut self,
        name: &str,
        understands: Understands,
        now: Instant,
    ) -> Result<(), Refusal> {
        match self.table_of(name).map(|table| understands.check(table.record.game)) {
            Some(Err(refusal)) => self.leave_unless_playing(name, now).or(Err(refusal)),
            _ => Ok(()),
        }
    }

    pub(super) fn is_seated(&self, name: &str) -> bool {
        self.table_of(name).is_some_and(|table| table.seat_of(name).is_some())
    }

    pub(super) fn is_playing(&self, name: &str) -> bool {
        self.table_of(name).is_some_and(|table| table.is_playing(name))
    }

    /// A locked table is open to those with its key, those who are there, and the room's owner.
    fn table_open_to(
        &self,
        name: &str,
        id: TableId,
        key: Option<&str>,
    ) -> Result<&ServerTable, Refusal> {
        let (table, person) =
            (self.tables.get(&id).ok_or(Refusal::NoSuchTable)?, &self.people[name]);
        person.understands().check(table.record.game)?;
        let is_open = table.record.key.as_ref().is_none_or(|own| matches_secret(own, key));
        (is_open || person.record.table == Some(id) || person.is_owner)
            .then_some(table)
            .ok_or(Refusal::TableLocked)
    }

    /// Leaves the present table before going to another, unless that would resign a game.
    fn leave_unless_playing(&mut self, name: &str, now: Instant) -> Result<(), Refusal> {
        if self.is_playing(name) {
            return Err(Refusal::StillPlaying);
        }
        self.leave(name, now);
        Ok(())
    }

    fn arrive(&mut self, name: &str, id: TableId, now: Instant) {
        self.update_person(name, |record| record.table = Some(id));
        self.send_table(name, id, now);
    }

    fn clear_table_of(&mut self, name: &str) {
        self.update_person(name, |record| record.table = None);
        self.send_to(name, &ServerMessage::NoTable);
    }

    fn close_table(&mut self, id: TableId) {
        let watchers = self.people.iter().filter(|(_, person)| person.record.table == Some(id));
        for name in watchers.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            self.clear_table_of(&name);
        }
        self.tables.remove(&id);
        self.changes.push(Change::ForgetTable(id));
        self.deliveries.push(Delivery::ToComputer(Order::End(id)));
        self.deliveries.push(Delivery::ToMany(
            Audience::Listings,
            encode(&ServerMessage::Unlisted { table: id }),
        ));
    }

    fn table_of(&self, name: &str) -> Option<&ServerTable> {
        self.tables.get(&self.people[name].record.table?)
    }
}
