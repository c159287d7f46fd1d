//! Starting rounds, playing them, and taking moves back.

use std::time::Instant;

use super::Room;
use super::person::Person;
use crate::games::{Play, Step};
use crate::protocol::{Phase, Refusal, ServerMessage, TableId, computer_level};
use crate::server::broadcaster::{Delivery, encode};
use crate::server::computer::Order;
use crate::server::store::Change;

impl Room {
    /// Starts a round if the seats or their votes call for one, and otherwise stores and sends
    /// them.
    pub(super) fn seats_changed(&mut self, id: TableId, now: Instant) {
        if self.table(id).wants_a_round() {
            return self.next_round(id, now);
        }
        self.send_seats(id);
        self.store_and_publish(id);
    }

    pub(super) fn next_round(&mut self, id: TableId, now: Instant) {
        // Nobody should lose to a timer that their client cannot show.
        let with_move_timer = !self.has_an_older_player(id);
        self.table(id).next_round(with_move_timer, now);
        self.changes.push(Change::ForgetSteps(id));
        self.announce_round(id, now);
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
        let seat = self.table(id).seat_of(name).ok_or(Refusal::NotSeated)?;
        self.play_in_seat(seat, id, play, now)
    }

    pub(super) fn play_in_seat(
        &mut self,
        seat: usize,
        id: TableId,
        play: Play,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.take_overdue_steps(id, now);
        let layout = if let Play::LayOut(layout) = play { Some(layout) } else { None };
        let Some(step) = self.table(id).judge(seat, play, now)? else { return Ok(()) };
        if let Some(layout) = layout {
            self.table(id).set_layout(seat, layout);
            self.changes.push(Change::Table(self.tables[&id].record.clone()));
        }
        self.take_step(id, step, now);
        Ok(())
    }

    pub(super) fn take_overdue_steps(&mut self, id: TableId, now: Instant) {
        while let Some(step) = self.table(id).overdue(now) {
            self.take_step(id, step, now);
        }
    }

    pub(super) fn take_step(&mut self, id: TableId, step: Step, now: Instant) {
        let table = self.table(id);
        let was_laying_out = table.is_laying_out();
        table.apply(&step).expect("a referee accepts its own step");
        // A request to take back is about the position that it was made in.
        let was_asking = table.record.take_back.take().is_some();
        let is_finished = table.phase() == Phase::Finished;
        if is_finished {
            table.count_wins();
        }
        self.changes.push(Change::Step(id, step.clone()));
        // No step can bring each viewer the pieces that they see.
        if was_laying_out && !self.tables[&id].is_laying_out() {
            return self.announce_round(id, now);
        }
        if self.tables[&id].has_a_computer() {
            self.deliveries.push(Delivery::ToComputer(Order::Step(id, step.clone())));
        }
        self.send_to_table(id, &encode(&ServerMessage::Step(step)), |_| true);
        if was_asking || is_finished {
            self.store_and_publish(id);
        }
    }

    pub(super) fn ask_take_back(
        &mut self,
        name: &str,
        id: TableId,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.take_overdue_steps(id, now);
        let table = &self.tables[&id];
        let seat = table.seat_of(name).ok_or(Refusal::NotSeated)?;
        table.without_last_move(seat)?;
        if table.has_a_computer() {
            return self.take_back(seat, id, now);
        }
        if self.has_an_older_player(id) {
            return Err(Refusal::NotUnderstood);
        }
        self.table(id).record.take_back = Some(seat);
        self.store_and_publish(id);
        Ok(())
    }

    pub(super) fn answer_take_back(
        &mut self,
        name: &str,
        id: TableId,
        agree: bool,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.take_overdue_steps(id, now);
        let table = self.table(id);
        let seat = table.seat_of(name).ok_or(Refusal::NotSeated)?;
        let asker =
            table.record.take_back.take_if(|asker| *asker != seat).ok_or(Refusal::NoTakeBack)?;
        if agree {
            return self.take_back(asker, id, now);
        }
        self.store_and_publish(id);
        Ok(())
    }

    /// Sends the shorter game as a new round, which every client can follow.
    fn take_back(&mut self, seat: usize, id: TableId, now: Instant) -> Result<(), Refusal> {
        let steps = self.table(id).take_back(seat, now)?;
        self.changes.push(Change::ForgetSteps(id));
        self.changes.extend(steps.into_iter().map(|step| Change::Step(id, step)));
        self.announce_round(id, now);
        Ok(())
    }

    fn has_an_older_player(&self, id: TableId) -> bool {
        let mut people = self.tables[&id].players().filter_map(|seat| self.people.get(&seat.name));
        people.any(Person::has_an_older_client)
    }

    fn announce_round(&mut self, id: TableId, now: Instant) {
        self.send_table_to_all(id, now);
        self.store_and_publish(id);
        self.tell_the_computer_of_a_round(id, now);
    }

    pub(super) fn tell_the_computer_of_a_round(&mut self, id: TableId, now: Instant) {
        let table = &self.tables[&id];
        let levels: Vec<_> = table.record.seats.iter().map(|it| computer_level(&it.name)).collect();
        let seats = (0..levels.len()).filter(|&seat| levels[seat].is_some());
        let recaps: Vec<_> =
            seats.filter_map(|seat| Some((seat, table.recap(Some(seat), now)?))).collect();
        if !recaps.is_empty() {
            let order = Order::Begin { table: id, round: table.record.round, levels, recaps };
            self.deliveries.push(Delivery::ToComputer(order));
        }
    }
}
