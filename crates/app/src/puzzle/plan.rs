//! A line of moves from the game's board, and how far along it the screen is.
//!
//! Playback only previews: the game takes the moves when the player takes over or the line ends.

use teahouse_rules::puzzle::{Board, Direction, Moves, Solution};

use super::game::after;
use super::method::Aim;
use crate::kit::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// One step of the row-by-row method.
    Method(Aim),
    Proven,
    Best,
    Pasted,
}

impl Source {
    pub(super) fn of(solution: &Solution) -> Self {
        if solution.proven { Self::Proven } else { Self::Best }
    }

    pub(super) fn describe(self, length: usize) -> Phrase {
        let key = match self {
            Self::Method(_) => "puzzle-this-step",
            Self::Proven => "puzzle-shortest",
            Self::Best => "puzzle-best-found",
            Self::Pasted => "puzzle-pasted",
        };
        phrase!(key, count = length)
    }
}

pub(super) struct Plan {
    pub source: Source,
    moves: Vec<Direction>,
    shown: usize,
    /// The board after the moves shown.
    board: Board,
}

impl Plan {
    /// `None` if a move is blocked.
    pub(super) fn new(board: &Board, moves: Moves, source: Source) -> Option<Self> {
        after(board, moves.iter().copied())?;
        Some(Self { source, moves: moves.to_vec(), shown: 0, board: board.clone() })
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn shown(&self) -> usize {
        self.shown
    }

    pub(super) fn next(&self) -> Option<Direction> {
        self.moves.get(self.shown).copied()
    }

    pub(super) fn moves_shown(&self) -> Moves {
        self.moves[..self.shown].to_vec().into()
    }

    pub(super) fn rest(&self) -> Moves {
        self.moves[self.shown..].iter().copied().collect()
    }

    pub(super) fn seek(&mut self, to: usize) {
        while self.shown != to.min(self.moves.len()) {
            let forward = self.shown < to;
            let index = if forward { self.shown } else { self.shown - 1 };
            let direction = if forward { self.moves[index] } else { self.moves[index].opposite() };
            self.board.slide(direction).expect("the whole line was checked");
            self.shown = if forward { index + 1 } else { index };
        }
    }

    /// What is left of the line from `board`, if that is on screen or one gesture further along.
    pub(super) fn rest_from(mut self, board: &Board) -> Option<Self> {
        let longest_run = board.size().width().max(board.size().height());
        (self.shown..self.shown + longest_run).find(|count| {
            self.seek(*count);
            self.board == *board
        })?;
        self.moves.drain(..std::mem::take(&mut self.shown));
        (!self.moves.is_empty()).then_some(self)
    }
}
