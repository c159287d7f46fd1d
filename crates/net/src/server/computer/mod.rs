//! The computer as a player, on a thread of its own. Each of its seats is told only what a person
//! there would be told, and its plays are judged like anybody's.

mod junqi;
mod player;
mod race;
mod siguo;
mod versus;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::sync::mpsc::WeakSender;

use self::player::{Budget, Player};
use super::input::{Input, Queued};
use crate::games::{Recap, RoundTime, State, Step};
use crate::protocol::TableId;

/// How often each seat gets to act.
const TICK: Duration = Duration::from_millis(40);

/// What the room tells the computer.
pub enum Order {
    /// A round begins or goes on, with the computer's level and recap for each seat that it holds.
    Begin {
        table: TableId,
        round: u32,
        levels: Vec<Option<u8>>,
        recaps: Vec<(usize, Recap)>,
    },
    Step(TableId, Step),
    End(TableId),
}

/// One seat that the computer holds, with the round as that seat sees it.
struct Seat {
    table: TableId,
    round: u32,
    number: usize,
    state: State,
    player: Box<dyn Player>,
}

/// All the seats that the computer holds.
pub struct Computer {
    seats: VecDeque<Seat>,
    budget: Budget,
    seeds: StdRng,
}

impl Computer {
    pub fn new(seed: u64) -> Self {
        let budget = Budget { rests_until: Instant::now() };
        Self { seats: VecDeque::new(), budget, seeds: StdRng::seed_from_u64(seed) }
    }

    pub fn follow(&mut self, order: Order) {
        match order {
            Order::Begin { table, round, levels, recaps } => {
                self.seats.retain(|it| it.table != table);
                for (number, Recap { opening, steps, elapsed }) in recaps {
                    let mut state = State::new(opening, RoundTime::new(Instant::now(), elapsed));
                    steps.iter().for_each(|step| drop(state.apply(step)));
                    if let Some(player) = player(&state, number, &levels, self.seeds.random()) {
                        self.seats.push_back(Seat { table, round, number, state, player });
                    }
                }
            }
            Order::Step(id, step) => {
                let seats = self.seats.iter_mut().filter(|it| it.table == id);
                seats.for_each(|it| drop(it.state.apply(&step)));
            }
            Order::End(id) => self.seats.retain(|it| it.table != id),
        }
        self.seats.retain(|seat| !seat.state.is_over());
    }

    /// Lets each seat act once.
    pub fn act(&mut self, clock: impl Fn() -> Instant, mut send: impl FnMut(Input)) {
        // Another seat is first each time, so that each gets its share of the budget.
        self.seats.rotate_left(self.seats.len().min(1));
        for Seat { table, round, number, state, player } in &mut self.seats {
            if let Some(play) = player.act(state, clock(), &mut self.budget) {
                send(Input::Computer { table: *table, round: *round, seat: *number, play });
            }
        }
    }
}

fn player(state: &State, seat: usize, levels: &[Option<u8>], seed: u64) -> Option<Box<dyn Player>> {
    let level = levels[seat]?;
    Some(match state {
        State::Junqi(_) => Box::new(junqi::Player::new(seat, level)?),
        State::Race(_) => Box::new(race::Player::new(seat, level, levels)?),
        State::Versus(versus) => Box::new(versus::Player::new(seat, level, versus)?),
        State::Siguo(siguo) => Box::new(siguo::Player::new(seat, level, seed, siguo)?),
    })
}

/// Plays until the room has gone.
pub fn run(orders: &Receiver<Order>, to_room: &WeakSender<Queued>) {
    let mut computer = Computer::new(rand::random());
    let mut next_tick = Instant::now();
    loop {
        let is_idle = computer.seats.is_empty();
        let wait = if is_idle { Duration::MAX } else { next_tick - Instant::now() };
        match orders.recv_timeout(wait) {
            Ok(order) => computer.follow(order),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                next_tick = Instant::now() + TICK;
                computer.act(Instant::now, |input| {
                    if let Some(to_room) = to_room.upgrade() {
                        let _ = to_room.blocking_send((input, None));
                    }
                });
            }
        }
    }
}
