//! A table before its round: choosing places, seating the computer and getting ready.

use std::time::Instant;

use super::Room;
use crate::games::Game;
use crate::limits::COMPUTERS;
use crate::protocol::{Phase, Refusal, Seat, TableId};

impl Room {
    pub(super) fn take_place(
        &mut self,
        name: &str,
        id: TableId,
        place: usize,
        now: Instant,
    ) -> Result<(), Refusal> {
        let seat = self.waiting_seat(name, id)?;
        self.table(id).check_free(place)?;
        self.table(id).record.seats[seat].place = place;
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn set_ready(
        &mut self,
        name: &str,
        id: TableId,
        ready: bool,
        now: Instant,
    ) -> Result<(), Refusal> {
        let seat = self.waiting_seat(name, id)?;
        self.table(id).record.seats[seat].ready = ready;
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn seat_computer(
        &mut self,
        name: &str,
        id: TableId,
        place: usize,
        level: u8,
        now: Instant,
    ) -> Result<(), Refusal> {
        let highest = if let Game::Siguo { .. } = self.table(id).record.game { 4 } else { 5 };
        if !(1..=highest).contains(&level) {
            return Err(Refusal::malformed(format!("a level is 1 to {highest}")));
        }
        self.waiting_seat(name, id)?;
        self.table(id).check_free(place)?;
        let players = self.tables.values().flat_map(|table| table.players());
        if players.filter(|seat| seat.is_computer()).count() >= COMPUTERS {
            return Err(Refusal::TooManyComputers { limit: COMPUTERS });
        }
        self.table(id).record.seats.push(Seat::computer(level, place));
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn dismiss_computer(
        &mut self,
        name: &str,
        id: TableId,
        place: usize,
        now: Instant,
    ) -> Result<(), Refusal> {
        let table = self.table(id);
        table.seat_of(name).ok_or(Refusal::NotSeated)?;
        if table.phase() == Phase::Playing {
            return Err(Refusal::StillPlaying);
        }
        let computer = table.players().find(|seat| seat.place == place && seat.is_computer());
        table.remove(&computer.ok_or(Refusal::NoSuchPerson)?.name.clone());
        self.seats_changed(id, now);
        Ok(())
    }

    pub(super) fn start(&mut self, name: &str, id: TableId, now: Instant) -> Result<(), Refusal> {
        let seat = self.waiting_seat(name, id)?;
        let fewest = self.table(id).record.game.fewest_players();
        let seats = &mut self.table(id).record.seats;
        if seats.iter().position(|seat| !seat.is_computer()) != Some(seat) {
            return Err(Refusal::NotHost);
        } else if seats.len() == 1 {
            return Err(Refusal::TooFewPlayers);
        } else if seats.len() < fewest {
            return Err(Refusal::illegal(format!("this game needs {fewest} players")));
        } else if seats.iter().any(|seat| !seat.ready && seat.name != name) {
            return Err(Refusal::NotReady);
        }
        seats[seat].ready = true;
        self.next_round(id, now);
        Ok(())
    }

    fn waiting_seat(&self, name: &str, id: TableId) -> Result<usize, Refusal> {
        let table = &self.tables[&id];
        let seat = table.seat_of(name).ok_or(Refusal::NotSeated)?;
        (table.phase() == Phase::Waiting).then_some(seat).ok_or(Refusal::AlreadyStarted)
    }
}
