//! One table: its seats, its watchers and its round.

use std::time::Instant;

use axum::extract::ws::Utf8Bytes;

use super::chat::Chat;
use crate::games::{Deal, Game, Play, Referee, RoundTime, Step};
use crate::protocol::{Listing, Phase, Refusal, Seat, ServerMessage, Snapshot, TableId};
use crate::server::admission::Origin;
use crate::server::broadcaster::encode;
use crate::server::store::TableRecord;

pub const MIN_PLAYERS: usize = 2;

pub struct ServerTable {
    pub record: TableRecord,
    /// Only those who are connected.
    pub watchers: Vec<String>,
    pub chat: Chat,
    /// Where it was opened from, unless that was before a restart.
    pub origin: Option<Origin>,
    /// The listing that was last sent to the room.
    pub listed: Utf8Bytes,
    round: Option<Round>,
}

struct Round {
    referee: Box<dyn Referee>,
    time: RoundTime,
}

impl Round {
    fn new(deal: Deal, time: RoundTime) -> Self {
        Self { referee: deal.referee(time), time }
    }
}

impl ServerTable {
    pub fn new(id: TableId, game: Game, origin: Option<Origin>) -> Self {
        let record = TableRecord { id, game, seats: Vec::new(), round: 0, deal: None };
        let (watchers, chat, listed) = Default::default();
        Self { record, watchers, chat, origin, listed, round: None }
    }

    pub fn restore(record: TableRecord, steps: &[Step], now: Instant) -> Result<Self, Refusal> {
        let mut table = Self::new(record.id, record.game, None);
        let time = RoundTime::new(now, steps.last().map_or(0, |step| step.at));
        table.round = record.deal.clone().map(|deal| Round::new(deal, time));
        table.record = record;
        table.record.seats.iter_mut().for_each(|seat| seat.connected = false);
        steps.iter().try_for_each(|step| table.apply(step))?;
        table.update_listing();
        Ok(table)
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

    /// Takes a player or a watcher off the table.
    pub fn remove(&mut self, name: &str) {
        self.watchers.retain(|watcher| watcher != name);
        match self.seat_of(name) {
            Some(seat) if self.round.is_none() => drop(self.record.seats.remove(seat)),
            Some(seat) => {
                self.record.seats[seat] = Seat { connected: false, left: true, ..Seat::new(name) };
            }
            None => {}
        }
    }

    /// Whether the last seat has been taken, or the last vote cast.
    pub fn wants_a_round(&self) -> bool {
        match self.phase() {
            Phase::Waiting => self.record.seats.len() == self.record.game.capacity(),
            Phase::Playing => false,
            Phase::Finished => self.players().all(|seat| seat.rematch),
        }
    }

    /// Deals to those who remain, or goes back to waiting if they are too few.
    pub fn next_round(&mut self, now: Instant) {
        let record = &mut self.record;
        record.seats.retain(|seat| !seat.left);
        record.seats.iter_mut().for_each(|seat| seat.rematch = false);
        let players = record.seats.len();
        record.deal =
            (players >= MIN_PLAYERS).then(|| Deal::new(record.game, rand::random(), players));
        record.round += u32::from(record.deal.is_some());
        self.round = record.deal.clone().map(|deal| Round::new(deal, RoundTime::new(now, 0)));
    }

    /// The step that a play causes, or `None` if the referee ignores the play.
    pub fn judge(&self, name: &str, play: Play, now: Instant) -> Result<Option<Step>, Refusal> {
        let seat = self.seat_of(name).ok_or(Refusal::NotSeated)?;
        let Round { referee, time } = self.round.as_ref().ok_or(Refusal::NotStarted)?;
        if referee.ignores(&play) {
            return Ok(None);
        }
        if !referee.is_playing(seat) {
            return Err(Refusal::GameOver);
        }
        let at = time.at(now);
        Ok(Some(Step { at, seat, event: referee.judge(seat, play, at)? }))
    }

    pub fn overdue(&self, now: Instant) -> Option<Step> {
        let Round { referee, time } = self.round.as_ref()?;
        referee.overdue(time.at(now))
    }

    pub fn after_restart(&self, now: Instant) -> Option<Step> {
        let Round { referee, time } = self.round.as_ref()?;
        referee.after_restart(time.at(now))
    }

    pub fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        self.round.as_mut().ok_or(Refusal::NotStarted)?.referee.apply(step)
    }

    /// Brings `listed` up to date, and tells whether it changed.
    pub fn update_listing(&mut self) -> bool {
        let listing = encode(&ServerMessage::Listing(Listing {
            id: self.record.id,
            game: self.record.game,
            players: self.players().map(|seat| seat.name.clone()).collect(),
            watchers: self.watchers.clone(),
            phase: self.phase(),
        }));
        std::mem::replace(&mut self.listed, listing) != self.listed
    }

    pub fn snapshot(&self, now: Instant) -> ServerMessage {
        let TableRecord { id, game, round, .. } = self.record;
        let recap = self.round.as_ref().map(|round| round.referee.recap(round.time.at(now)));
        let (seats, history) = (self.record.seats.clone(), self.chat.history());
        ServerMessage::Table(Box::new(Snapshot { id, game, seats, round, recap, history }))
    }
}
