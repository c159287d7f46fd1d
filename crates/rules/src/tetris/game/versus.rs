//! One side of versus. It knows of the other only through the batches that come in.

use super::Game;
use crate::tetris::garbage::Garbage;
use crate::tetris::{Batch, Clear, Ending, Event, Refusal, Start, Tally};

impl Game {
    /// The rows that wait to rise, batch by batch, oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = u32> {
        self.garbage.iter().flat_map(Garbage::queued)
    }

    /// Every batch sent so far, oldest first: what was left of each attack after cancelling.
    pub fn sent(&self) -> &[Batch] {
        self.garbage.as_ref().map_or(&[], |garbage| &garbage.sent)
    }

    /// The height of the stack, plus the rows that wait to rise.
    pub fn danger_rows(&self) -> u32 {
        self.field().stack_height() as u32 + self.incoming().sum::<u32>()
    }

    /// The figures so far, in a form that adds up over rounds or games.
    pub fn tally(&self) -> Tally {
        let sent = self.sent().iter().map(|batch| batch.get()).sum();
        Tally { stats: *self.stats(), play_ms: self.play_ms, sent }
    }

    pub(super) fn receive(&mut self, batch: Batch) -> Result<(), Refusal> {
        self.garbage.as_mut().ok_or(Refusal::NotVersus)?.receive(batch);
        self.emit(Event::Incoming(batch.get()));
        Ok(())
    }

    pub(super) fn resign(&mut self) -> Result<(), Refusal> {
        self.garbage.as_ref().ok_or(Refusal::NotVersus)?;
        self.end(Ending::Resigned);
        Ok(())
    }

    /// After a lock: a clear attacks, and anything else lets the queued rows rise.
    pub(super) fn exchange_garbage(&mut self, clear: Clear) {
        let Some(garbage) = &mut self.garbage else { return };
        if clear.rows == 0 {
            match garbage.raise(&mut self.position.field) {
                Some(0) => {}
                Some(rows) => self.emit(Event::Rose(rows)),
                None => self.end(Ending::ToppedOut),
            }
        } else if clear.attack() > 0 {
            let sent = garbage.attack(clear.attack());
            self.emit(Event::Attacked { cancelled: clear.attack() - sent, sent });
        }
    }

    /// Starts afresh, and keeps the events that nobody has drained yet.
    pub(in crate::tetris) fn restart(&mut self, start: Start) {
        let mut next = Self::new(start);
        let opening = std::mem::replace(&mut next.events, std::mem::take(&mut self.events));
        opening.into_iter().for_each(|event| next.emit(event));
        *self = next;
    }
}
