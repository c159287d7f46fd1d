//! A replay, taken apart into its placements.

use std::iter::Peekable;
use std::{mem, vec};

use teahouse_rules::tetris::{Action, Event, Facing, Game, Lock, Placement, Setup, Start};

use crate::tetris::{Plan, Position};

/// One placement of a replay.
pub(super) struct Turn {
    pub(super) before: Before,
    pub(super) played: Plan,
    /// Which piece of the game it was, counted from 1.
    pub(super) number: u32,
}

/// What the player had as a piece appeared.
#[derive(Clone, Debug)]
pub(super) struct Before {
    pub(super) position: Position,
    pub(super) setup: Setup,
    held: bool,
}

impl Before {
    fn of(game: &Game) -> Self {
        Self { position: Position::of(game), setup: game.setup(), held: false }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Turns {
    pub(super) game: Game,
    actions: Peekable<vec::IntoIter<(u64, Action)>>,
    before: Before,
}

impl Turns {
    pub(super) fn new(start: Start, actions: Vec<(u64, Action)>) -> Self {
        let game = Game::new(start);
        Self { before: Before::of(&game), game, actions: actions.into_iter().peekable() }
    }

    pub(super) fn actions_left(&self) -> usize {
        if self.game.ending().is_some() { 0 } else { self.actions.len() }
    }

    /// Plays the next action, or the one timer that is due before it. At most one piece locks.
    pub(super) fn play_next(&mut self) -> Option<Turn> {
        let &(action_ms, _) = self.actions.peek()?;
        // A refused action changed nothing when it was played either.
        let _ = match self.game.next_timer_ms() {
            Some(timer_ms) if timer_ms <= action_ms.min(Game::MAX_MS) => {
                self.game.advance(timer_ms)
            }
            _ => self.game.play(action_ms, &self.actions.next()?.1),
        };
        let mut turn = None;
        for event in Vec::from_iter(self.game.drain_events()) {
            match event {
                Event::Held if turn.is_none() => self.before.held = true,
                Event::Locked(lock) => turn = self.end_turn(&lock),
                // In Survival the floor rises under the piece in play.
                Event::Rose(_) => {
                    self.before.position.field.clone_from(self.game.field());
                    self.before.setup.field.clone_from(self.game.field());
                }
                _ => {}
            }
        }
        turn
    }

    fn end_turn(&mut self, lock: &Lock) -> Option<Turn> {
        let before = mem::replace(&mut self.before, Before::of(&self.game));
        let (placement, spin) = (placement_of(lock)?, lock.clear.spin);
        let played = Plan { placement, spin, holds: before.held, turn: None };
        Some(Turn { before, played, number: self.game.stats().pieces })
    }
}

/// A placement that covers the cells of a lock.
fn placement_of(lock: &Lock) -> Option<Placement> {
    let facings = |(x, y)| Facing::ALL.map(|facing| Placement { piece: lock.piece, facing, x, y });
    let mut placements = lock.cells.into_iter().flat_map(facings);
    placements.find(|at| at.cells().iter().all(|cell| lock.cells.contains(cell)))
}
