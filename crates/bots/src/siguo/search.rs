//! Looking ahead: expectimax over the results of fights, along the few best moves of each seat.

use super::flags::FlagDanger;
use super::moves::{Move, for_each_result, moves};
use super::position::{Context, Position};
use super::threats::threats;

/// The score of a game that is won.
const WIN: f32 = 5000.0;
/// How many of each seat's moves are followed.
const WIDTH: usize = 2;

/// The search was told to stop, or has done all the work that it may.
pub struct Stopped;

pub struct Search<'a> {
    pub stop: &'a dyn Fn() -> bool,
    /// How many positions it has judged, and how many it may.
    pub nodes: u64,
    pub max_nodes: u64,
}

/// What a move leads to.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// The chance that the seat can and would make it.
    pub chance: f32,
    /// Our score if it does.
    pub score: f32,
}

impl Search<'_> {
    /// Judges the positions straight after a move.
    pub fn glance(
        &mut self,
        position: &Position,
        context: &mut Context,
        flags: &FlagDanger,
        step: Move,
        is_certain: bool,
    ) -> Prospect {
        let (mut chance, mut sum) = (0.0, 0.0);
        for_each_result(position, context, step, is_certain, |next, share, context| {
            chance += share;
            sum += share * self.judge(next, context, flags);
        });
        Prospect { chance, score: sum / chance.max(f32::MIN_POSITIVE) }
    }

    /// Follows a move for `turns` more turns.
    pub fn follow(
        &mut self,
        position: &Position,
        context: &mut Context,
        step: Move,
        is_certain: bool,
        turns: u32,
    ) -> Result<f32, Stopped> {
        let (mut chance, mut sum) = (0.0, Ok(0.0));
        for_each_result(position, context, step, is_certain, |next, share, context| {
            if let Ok(so_far) = sum {
                chance += share;
                sum = self.score(next, context, turns).map(|score| so_far + share * score);
            }
        });
        Ok(sum? / chance.max(f32::MIN_POSITIVE))
    }

    fn judge(&mut self, position: &Position, context: &Context, flags: &FlagDanger) -> f32 {
        self.nodes += 1;
        if position.is_over(context) {
            return result(position, context);
        }
        let lead = position.gained + threats(position, context) + flags.score(position, context);
        // No lead is as good as a win.
        lead / (1.0 + (lead / WIN).powi(2)).sqrt()
    }

    /// Our score after `turns` turns, which is at least 1.
    fn score(
        &mut self,
        position: &Position,
        context: &mut Context,
        turns: u32,
    ) -> Result<f32, Stopped> {
        if position.is_over(context) {
            // A win is better for coming sooner, and a loss for coming later.
            return Ok(result(position, context) * (1.0 + 0.02 * turns as f32));
        }
        if self.nodes >= self.max_nodes || (self.stop)() {
            return Err(Stopped);
        }
        let flags = FlagDanger::new(position, context);
        let sign = context.sign(position.to_move);
        let mut options = Vec::new();
        for step in moves(position, context) {
            let prospect = self.glance(position, context, &flags, step, false);
            options.extend((prospect.chance > 0.02).then_some((step, prospect)));
        }
        let best_first = |a: &(Move, Prospect), b: &(Move, Prospect)| {
            (sign * b.1.score).total_cmp(&(sign * a.1.score))
        };
        options.sort_by(best_first);
        if turns > 1 {
            keep_the_best(&mut options);
            for (step, prospect) in &mut options {
                prospect.score = self.follow(position, context, *step, false, turns - 1)?;
            }
            options.sort_by(best_first);
        }
        if options.is_empty() {
            let mut next = position.clone();
            next.pass_turn();
            return if turns > 1 {
                self.score(&next, context, turns - 1)
            } else {
                Ok(self.judge(&next, context, &flags))
            };
        }
        // The seat makes the best move that it can and would.
        let (mut sum, mut undecided) = (0.0, 1.0);
        for (_, Prospect { chance, score }) in &options {
            sum += undecided * chance.min(1.0) * score;
            undecided *= 1.0 - chance.min(1.0);
        }
        Ok(sum + undecided * options[options.len() - 1].1.score)
    }
}

/// The score of a game that is over, in which the seat to move is one of the winners.
fn result(position: &Position, context: &Context) -> f32 {
    WIN * context.sign(position.to_move)
}

/// Keeps enough of the first moves that the seat is likely to have [`WIDTH`] of them.
fn keep_the_best(options: &mut Vec<(Move, Prospect)>) {
    options.truncate(WIDTH + 2);
    let mut likely = 0.0;
    options.retain(|(_, prospect)| {
        let is_needed = likely < WIDTH as f32 - 0.25;
        likely += prospect.chance;
        is_needed
    });
}
