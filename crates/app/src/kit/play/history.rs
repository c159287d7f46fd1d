//! Undo and redo, for the games that are played in turns.

use serde::{Deserialize, Serialize};

use crate::kit::allowed::Allowed;

/// An action in a game that is played in turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "snake_case")]
pub enum Undoable<A> {
    /// Takes the player's last move back.
    Undo,
    /// Makes it again.
    Redo,
    /// The player was shown a move, or went on from a review.
    Help,
    /// The player has abandoned a timed try. A game that has none refuses this.
    GiveUp,
    /// A move.
    #[serde(untagged)]
    Play(A),
}

impl<A> Undoable<A> {
    pub(crate) fn is_allowed(&self, allowed: Allowed) -> bool {
        match self {
            Self::Undo | Self::Redo => allowed.undo,
            Self::Help => allowed.hints,
            Self::GiveUp | Self::Play(_) => true,
        }
    }
}

/// The steps of a game, with those that have been undone after those that stand.
#[derive(Clone)]
pub(crate) struct History<T> {
    steps: Vec<T>,
    done: usize,
    /// Undo or a hint was used.
    pub assisted: bool,
}

impl<T> History<T> {
    pub(crate) fn new(steps: Vec<T>) -> Self {
        Self { done: steps.len(), steps, assisted: false }
    }

    pub(crate) fn done(&self) -> &[T] {
        &self.steps[..self.done]
    }

    pub(crate) fn undone(&self) -> &[T] {
        &self.steps[self.done..]
    }

    pub(crate) fn last_mut(&mut self) -> Option<&mut T> {
        self.steps[..self.done].last_mut()
    }

    /// A new step, after which nothing can be redone.
    pub(crate) fn push(&mut self, step: T) {
        self.steps.truncate(self.done);
        self.steps.push(step);
        self.done += 1;
    }

    pub(crate) fn undo(&mut self, count: usize) {
        (self.done, self.assisted) = (self.done - count, true);
    }

    pub(crate) fn redo(&mut self, count: usize) {
        self.done += count;
    }
}
