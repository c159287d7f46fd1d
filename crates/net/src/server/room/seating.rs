//! What people do at tables, and who hears of it.

use std::time::Instant;

use super::Room;
use super::table::{MIN_PLAYERS, ServerTable};
use crate::games::{Game, Play, Step};
use crate::limits::{TABLES, WATCHERS};
use crate::protocol::{Phase, Refusal, Seat, ServerMessage, TableId};
use crate::server::broadcaster::{Delivery, encode};
use crate::server::store::Change;

impl Room {
    pub(super) fn create(&mut self, name: &str, game: Game, now: Instant) -> Result<(), Refusal> {
        let origin = self.people[name].origin();
        let opened = self.tables.values().filter(|table| table.origin == origin).count();
        for (count, limit) in [(self.tables.len(), TABLES), (opened, self.tables_per_origin)] {
            if count >= limit {
                return Err(Refusal::TooManyTables { limit });
            }
        }
        self.leave_unless_playing(name, now)?;
        self.last_table += 1;
        let id = self.last_table;
        self.tables.insert(id, ServerTable::new(id, game, origin));
        self.join(name, id, now)
    }

    pub(super) fn join(&mut self, name: &str, id: TableId, now: Instant) -> Result<(), Refusal> {
        let table = self.tables.get(&id).ok_or(Refusal::NoSuchTable)?;
        if table.seat_of(name).is_some() {
            return Ok(());
        }
        if table.phase() != Phase::Waiting {
            return Err(Refusal::NoFreeSeat);
        }
        self.leave_unless_playing(name, now)?;
        self.table(id).record.seats.push(Seat::new(name));
        self.arrive(name, id, now);
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn watch(&mut self, name: &str, id: TableId, now: Instant) -> Result<(), Refusal> {
        if self.tables.get(&id).ok_or(Refusal::NoSuchTable)?.watchers.len() >= WATCHERS {
            return Err(Refusal::TooManyWatchers { limit: WATCHERS });
        }
        self.leave_unless_playing(name, now)?;
        // The table has closed if this person was its last player.
        if let Some(table) = self.tables.get_mut(&id) {
            table.watchers.push(name.to_owned());
            self.arrive(name, id, now);
            self.update_listing(id);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, name: &str, now: Instant) {
        let Some(id) = self.table_of(name).map(|table| table.record.id) else { return };
        // Leaving resigns a running game. With no such game the play is refused, which is fine.
        let _ = self.play(name, id, Play::Resign, now);
        let was_seated = self.is_seated(name);
        self.table(id).remove(name);
        self.clear_table_of(name);
        if self.tables[&id].players().next().is_none() {
            self.close(id);
        } else if was_seated {
            self.seats_changed(id, now);
        } else {
            self.update_listing(id);
        }
    }

    pub(super) fn start(&mut self, name: &str, id: TableId, now: Instant) -> Result<(), Refusal> {
        let table = self.table(id);
        match table.seat_of(name).ok_or(Refusal::NotSeated)? {
            _ if table.phase() != Phase::Waiting => return Err(Refusal::AlreadyStarted),
            1.. => return Err(Refusal::NotHost),
            0 if table.players().count() < MIN_PLAYERS => return Err(Refusal::TooFewPlayers),
            0 => self.next_round(id, now),
        }
        Ok(())
    }

    pub(super) fn rematch(&mut self, name: &str, id: TableId, now: Instant) -> Result<(), Refusal> {
        let table = self.table(id);
        let seat = table.seat_of(name).ok_or(Refusal::NotSeated)?;
        match table.phase() {
            Phase::Waiting => return Err(Refusal::NotStarted),
            Phase::Playing => return Err(Refusal::StillPlaying),
            Phase::Finished => table.record.seats[seat].rematch = true,
        }
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        name: &str,
        id: TableId,
        play: Play,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.take_overdue_step(id, now);
        if let Some(step) = self.table(id).judge(name, play, now)? {
            self.take_step(id, step);
        }
        Ok(())
    }

    pub(super) fn take_overdue_step(&mut self, id: TableId, now: Instant) {
        if let Some(step) = self.table(id).overdue(now) {
            self.take_step(id, step);
        }
    }

    /// A player who drops keeps the seat, while a watcher is off the list until they are back.
    pub(super) fn set_connected(&mut self, name: &str, connected: bool) {
        let Some(id) = self.table_of(name).map(|table| table.record.id) else { return };
        let table = self.table(id);
        match table.seat_of(name) {
            Some(seat) => {
                table.record.seats[seat].connected = connected;
                self.send_seats(id);
            }
            None if !connected => table.remove(name),
            None if table.watchers.len() < WATCHERS => table.watchers.push(name.to_owned()),
            None => self.clear_table_of(name),
        }
        self.update_listing(id);
    }

    pub(super) fn is_seated(&self, name: &str) -> bool {
        self.table_of(name).is_some_and(|table| table.seat_of(name).is_some())
    }

    pub(super) fn is_playing(&self, name: &str) -> bool {
        self.table_of(name).is_some_and(|table| table.is_playing(name))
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
        self.send_to(name, &self.tables[&id].snapshot(now));
    }

    fn clear_table_of(&mut self, name: &str) {
        self.update_person(name, |record| record.table = None);
        self.send_to(name, &ServerMessage::NoTable);
    }

    fn close(&mut self, id: TableId) {
        let watchers = self.people.iter().filter(|(_, person)| person.record.table == Some(id));
        for name in watchers.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            self.clear_table_of(&name);
        }
        self.tables.remove(&id);
        self.changes.push(Change::ForgetTable(id));
        self.deliveries.push(Delivery::ToLobby(encode(&ServerMessage::Unlisted { table: id })));
    }

    /// Starts a round if the seats or their votes call for one, and otherwise stores and sends
    /// them.
    fn seats_changed(&mut self, id: TableId, now: Instant) {
        if self.table(id).wants_a_round() {
            return self.next_round(id, now);
        }
        self.changes.push(Change::Table(self.tables[&id].record.clone()));
        self.send_seats(id);
        self.update_listing(id);
    }

    fn next_round(&mut self, id: TableId, now: Instant) {
        self.table(id).next_round(now);
        self.changes.push(Change::ForgetSteps(id));
        self.changes.push(Change::Table(self.tables[&id].record.clone()));
        self.send_to_table(id, &self.tables[&id].snapshot(now));
        self.update_listing(id);
    }

    pub(super) fn take_step(&mut self, id: TableId, step: Step) {
        self.table(id).apply(&step).expect("a referee accepts its own step");
        self.changes.push(Change::Step(id, step.clone()));
        self.send_to_table(id, &ServerMessage::Step(step));
        if self.table(id).phase() == Phase::Finished {
            self.update_listing(id);
        }
    }

    fn send_seats(&mut self, id: TableId) {
        self.send_to_table(
            id,
            &ServerMessage::Seats { seats: self.tables[&id].record.seats.clone() },
        );
    }

    fn update_listing(&mut self, id: TableId) {
        if self.table(id).update_listing() {
            self.deliveries.push(Delivery::ToLobby(self.tables[&id].listed.clone()));
        }
    }

    fn table_of(&self, name: &str) -> Option<&ServerTable> {
        self.tables.get(&self.people[name].record.table?)
    }

    fn table(&mut self, id: TableId) -> &mut ServerTable {
        self.tables.get_mut(&id).expect("closing a table sends everybody away")
    }
}
