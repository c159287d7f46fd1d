//! What can be seen of a game.

use super::{Game, Position};
use crate::tetris::{
    Button, Cells, Chain, Ending, Field, Goal, Gravity, Handling, Mode, Piece, Route, Split, Start,
    Stats, classic, route,
};

const LINES_PER_LEVEL: u32 = 10;

/// What is left of a game's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remaining {
    /// Lines to clear.
    Lines(u32),
    /// Play time.
    Millis(u64),
    /// Grey rows to clear, on the field or still to come.
    CheeseRows(u32),
    /// The pieces that a drill still has, with the one in play and the held one.
    Pieces(u32),
}

impl Game {
    /// How the game started.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The handling now in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// Whether this game has the button.
    pub fn has_button(&self, button: Button) -> bool {
        match button {
            Button::HardDrop => !self.is_classic(),
            Button::Hold => self.rules.hold,
            Button::Half => self.start.half_turns && !self.is_classic(),
            _ => true,
        }
    }

    /// The clock, countdowns included.
    pub fn now_ms(&self) -> u64 {
        self.now_ms
    }

    /// The time played. It stands still during a countdown and after the end.
    pub fn play_ms(&self) -> u64 {
        self.play_ms
    }

    /// What is left of the countdown: 0 in play and after the end.
    pub fn countdown_ms(&self) -> u64 {
        if self.ending.is_some() { 0 } else { self.countdown_ms }
    }

    /// The number of rows to show. Outside Classic, pieces also reach above them.
    pub fn visible_height(&self) -> i32 {
        if self.is_classic() { classic::HEIGHT } else { Field::VISIBLE_HEIGHT }
    }

    /// The locked blocks.
    pub fn field(&self) -> &Field {
        &self.position.field
    }

    /// Whether the locked blocks are not to be shown. An invisible stack appears at the end.
    pub fn hides_stack(&self) -> bool {
        self.rules.invisible && self.ending.is_none()
    }

    /// The piece in play and its cells, until the game ends.
    pub fn active(&self) -> Option<(Piece, Cells)> {
        let falling = &self.position.falling;
        self.ending.is_none().then(|| (falling.at.piece, falling.cells()))
    }

    /// Where a hard drop would put the piece in play. Classic has no ghost, nor has an invisible
    /// stack, which it would give away.
    pub fn ghost(&self) -> Option<Cells> {
        let Position { falling, field, .. } = &self.position;
        (self.ending.is_none() && !self.is_classic() && !self.hides_stack())
            .then(|| field.slide_end(falling.at, 0, -1).cells())
    }

    /// Every place where the piece in play can lock from where it is now, tucks and spins included,
    /// then those of the piece that hold would bring, if it can be seen. Gravity and the lock delay
    /// are left out of account. There are none in Classic or after the end.
    pub fn routes(&self) -> Vec<Route> {
        if self.ending.is_some() || self.is_classic() {
            return Vec::new();
        }
        let Position { falling, field, hold, hold_spent, .. } = &self.position;
        let mut routes = route::routes(falling.at, falling.spin, field, &self.start);
        if self.rules.hold
            && !hold_spent
            && let Some(swapped) = hold.or(self.previews().next())
            && let at = field.spawn_placement(swapped)
            && field.fits(at.cells())
        {
            let mut held = route::routes(at, None, field, &self.start);
            held.iter_mut().for_each(|route| route.buttons.insert(0, Button::Hold));
            routes.append(&mut held);
        }
        routes
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.position.hold
    }

    /// Whether hold has been used since the last lock.
    pub fn hold_spent(&self) -> bool {
        self.position.hold_spent
    }

    /// The next five pieces. Classic shows none, and a custom game or a drill may show fewer.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.position.randomizer.previews()
    }

    /// The previews, and in Practice or a drill the rest of the chosen queue.
    pub fn known_pieces(&self) -> impl Iterator<Item = Piece> {
        self.position.randomizer.known()
    }

    /// The combo and the back-to-back that the next clear would continue.
    pub fn chain(&self) -> Chain {
        self.position.chain
    }

    /// The score, the lines and the other totals.
    pub fn stats(&self) -> &Stats {
        &self.position.stats
    }

    /// The level. It rises with the lines in Marathon and with the pieces in Classic, follows the
    /// [`Gravity`] of a custom game, and is 1 elsewhere.
    pub fn level(&self) -> u32 {
        match self.rules.gravity {
            _ if self.is_classic() => classic::level(self.stats().pieces),
            Gravity::Rising(first) => first.get() + self.stats().lines / LINES_PER_LEVEL,
            Gravity::Fixed(level) => level.get(),
            Gravity::Off => 1,
        }
    }

    /// Where the level rises with the lines, the lines that the next one needs.
    pub fn lines_to_next_level(&self) -> Option<u32> {
        matches!(self.rules.gravity, Gravity::Rising(_))
            .then(|| LINES_PER_LEVEL - self.stats().lines % LINES_PER_LEVEL)
    }

    /// What is left of the goal, if there is one.
    pub fn remaining(&self) -> Option<Remaining> {
        if let Mode::Drill(drill) = &self.start.mode {
            return Some(Remaining::Pieces(drill.piece_count() - self.stats().pieces));
        }
        Some(match self.rules.goal {
            Goal::Lines(goal) => Remaining::Lines(goal.get().saturating_sub(self.stats().lines)),
            Goal::Seconds(goal) => Remaining::Millis(1000 * u64::from(goal.get()) - self.play_ms),
            Goal::Endless => Remaining::CheeseRows(self.cheese.as_ref()?.remaining(self.field())),
        })
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Where the game stood after each lock.
    pub fn history(&self) -> &[Split] {
        &self.history
    }
}
