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

impl Seat {
    fn new(
        table: TableId,
        round: u32,
        number: usize,
        levels: &[Option<u8>],
        recap: Recap,
    ) -> Option<Self> {
        let mut state = State::new(recap.opening, RoundTime::new(Instant::now(), recap.elapsed));
        recap.steps.iter().for_each(|step| drop(state.apply(step)));
        let level = levels[number]?;
        let player: Box<dyn Player> = match &state {
            State::Junqi(_) => Box::new(junqi::Player::new(number, level)?),
            State::Race(_) => Box::new(race::Player::new(number, level, levels)?),
            State::Versus(versus) => Box::new(versus::Player::new(number, level, versus)?),
            State::Siguo(siguo) => {
                Box::new(siguo::Player::new(number, level, rand::random(), siguo)?)
            }
        };
        Some(Self { table, round, number, state, player })
    }
}

/// Plays until the room has gone.
pub fn run(orders: &Receiver<Order>, to_room: &WeakSender<Queued>) {
    let mut seats = VecDeque::<Seat>::new();
    let mut next_tick = Instant::now();
    let mut budget = Budget { rests_until: next_tick };
    loop {
        let wait = if seats.is_empty() { Duration::MAX } else { next_tick - Instant::now() };
        match orders.recv_timeout(wait) {
            Ok(order) => follow(order, &mut seats),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                next_tick = Instant::now() + TICK;
                // Another seat is first each time, so that each gets its share of the budget.
                seats.rotate_left(1);
                for Seat { table, round, number, state, player } in &mut seats {
                    if let Some(play) = player.act(state, Instant::now(), &mut budget)
                        && let Some(to_room) = to_room.upgrade()
                    {
                        let input =
                            Input::Computer { table: *table, round: *round, seat: *number, play };
                        let _ = to_room.blocking_send((input, None));
                    }
                }
            }
        }
    }
}

fn follow(order: Order, seats: &mut VecDeque<Seat>) {
    match order {
        Order::Begin { table, round, levels, recaps } => {
            seats.retain(|it| it.table != table);
            for (number, recap) in recaps {
                seats.extend(Seat::new(table, round, number, &levels, recap));
            }
        }
        Order::Step(id, step) => {
            seats.iter_mut().filter(|it| it.table == id).for_each(|it| drop(it.state.apply(&step)));
        }
        Order::End(id) => seats.retain(|it| it.table != id),
    }
    seats.retain(|seat| !seat.state.is_over());
}
