//! The computer at Tetris versus. Like a person's client, it runs its own game and sends its inputs.

use std::time::{Duration, Instant};

use teahouse_bots::tetris::{Level, Plan, choose};
use teahouse_rules::tetris::{self, Action, Button, RemoteRound};

use super::player::Budget;
use crate::games::{Play, State, Versus};

/// The time for one piece, by level.
const PIECE_MS: [u64; 5] = [2_400, 1_600, 1_100, 750, 500];
/// Shorter than for other games, because pieces come more often than moves.
const THOUGHT: Duration = Duration::from_millis(20);

pub(super) struct Player {
    me: tetris::Player,
    level: Level,
    number: u32,
    round: RemoteRound,
    /// How many of the round's inputs it has read.
    read: usize,
    /// The plan for the piece with this count.
    plan: Option<(u32, Plan)>,
    last_drop_ms: u64,
}

impl Player {
    pub fn new(seat: usize, level: u8, versus: &Versus) -> Option<Self> {
        Some(Self::for_round(*tetris::Player::BOTH.get(seat)?, Level::new(level)?, versus))
    }

    fn for_round(me: tetris::Player, level: Level, versus: &Versus) -> Self {
        let number = versus.round().number;
        let round = RemoteRound::new(&versus.start, number);
        Self { me, level, number, round, read: 0, plan: None, last_drop_ms: 0 }
    }

    /// The buttons to press now. The last stroke of a piece waits for the level's pace.
    fn stroke(&mut self, budget: &mut Budget) -> Option<Vec<Action>> {
        let game = self.round.game(self.me);
        if game.countdown_ms() > 0 || game.ending().is_some() {
            return None;
        }
        let pieces = game.stats().pieces;
        if self.plan.as_ref().is_none_or(|(planned, _)| *planned != pieces) {
            let plan = budget
                .think(THOUGHT, |stop| choose(game, self.level, self.number.into(), stop))??;
            self.plan = Some((pieces, plan));
        }
        let stroke = self.plan.as_ref()?.1.next_stroke(game);
        self.plan.take_if(|_| stroke.is_none());
        if stroke.as_ref()?.contains(&Action::Press(Button::HardDrop)) {
            if game.play_ms() < self.last_drop_ms + PIECE_MS[usize::from(self.level.number()) - 1] {
                return None;
            }
            self.last_drop_ms = game.play_ms();
        }
        stroke
    }

    /// Plays one of its own actions, and adds it to the batch if the rules allow it.
    fn play(&mut self, ms: u64, action: Action, batch: &mut Vec<(u64, Action)>) -> bool {
        let is_played = self.round.play(ms, self.me, &action).is_ok();
        batch.extend(is_played.then_some((ms, action)));
        is_played
    }
}

impl super::player::Player for Player {
    fn act(&mut self, state: &State, now: Instant, budget: &mut Budget) -> Option<Play> {
        let State::Versus(versus) = state else { return None };
        let present = versus.round();
        if present.number != self.number {
            *self = Self::for_round(self.me, self.level, versus);
        }
        let ms = now.checked_duration_since(present.starts_at)?.as_millis() as u64;
        for (at, by, action) in present.inputs[self.read..].iter().filter(|it| it.1 != self.me) {
            self.round.play(*at, *by, action).ok()?;
        }
        self.read = present.inputs.len();
        let mut inputs = Vec::new();
        self.play(ms, Action::Wait, &mut inputs);
        while let Some(rows) = self.round.owed(self.me)
            && self.play(ms, Action::Incoming(rows), &mut inputs)
        {}
        for action in self.stroke(budget).into_iter().flatten() {
            self.play(ms, action, &mut inputs);
        }
        for player in tetris::Player::BOTH {
            self.round.drain_events(player).for_each(drop);
        }
        (!inputs.is_empty()).then_some(Play::Tetris { round: self.number, inputs })
    }
}
