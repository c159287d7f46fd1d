//! The computer in a puzzle race. It finds a short solution at once, and its level is its pace.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use teahouse_rules::puzzle::{self, Direction, Solver};

use super::player::{Budget, THOUGHT};
use crate::games::{Play, State};

/// The time for one slide, by level.
const SLIDE_MS: [u64; 5] = [1_400, 800, 500, 330, 200];

pub(super) struct Player {
    seat: usize,
    people: Vec<usize>,
    pace: Duration,
    plan: Option<VecDeque<Direction>>,
    last_slide: Option<Instant>,
}

impl Player {
    pub fn new(seat: usize, level: u8, levels: &[Option<u8>]) -> Option<Self> {
        let pace = Duration::from_millis(*SLIDE_MS.get(usize::from(level).checked_sub(1)?)?);
        let people = (0..levels.len()).filter(|&seat| levels[seat].is_none()).collect();
        Some(Self { seat, people, pace, plan: None, last_slide: None })
    }
}

impl super::player::Player for Player {
    fn act(&mut self, state: &State, now: Instant, budget: &mut Budget) -> Option<Play> {
        let State::Race(race) = state else { return None };
        let own = race.racers.get(self.seat).filter(|own| own.is_racing())?;
        // Nobody wants to wait for it.
        if !self.people.iter().any(|&seat| race.racers[seat].is_racing()) {
            return Some(Play::Resign);
        }
        if self.plan.is_none() {
            let unlimited = puzzle::Budget::unlimited();
            let solution = budget
                .think(THOUGHT, |stop| Solver::new(None).solve(&own.board, unlimited, stop))?;
            self.plan = Some(solution.moves.iter().copied().collect());
        }
        if now < self.last_slide.unwrap_or(race.starts_at) + self.pace {
            return None;
        }
        self.last_slide = Some(now);
        Some(Play::Slide(vec![self.plan.as_mut()?.pop_front()?].into()))
    }
}
