//! One table: its seats, its watchers and its round.

use std::time::Instant;

use axum::extract::ws::Utf8Bytes;
use teahouse_rules::siguo::Layout;

use super::chat::Chat;
use super::round::Round;
use crate::games::{Deal, Game, Play, Recap, RoundTime, Step};
use crate::protocol::{Details, Listing, Phase, Refusal, Seat, ServerMessage, Snapshot, TableId};
use crate::server::admission::Origin;
use crate::server::broadcaster::encode;
use crate::server::store::TableRecord;

pub struct ServerTable {
    pub record: TableRecord,
    /// Only those who are connected.
    pub watchers: Vec<String>,
    pub chat: Chat,
    /// Where it was opened from, unless that was before a restart.
    pub origin: Option<Origin>,
    /// The listing that was last sent to the room.
    pub listed: Utf8Bytes,
    /// The details that were last sent to the table.
    detailed: Utf8Bytes,
    round: Option<Round>,
}

impl ServerTable {
    pub fn new(id: TableId, game: Game, origin: Option<Origin>) -> Self {
        let record = TableRecord {
            id,
            game,
            seats: Vec::new(),
            round: 0,
            deal: None,
            key: None,
            take_back: None,
            taken_back: false,
        };
        let (watchers, chat, listed, detailed) = Default::default();
        Self { record, watchers, chat, origin, listed, detailed, round: None }
    }

    pub fn restore(record: TableRecord, steps: &[Step], now: Instant) -> Result<Self, Refusal> {
        if record.deal.as_ref().is_some_and(|deal| !deal.fits(record.seats.len())) {
            return Err(Refusal::illegal("its deal does not fit its seats"));
        }
        let mut table = Self::new(record.id, record.game, None);
        table.record = record;
        table.record.seats.iter_mut().for_each(|seat| seat.connected = seat.is_computer());
        Seat::fill_in_places(&mut table.record.seats);
        table.replay(steps, now)?;
        let is_timed = matches!(
            table.record.game,
            Game::Junqi { clock: Some(_), .. }
                | Game::Junqi { move_seconds: Some(_), .. }
                | Game::Siguo { .. }
        );
        if let Some(round) = table.round.as_mut().filter(|_| is_timed) {
            round.held_at = Some(round.time.at(now));
        }
        table.update_listing();
        Ok(table)
    }

    /// Makes the round anew from its deal and some steps. Its time goes on from the last of them.
    fn replay(&mut self, steps: &[Step], now: Instant) -> Result<(), Refusal> {
        let time = RoundTime::new(now, steps.last().map_or(0, |step| step.at));
        self.round = self.record.deal.clone().map(|deal| Round::new(deal, time));
        steps.iter().try_for_each(|step| self.apply(step))
    }

    pub fn phase(&self) -> Phase {
        Phase::of(self.round.as_ref().map(|round| round.referee.is_over()))
    }

    pub fn seat_of(&self, name: &str) -> Option<usize> {
        Seat::find(&self.record.seats, name)
    }

    /// The seats whose players have not left.
    pub fn players(&self) -> impl Iterator<Item = &Seat> {
        self.record.seats.iter().filter(|seat| !seat.left)
    }

    /// The names of the players and the watchers.
    pub fn members(&self) -> impl Iterator<Item = &String> {
        self.players().map(|seat| &seat.name).chain(&self.watchers)
    }

    pub fn is_playing(&self, name: &str) -> bool {
        let seat = self.seat_of(name).zip(self.round.as_ref());
        seat.is_some_and(|(seat, round)| round.referee.is_playing(seat))
    }

    pub fn has_a_computer(&self) -> bool {
        self.players().any(Seat::is_computer)
    }

    /// The first place that a newcomer can take.
    pub fn free_place(&self) -> Option<usize> {
        (0..self.record.game.capacity()).find(|&place| self.check_free(place).is_ok())
    }

    pub fn check_free(&self, place: usize) -> Result<(), Refusal> {
        let exists = self.round.is_none() && place < self.record.game.capacity();
        let is_free = exists && self.players().all(|seat| seat.place != place);
        is_free.then_some(()).ok_or(Refusal::PlaceTaken)
    }

    /// Takes a player or a watcher off the table.
    pub fn remove(&mut self, name: &str) {
        self.watchers.retain(|watcher| watcher != name);
        match self.seat_of(name) {
            Some(seat) if self.round.is_none() => drop(self.record.seats.remove(seat)),
            Some(seat) => {
                let seat = &mut self.record.seats[seat];
                (seat.connected, seat.left, seat.rematch) = (false, true, false);
            }
            None => {}
        }
    }

    /// Whether every seat is taken and ready, or the last vote is cast.
    pub fn wants_a_round(&self) -> bool {
        match self.phase() {
            Phase::Waiting => self.free_place().is_none() && self.players().all(|seat| seat.ready),
            Phase::Playing => false,
            Phase::Finished => self.players().all(|seat| seat.rematch || seat.is_computer()),
        }
    }

    /// Deals to those who remain, or goes back to waiting if they are too few.
    pub fn next_round(&mut self, with_move_timer: bool, now: Instant) {
        let record = &mut self.record;
        record.seats.retain(|seat| !seat.left);
        record.seats.sort_by_key(|seat| seat.place);
        let players = record.seats.len();
        let game = if with_move_timer { record.game } else { record.game.with_move_seconds(None) };
        record.deal =
            Deal::new(game, rand::random(), players).filter(|_| players >= game.fewest_players());
        record.seats.iter_mut().for_each(|seat| seat.rematch = false);
        if record.deal.is_none() {
            record.seats.iter_mut().for_each(|seat| seat.wins = 0);
        }
        if let [alone] = &mut record.seats[..] {
            alone.place = 0;
        }
        record.round += u32::from(record.deal.is_some());
        record.taken_back = false;
        self.round = record.deal.clone().map(|deal| Round::new(deal, RoundTime::new(now, 0)));
    }

