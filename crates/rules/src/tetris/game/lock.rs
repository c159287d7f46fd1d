//! From one piece to the next.

use super::{Game, Position, Remaining};
use crate::tetris::{Clear, Ending, Event, Field, Lock, Mode, Split, Stroke, classic, finesse};

/// In Relaxed, a stack that is taller than this sinks, so a new piece always has room.
const RELAXED_MAX_ROWS: usize = 18;
const RELAXED_ROWS_KEPT: usize = 10;

impl Game {
    pub(super) fn lock(&mut self) {
        let (level, falling) = (self.level(), self.position.falling);
        if self.retry_if_wrong() {
            return;
        }
        let shorter = self.shorter_way();
        let lock = self.add_to_stack();
        let clear = lock.clear;

        let stats = &mut self.position.stats;
        stats.count(clear);
        stats.finesse_faults += u32::from(shorter.is_some());
        self.history.push(Split { play_ms: self.play_ms, lines: stats.lines, score: stats.score });
        self.emit(Event::Locked(lock));
        if let Some(shorter) = shorter {
            self.emit(Event::FinesseFault { pressed: falling.strokes, shorter });
        }

        if matches!(self.remaining(), Some(Remaining::Lines(0) | Remaining::CheeseRows(0)))
            || self.has_passed_drill()
        {
            self.end(Ending::GoalReached);
        } else if self.start.mode == Mode::Relaxed {
            self.sink_if_tall();
        } else if falling.bottom() >= Field::VISIBLE_HEIGHT {
            self.end(Ending::ToppedOut);
        } else if self.level() > level {
            self.emit(Event::LevelUp(self.level()));
        } else if self.garbage.is_some() {
            self.exchange_garbage(clear);
        } else if clear.rows == 0 {
            self.raise_cheese();
        }

        self.position.hold_spent = false;
        let Position { randomizer, hold, .. } = &mut self.position;
        // At the end of a drill's queue, the held piece comes out by itself.
        match if randomizer.is_used_up() { hold.take() } else { Some(randomizer.deal()) } {
            Some(next) => self.spawn(next),
            None => self.end(Ending::OutOfPieces),
        }
        if let Some(practice) = &mut self.practice {
            practice.note_placement(&self.position);
        }
    }

    fn shorter_way(&self) -> Option<Vec<Stroke>> {
        let Position { falling, field, .. } = &self.position;
        if self.is_classic() || falling.tucked {
            return None;
        }
        finesse::shorter_way(falling.at, falling.strokes, field, &self.start)
    }

    fn add_to_stack(&mut self) -> Lock {
        let (level, is_classic) = (self.level(), self.is_classic());
        let Position { falling, field, chain, .. } = &mut self.position;
        let (piece, cells) = (falling.at.piece, falling.cells());
        field.place(piece, cells);
        let rows = field.clear_full_rows();
        let count = rows.len() as u32;
        let clear = if is_classic {
            Clear { rows: count, points: classic::points(count), ..Clear::default() }
        } else {
            chain.score(count, falling.spin, field.stack_height() == 0, level)
        };
        Lock { piece, cells, rows, clear }
    }

    fn sink_if_tall(&mut self) {
        let height = self.position.field.stack_height();
        if height > RELAXED_MAX_ROWS {
            let rows = height - RELAXED_ROWS_KEPT;
            self.position.field.sink(rows);
            self.emit(Event::Sank(rows as u32));
        }
    }

    fn raise_cheese(&mut self) {
        let Some(cheese) = &mut self.cheese else { return };
        match cheese.refill(&mut self.position.field) {
            Some(0) => {}
            Some(rows) => self.emit(Event::Rose(rows)),
            None => self.end(Ending::ToppedOut),
        }
    }
}
