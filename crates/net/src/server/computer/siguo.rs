//! The computer at hidden and four-player Junqi.

use std::time::Instant;

use teahouse_bots::siguo::{Level, Opponent, accepts_draw, random_layout};
use teahouse_rules::siguo::{Seat, View};

use super::player::{ANSWER_PAUSE, Budget, THOUGHT};
use crate::games::{Play, Siguo, State};

pub(super) struct Player {
    seat: Seat,
    opponent: Opponent,
    has_laid_out: bool,
    turn: Option<Turn>,
}

/// What it has done in the present position.
struct Turn {
    actions: usize,
    began: Instant,
    has_moved: bool,
    offered_at: Option<Instant>,
    /// The seat whose open offer of a draw it has answered.
    answered: Option<Seat>,
}

impl Player {
    pub fn new(seat: usize, level: u8, seed: u64, siguo: &Siguo) -> Option<Self> {
        let seat = *siguo.variant.seats().get(seat)?;
        let opponent = Opponent::new(Level::new(level)?, seed);
        Some(Self { seat, opponent, has_laid_out: siguo.laid_out.contains(&seat), turn: None })
    }

    fn lay_out(&mut self, budget: &mut Budget) -> Option<Play> {
        // Its moves could betray the seed that they come from, so the layout has its own.
        let layout = budget.think(THOUGHT, |_| random_layout(rand::random()))?;
        self.has_laid_out = true;
        Some(Play::LayOut(layout))
    }

    fn play(
        &mut self,
        view: &View,
        votes: &[Seat],
        now: Instant,
        budget: &mut Budget,
    ) -> Option<Play> {
        let actions = view.history().len();
        self.turn.take_if(|turn| turn.actions != actions);
        let turn = self.turn.get_or_insert(Turn {
            actions,
            began: now,
            has_moved: false,
            offered_at: None,
            answered: None,
        });
        let offerer = votes.first().copied();
        turn.answered.take_if(|_| offerer.is_none());
        if offerer != turn.answered && !votes.contains(&self.seat) {
            if now < *turn.offered_at.get_or_insert(now) + ANSWER_PAUSE {
                return None;
            }
            let accepts = budget.think(THOUGHT, |_| accepts_draw(view))?;
            (turn.answered, turn.offered_at) = (offerer, None);
            return Some(if accepts { Play::AcceptDraw } else { Play::DeclineDraw });
        }
        // It waits as long as it would at home, so that a person can follow the game.
        let is_due = now >= turn.began + self.opponent.level.thinking_time();
        if view.to_move() != self.seat || turn.has_moved || !is_due {
            return None;
        }
        let choice = budget.think(THOUGHT, |stop| self.opponent.choose(view, stop))??;
        turn.has_moved = true;
        Some(Play::Siguo(choice.action))
    }
}

impl super::player::Player for Player {
    fn act(&mut self, state: &State, now: Instant, budget: &mut Budget) -> Option<Play> {
        let State::Siguo(siguo) = state else { return None };
        match &siguo.view {
            None if !self.has_laid_out => self.lay_out(budget),
            Some(view) if view.is_in_play(self.seat) => {
                self.play(view, &siguo.draw_votes, now, budget)
            }
            _ => None,
        }
    }
}
