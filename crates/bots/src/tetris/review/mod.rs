//! The review of a solo game: the placements that cost the most, and what the bot would have done.

mod judge;
mod turns;

use teahouse_rules::tetris::{Action, Ending, Mode, Setup, Start};

use self::turns::{Turn, Turns};
use super::Plan;

/// A smaller difference is a matter of style.
const LEAST_COST: f32 = 2.0;
const MOST_SHOWN: usize = 5;
/// A mistake that is left unmended counts again, so those this close to a costlier one are hidden.
const NEARBY_PIECES: u32 = 2;
/// Enough to fill the list, whatever is hidden.
const MOST_KEPT: usize = MOST_SHOWN * (2 * NEARBY_PIECES as usize + 1) + LAST_PIECES as usize;
/// So close to the goal, the shape of the stack no longer matters.
const LAST_PIECES: u32 = 3;
/// The most actions and timers that one step replays while it looks for a lock.
const PLAYS_PER_STEP: usize = 200;

/// The search for a game's costliest placements, made a step at a time.
///
/// ```
/// use teahouse_bots::tetris::Review;
/// use teahouse_rules::tetris::{Action, Button, Game, Mode, Start};
///
/// // Six pieces, dropped on top of each other.
/// let drops = (2..8).map(|second| (1000 * second, Action::Press(Button::HardDrop))).collect();
/// let mut review = Review::new(Start::new(Mode::Sprint, 7), drops).expect("Sprint is reviewed");
/// while review.step() {}
///
/// let worst = review.mistakes()[0];
/// let retry = Game::new(Start::new(Mode::Practice(Box::new(worst.setup.clone())), 1));
/// assert!(retry.routes().iter().any(|route| route.covers(worst.better.placement())));
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    turns: Turns,
    action_count: usize,
    /// The costliest first.
    found: Vec<Mistake>,
}

/// A placement that the bot would have made otherwise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which piece of the game it was, counted from 1.
    pub number: u32,
    /// The position before it, to show or to play in [`Mode::Practice`].
    pub setup: Setup,
    /// The player's move.
    pub played: Plan,
    /// The bot's move.
    pub better: Plan,
    /// How much worse the bot finds the player's move, roughly in rows of attack. It is at least
    /// 2, and near 100 for a move that tops out needlessly.
    pub cost: f32,
}

impl Review {
    /// A review of this start and these timed actions, or `None` in Practice, a drill or versus.
    ///
    /// It reads as far as the last action, so end with [`Action::Wait`] if pieces locked later.
    /// Actions that the rules refuse are skipped.
    pub fn new(start: Start, actions: Vec<(u64, Action)>) -> Option<Self> {
        if matches!(start.mode, Mode::Practice(_) | Mode::Drill(_) | Mode::Versus) {
            return None;
        }
        Some(Self {
            action_count: actions.len(),
            turns: Turns::new(start, actions),
            found: Vec::new(),
        })
    }

    /// Judges one placement at most, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        for _ in 0..PLAYS_PER_STEP {
            if let Some(turn) = self.turns.play_next() {
                self.judge(turn);
                break;
            }
        }
        self.turns.actions_left() > 0
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.turns.actions_left() as f32 / self.action_count.max(1) as f32
    }

    /// The costliest placements so far, five at most, the costliest first.
    pub fn mistakes(&self) -> Vec<&Mistake> {
        let game = &self.turns.game;
        let last_that_matters = match game.ending() {
            Some(Ending::GoalReached | Ending::TimeUp) => {
                game.stats().pieces.saturating_sub(LAST_PIECES)
            }
            _ => u32::MAX,
        };
        let mut shown: Vec<&Mistake> = Vec::new();
        for mistake in self.found.iter().filter(|it| it.number <= last_that_matters) {
            if shown.iter().all(|it| it.number.abs_diff(mistake.number) > NEARBY_PIECES) {
                shown.push(mistake);
            }
        }
        shown.truncate(MOST_SHOWN);
        shown
    }

    fn judge(&mut self, Turn { before, played, number }: Turn) {
        let mode = &self.turns.game.start().mode;
        if let Some((better, cost)) = judge::compare(&before.position, &played, mode)
            && cost >= LEAST_COST
        {
            let mistake = Mistake { number, setup: before.setup, played, better, cost };
            self.found.insert(self.found.partition_point(|it| it.cost >= cost), mistake);
            self.found.truncate(MOST_KEPT);
        }
    }
}