    pub fn count_wins(&mut self) {
        for (number, seat) in self.record.seats.iter_mut().enumerate() {
            seat.wins +=
                u32::from(self.round.as_ref().is_some_and(|it| it.referee.has_won(number)));
        }
    }

    pub fn without_last_move(&self, seat: usize) -> Result<&[Step], Refusal> {
        let round = self.round.as_ref().ok_or(Refusal::NotStarted)?;
        round.referee.without_last_move(seat).ok_or(Refusal::NoTakeBack)
    }

    /// Goes back to before a seat's last move, and returns the steps that remain.
    pub fn take_back(&mut self, seat: usize, now: Instant) -> Result<Vec<Step>, Refusal> {
        let steps = self.without_last_move(seat)?.to_vec();
        self.replay(&steps, now)?;
        self.record.round += 1;
        self.record.taken_back = true;
        Ok(steps)
    }

    /// Excuses a stall of the server, and returns the round's time if that has been set back.
    pub fn excuse(&mut self, since: Instant, now: Instant) -> Option<u64> {
        let Round { referee, time, .. } = self.round.as_mut().filter(|it| !it.referee.is_over())?;
        let elapsed = referee.excuse(time.at(since), time.at(now));
        (elapsed < time.at(now)).then(|| {
            *time = RoundTime::new(now, elapsed);
            elapsed
        })
    }

    /// Sets the time back while a player has not returned from a restart, and then returns it.
    pub fn hold_clocks(&mut self, now: Instant) -> Option<u64> {
        let are_all_back = self.players().all(|it| it.connected || !self.is_playing(&it.name));
        let round = self.round.as_mut().filter(|it| !it.referee.is_over())?;
        let held_at = round.held_at?;
        round.time = RoundTime::new(now, held_at);
        round.held_at.take_if(|_| are_all_back);
        Some(held_at)
    }

    pub fn judge(&self, seat: usize, play: Play, now: Instant) -> Result<Option<Step>, Refusal> {
        self.round.as_ref().ok_or(Refusal::NotStarted)?.judge(seat, play, now)
    }

    pub fn is_laying_out(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.referee.is_laying_out())
    }

    /// Puts a layout that the referee has accepted into the deal.
    pub fn set_layout(&mut self, seat: usize, layout: Layout) {
        if let (Some(deal), Some(round)) = (&mut self.record.deal, &mut self.round) {
            deal.set_layout(seat, layout);
            round.referee.set_layout(seat, layout);
        }
    }

    pub fn overdue(&self, now: Instant) -> Option<Step> {
        let Round { referee, time, .. } = self.round.as_ref()?;
        referee.overdue(time.at(now))
    }

    pub fn after_restart(&self, now: Instant) -> Option<Step> {
        let Round { referee, time, .. } = self.round.as_ref()?;
        referee.after_restart(time.at(now))
    }

    pub fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::NotStarted)?;
        round.held_at = round.held_at.map(|held_at| held_at.max(step.at));
        round.referee.apply(step)
    }

    pub fn listing(&self) -> Listing {
        Listing {
            id: self.record.id,
            game: self.record.game,
            players: self.players().map(|seat| seat.name.clone()).collect(),
            watchers: self.watchers.clone(),
            phase: self.phase(),
            locked: self.record.key.is_some(),
        }
    }

    /// The listing, if it has changed since the last call.
    pub fn update_listing(&mut self) -> Option<Utf8Bytes> {
        let listing = ServerMessage::Listing(self.listing());
        update(&mut self.listed, &listing)
    }

    /// The details, if they have changed since the last call.
    pub fn update_details(&mut self) -> Option<Utf8Bytes> {
        let details = ServerMessage::Details(self.details());
        update(&mut self.detailed, &details)
    }

    pub fn recap(&self, viewer: Option<usize>, now: Instant) -> Option<Recap> {
        self.round.as_ref().map(|round| round.recap(viewer, now))
    }

    /// The whole table for one viewer, and the messages that have to follow it.
    pub fn snapshot(&self, viewer: Option<usize>, now: Instant) -> (ServerMessage, Vec<Utf8Bytes>) {
        let TableRecord { id, game, round, taken_back, .. } = self.record;
        let (details, recap, history) =
            (self.details(), self.recap(viewer, now), self.chat.history());
        let snapshot = Snapshot { id, game, details, round, taken_back, recap, history };
        let parts = self.round.as_ref().map(|round| round.referee.after_recap(round.time.at(now)));
        (ServerMessage::Table(Box::new(snapshot)), parts.unwrap_or_default())
    }

    fn details(&self) -> Details {
        let TableRecord { seats, key, take_back, .. } = &self.record;
        Details {
            seats: seats.clone(),
            watchers: self.watchers.clone(),
            key: key.clone(),
            take_back: *take_back,
        }
    }
}

fn update(last: &mut Utf8Bytes, message: &ServerMessage) -> Option<Utf8Bytes> {
    (std::mem::replace(last, encode(message)) != *last).then(|| last.clone())
}
