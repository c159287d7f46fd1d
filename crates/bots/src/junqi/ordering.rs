//! Which move to try first.

use teahouse_rules::junqi::{FightResult, Point};

use super::action::Move;
use super::evaluator::price;
use super::path::MAX_PLIES;
use super::position::Position;

/// History scores stay within this, below every special case.
const HISTORY_RANGE: i32 = 1 << 12;
const KILLER: i32 = 2 * HISTORY_RANGE;
const CAPTURE: i32 = 4 * HISTORY_RANGE;

/// One stack of moves for all nodes on the path, each node's above its parent's. The killer and
/// history tables remember which quiet moves have refuted others.
pub struct Ordering {
    stack: Vec<(i32, Move)>,
    killers: [Move; MAX_PLIES],
    history: Vec<[[i16; Point::COUNT]; 2]>,
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            stack: Vec::with_capacity(1024),
            killers: [Move::default(); MAX_PLIES],
            history: vec![[[0; Point::COUNT]; 2]; Point::COUNT],
        }
    }

    /// Where the next node's moves will start.
    pub fn mark(&self) -> usize {
        self.stack.len()
    }

    pub fn truncate(&mut self, mark: usize) {
        self.stack.truncate(mark);
    }

    pub fn push(&mut self, position: &Position, step: Move, ply: usize, first: Option<Move>) {
        let priority = match (position.kind_at(step.from()), position.kind_at(step.to())) {
            _ if first == Some(step) => i32::MAX,
            (Some(attacker), Some(defender)) => match attacker.attack(defender) {
                FightResult::DefenderFell => CAPTURE + 8 * price(defender) - attacker as i32,
                FightResult::BothFell => CAPTURE + 8 * (price(defender) - price(attacker)),
                _ => -CAPTURE,
            },
            (None, _) => -HISTORY_RANGE,
            _ if self.killers[ply] == step => KILLER,
            _ => self.history[step.from()][position.mover as usize][step.to()].into(),
        };
        self.stack.push((priority, step));
    }

    /// Takes the most promising of the moves above `mark`. Most nodes need only a few, so this is
    /// quicker than sorting.
    pub fn pop(&mut self, mark: usize) -> Option<Move> {
        let best = (mark..self.stack.len()).max_by_key(|&index| self.stack[index].0)?;
        Some(self.stack.swap_remove(best).1)
    }

    /// Notes whether a quiet move refuted the move before it.
    pub fn learn(
        &mut self,
        position: &Position,
        step: Move,
        ply: usize,
        depth: i32,
        refuted: bool,
    ) {
        let mut change = (depth * depth * 16).min(HISTORY_RANGE / 2);
        if refuted {
            self.killers[ply] = step;
        } else {
            change /= -8;
        }
        let entry = &mut self.history[step.from()][position.mover as usize][step.to()];
        *entry += (change - i32::from(*entry) * change.abs() / HISTORY_RANGE) as i16;
    }
}

/// How many plies less a quiet move gets, when it comes late in the order.
pub fn reduction(depth: i32, tried: i32) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    (1 + (depth.ilog2() * tried.ilog2() / 4) as i32).min(depth - 2)
}
