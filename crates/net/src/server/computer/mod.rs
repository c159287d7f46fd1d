//! The computer as a player, on a thread of its own. It is told only what a watcher is told, and
//! its plays are judged like anybody's.

mod junqi;
mod player;
mod race;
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
    /// A round begins or goes on, with the computer's level in each seat that it holds.
    Begin {
        table: TableId,
        round: u32,
        levels: Vec<Option<u8>>,
        recap: Box<Recap>,
    },
    Step(TableId, Step),
    End(TableId),
}

struct Table {
    id: TableId,
    round: u32,
    state: State,
    players: Vec<(usize, Box<dyn Player>)>,
}

impl Table {
    fn new(id: TableId, round: u32, levels: &[Option<u8>], recap: Recap) -> Self {
        let mut state = State::new(recap.opening, RoundTime::new(Instant::now(), recap.elapsed));
        recap.steps.iter().for_each(|step| drop(state.apply(step)));
        let player = |seat, level| -> Option<Box<dyn Player>> {
            Some(match &state {
                State::Junqi(_) => Box::new(junqi::Player::new(seat, level)?),
                State::Race(_) => Box::new(race::Player::new(seat, level, levels)?),
                State::Versus(versus) => Box::new(versus::Player::new(seat, level, versus)?),
            })
        };
        let seats = levels.iter().enumerate();
        let players =
            seats.filter_map(|(seat, &level)| Some((seat, player(seat, level?)?))).collect();
        Self { id, round, state, players }
    }
}

/// Plays until the room has gone.
pub fn run(orders: &Receiver<Order>, to_room: &WeakSender<Queued>) {
    let mut tables = VecDeque::<Table>::new();
    let mut next_tick = Instant::now();
    let mut budget = Budget { rests_until: next_tick };
    loop {
        let wait = if tables.is_empty() { Duration::MAX } else { next_tick - Instant::now() };
        match orders.recv_timeout(wait) {
            Ok(order) => follow(order, &mut tables),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                next_tick = Instant::now() + TICK;
                // Another table is first each time, so that each gets its share of the budget.
                tables.rotate_left(1);
                for Table { id, round, state, players } in &mut tables {
                    for (seat, player) in players {
                        if let Some(play) = player.act(state, Instant::now(), &mut budget)
                            && let Some(to_room) = to_room.upgrade()
                        {
                            let input =
                                Input::Computer { table: *id, round: *round, seat: *seat, play };
                            let _ = to_room.blocking_send((input, None));
                        }
                    }
                }
            }
        }
    }
}

fn follow(order: Order, tables: &mut VecDeque<Table>) {
    match order {
        Order::Begin { table, round, levels, recap } => {
            tables.retain(|it| it.id != table);
            tables.push_back(Table::new(table, round, &levels, *recap));
        }
        Order::Step(id, step) => {
            tables.iter_mut().filter(|it| it.id == id).for_each(|it| drop(it.state.apply(&step)));
        }
        Order::End(id) => tables.retain(|it| it.id != id),
    }
    tables.retain(|table| !table.state.is_over());
}
