//! The mirror of one's own table.

use std::collections::VecDeque;

use web_time::Instant;

use super::Line;
use crate::games::{Game, RoundTime, State};
use crate::protocol::{Details, Phase, Seat, ServerMessage, Snapshot, TableId};

/// A table as its players and watchers see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    /// Its number.
    pub id: TableId,
    /// What is played here.
    pub game: Game,
    /// The taken seats. The first that a person holds is the host's.
    pub seats: Vec<Seat>,
    /// Which of them is one's own. `None` for a watcher.
    pub own_seat: Option<usize>,
    /// The last 500 lines said here, oldest first.
    pub chat: VecDeque<Line>,
    /// How many rounds have started. A rematch is a new one.
    pub round: u32,
    /// The latest round. `None` while the table waits for players.
    pub state: Option<State>,
    /// Who is watching. Only [`Client::enter`](crate::Client::enter) keeps this and the next two
    /// up to date.
    pub watchers: Vec<String>,
    /// The key for an [`Invitation`](crate::Invitation), while the table is locked.
    pub key: Option<String>,
    /// The seat that asks to take a move back.
    pub take_back: Option<usize>,
    /// This round is the last one again, with a move taken back.
    pub taken_back: bool,
}

impl Table {
    /// How far the game is.
    pub fn phase(&self) -> Phase {
        Phase::of(self.state.as_ref().map(State::is_over))
    }

    pub(super) fn new(snapshot: Snapshot, name: &str, at: Instant, earlier: Option<Self>) -> Self {
        let Snapshot { id, game, details, round, taken_back, recap, history } = snapshot;
        let (seats, own_seat, chat, state, watchers, key, take_back) = Default::default();
        let mut table = Self {
            id,
            game,
            seats,
            own_seat,
            chat,
            round,
            state,
            watchers,
            key,
            take_back,
            taken_back,
        };
        table.apply_message(ServerMessage::Details(details), name);
        if let Some(recap) = recap {
            table.state = Some(State::new(recap.opening, RoundTime::new(at, recap.elapsed)));
            recap
                .steps
                .into_iter()
                .for_each(|step| table.apply_message(ServerMessage::Step(step), name));
        }
        if let Some(earlier) = earlier.filter(|earlier| earlier.id == id) {
            table.chat = earlier.chat;
            if let (Some(state), Some(earlier_state)) = (&mut table.state, earlier.state)
                && (earlier.round, earlier.own_seat) == (round, table.own_seat)
            {
                state.keep_local_state(earlier_state);
            }
        }
        history.into_iter().for_each(|said| table.apply_message(said, name));
        table
    }

    /// Applies a message that has just arrived. Unlike a step of a recap, it also shows the
    /// server's time.
    pub(super) fn handle_message(&mut self, message: ServerMessage, name: &str, received: Instant) {
        match (&message, &mut self.state) {
            (ServerMessage::Step(step), Some(state)) => state.sync_clock(step, received),
            (ServerMessage::Clock { elapsed }, Some(state)) => {
                state.set_time(RoundTime::new(received, *elapsed));
            }
            _ => {}
        }
        self.apply_message(message, name);
    }

    fn apply_message(&mut self, message: ServerMessage, name: &str) {
        match (message, &mut self.state) {
            (ServerMessage::Said(said), _) => Line::said(said).add_to(&mut self.chat),
            (ServerMessage::Seats { seats }, _) => self.set_seats(seats, name),
            (ServerMessage::Details(Details { seats, watchers, key, take_back }), _) => {
                (self.watchers, self.key, self.take_back) = (watchers, key, take_back);
                self.set_seats(seats, name);
            }
            // Only a broken server sends a step that does not fit, and it changes nothing.
            (ServerMessage::Step(step), Some(state)) => drop(state.apply(&step)),
            _ => {}
        }
    }

    fn set_seats(&mut self, mut seats: Vec<Seat>, name: &str) {
        Seat::fill_in_places(&mut seats);
        self.own_seat = Seat::find(&seats, name);
        self.seats = seats;
    }

    pub(super) fn reconcile(&mut self, answered: bool) {
        if let (Some(state), Some(seat)) = (&mut self.state, self.own_seat) {
            state.reconcile(seat, answered);
        }
    }

    pub(super) fn finished_round(&self) -> Option<(TableId, u32)> {
        (self.phase() == Phase::Finished).then_some((self.id, self.round))
    }
}
