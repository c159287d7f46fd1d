//! The computer at flip Junqi.

use std::time::Instant;

use teahouse_bots::junqi::{Level, accepts_draw, choose};
use teahouse_rules::junqi::Seat;

use super::player::{ANSWER_PAUSE, Budget, THOUGHT};
use crate::games::{Play, State};

pub(super) struct Player {
    seat: Seat,
    level: Level,
    seed: u64,
    turn: Option<Turn>,
}

/// What it has done in the present position.
struct Turn {
    plies: usize,
    began: Instant,
    has_moved: bool,
    offered_at: Option<Instant>,
    has_answered: bool,
}

impl Player {
    pub fn new(seat: usize, level: u8) -> Option<Self> {
        Some(Self {
            seat: *Seat::ALL.get(seat)?,
            level: Level::new(level)?,
            seed: rand::random(),
            turn: None,
        })
    }
}

impl super::player::Player for Player {
    fn act(&mut self, state: &State, now: Instant, budget: &mut Budget) -> Option<Play> {
        let State::Junqi(junqi) = state else { return None };
        let plies = junqi.outcomes.len();
        self.turn.take_if(|turn| turn.plies != plies);
        let turn = self.turn.get_or_insert(Turn {
            plies,
            began: now,
            has_moved: false,
            offered_at: None,
            has_answered: false,
        });
        if junqi.draw_offer == Some(self.seat.other()) && !turn.has_answered {
            if now < *turn.offered_at.get_or_insert(now) + ANSWER_PAUSE {
                return None;
            }
            let accepts = budget.think(THOUGHT, |_| accepts_draw(&junqi.view, self.seat))?;
            turn.has_answered = true;
            return Some(if accepts { Play::AcceptDraw } else { Play::DeclineDraw });
        }
        // It waits as long as it would at home, so that a person can follow the game.
        let is_due = now >= turn.began + self.level.thinking_time();
        if junqi.view.to_move() != self.seat || turn.has_moved || !is_due {
            return None;
        }
        let choice =
            budget.think(THOUGHT, |stop| choose(&junqi.view, self.level, self.seed, stop))??;
        turn.has_moved = true;
        Some(Play::Junqi(choice.action))
    }
}
