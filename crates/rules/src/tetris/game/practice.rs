//! Undo and the editor.

use super::practice_state::Practice;
use super::{Game, Position};
use crate::tetris::randomizer::Randomizer;
use crate::tetris::{Cell, Field, Gravity, Queue, Refusal, Setup};

impl Game {
    /// Whether pieces fall and lock by themselves.
    pub fn has_gravity(&self) -> bool {
        self.practice.as_ref().map_or(self.rules.gravity != Gravity::Off, |it| it.gravity)
    }

    /// Whether [`Action::Undo`](crate::tetris::Action::Undo) would be accepted. Practice keeps its
    /// last 1000 placements and edits.
    pub fn can_undo(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| !practice.past.is_empty())
    }

    /// This moment as a position to practise. Its queue runs past the previews to the end of a
    /// bag, so that fresh bags can follow it.
    pub fn setup(&self) -> Setup {
        let Position { field, falling, randomizer, hold, .. } = &self.position;
        Setup {
            field: field.clone(),
            hold: *hold,
            queue: Queue([falling.at.piece].into_iter().chain(randomizer.coming()).collect()),
            gravity: self.practice.as_ref().is_some_and(|practice| practice.gravity),
        }
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let position = self.practice()?.past.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.history.truncate(position.stats.pieces as usize);
        self.continue_from(position)
    }

    pub(super) fn paint(&mut self, x: i32, y: i32, cell: Cell) -> Result<(), Refusal> {
        self.practice()?;
        if !Field::contains(x, y) {
            return Err(Refusal::OutsideField { x, y });
        }
        if self.position.field.cell(x, y) == cell {
            return Err(Refusal::AlreadyPainted);
        }
        let mut edited = self.position.clone();
        edited.field.set(x, y, cell);
        self.edit(edited)
    }

    pub(super) fn set_queue(&mut self, queue: &Queue) -> Result<(), Refusal> {
        self.practice()?;
        let mut edited = self.position.clone();
        edited.randomizer = Randomizer::new(&self.start, queue);
        edited.falling.at.piece = edited.randomizer.deal();
        edited.hold_spent = false;
        self.edit(edited)
    }

    pub(super) fn set_gravity(&mut self, on: bool) -> Result<(), Refusal> {
        self.practice()?.gravity = on;
        self.position.falling.restart_lock_delay();
        Ok(())
    }

    pub(super) fn load(&mut self, setup: &Setup) -> Result<(), Refusal> {
        self.practice()?.gravity = setup.gravity;
        self.edit(Position { stats: self.position.stats, ..Position::new(setup, &self.start) })
    }

    fn practice(&mut self) -> Result<&mut Practice, Refusal> {
        self.practice.as_mut().ok_or(Refusal::NotPractice)
    }

    fn edit(&mut self, edited: Position) -> Result<(), Refusal> {
        let before = self.position.clone();
        self.practice()?.remember(before);
        self.continue_from(edited)
    }

    /// Plays on from a position, with its piece back at the top.
    fn continue_from(&mut self, position: Position) -> Result<(), Refusal> {
        self.practice()?.turn_start = position.clone();
        self.position = position;
        self.ending = None;
        self.spawn(self.position.falling.at.piece);
        Ok(())
    }
}
