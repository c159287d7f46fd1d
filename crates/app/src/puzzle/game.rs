//! One puzzle from its shuffle to its last move.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::Playable;
use teahouse_rules::puzzle::{Board, Direction, Moves};

use super::records::{Summary, size_name};
use super::result::PuzzleFinished;
use super::start::{Mode, Origin, Picture, Start};
use crate::kit::play::{Attachment, Controller, Entry, History, Played, Undoable};
use crate::kit::prelude::*;

/// How long a solution that plays by itself rests on each slide.
pub(super) const SOLUTION_STEP_MS: u64 = 250;

/// A play is one gesture's slides, which are undone together.
pub(super) type Action = Undoable<Moves>;

/// Names the sliding puzzle in [`NewGame`](crate::NewGame), [`Positions`](crate::Positions) and the events.
///
/// | | Type |
/// |---|---|
/// | Position | [`Board`] |
/// | Action | [`Undoable`]`<`[`Moves`]`>`, for seat 0 |
/// | Refusal | [`Impossible`] |
/// | Result | [`PuzzleFinished`] |
#[derive(TypePath, Clone)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) moves: usize,
    /// Each gesture, with the timer's reading.
    pub(super) history: History<(u64, Moves)>,
    /// For each board of a relay that is done, the timer's reading and the moves so far.
    pub(super) legs: Vec<(u64, usize)>,
    pub(super) has_given_up: bool,
    start: Arc<Start>,
    now: u64,
    first_move: Option<u64>,
    solved_at: Option<u64>,
}

/// The tile cannot slide that way, or there is nothing to undo or redo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impossible;

impl Puzzle {
    /// The timer starts on the first move and stops on the last.
    pub(super) fn time(&self) -> u64 {
        self.first_move.map_or(0, |first| self.solved_at.unwrap_or(self.now) - first)
    }

    pub(super) fn is_timing(&self) -> bool {
        self.first_move.is_some() && self.solved_at.is_none()
    }

    /// How long the player may still look at the board, where that is limited.
    pub(super) fn inspection_left(&self) -> Option<u64> {
        let limit = self.inspection_ms().filter(|_| self.first_move.is_none())?;
        Some(limit.saturating_sub(self.now))
    }

    fn inspection_ms(&self) -> Option<u64> {
        (self.start.inspection > 0).then(|| u64::from(self.start.inspection) * 1000)
    }

    /// The player's moves so far, each with the timer's reading.
    pub(super) fn timed_moves(&self) -> impl Iterator<Item = (u64, Direction)> {
        self.history.done().iter().flat_map(|(at, moves)| moves.iter().map(|it| (*at, *it)))
    }

    pub(super) fn moves_made(&self) -> Moves {
        self.timed_moves().map(|(_, direction)| direction).collect()
    }

    fn is_at_goal(&self) -> bool {
        self.start.exercise().map_or(self.board.is_solved(), |it| it.is_passed(&self.board))
    }

    /// Goes on to a relay's next board, if this one is solved and is not the last.
    fn change_over(&mut self) {
        if let Some(next) = self.start.later.get(self.legs.len()).filter(|_| self.is_over()) {
            self.legs.push((self.time(), self.moves));
            (self.board, self.solved_at) = (next.clone(), None);
        }
    }

    /// Makes all the slides or none.
    fn slide(&mut self, slides: impl Iterator<Item = Direction>) -> Result<(), Impossible> {
        self.board = after(&self.board, slides).ok_or(Impossible)?;
        self.first_move.get_or_insert(self.now);
        self.solved_at = self.is_at_goal().then_some(self.now);
        Ok(())
    }
}

/// The board after these slides, if none is blocked.
pub(super) fn after(board: &Board, mut slides: impl Iterator<Item = Direction>) -> Option<Board> {
    let mut board = board.clone();
    slides.all(|direction| board.slide(direction).is_ok()).then_some(board)
}

impl Playable for Puzzle {
    type Start = Start;
    type Action = Action;
    type Refusal = Impossible;

    fn begin(start: &Start) -> Self {
        Self {
            board: start.board.clone(),
            moves: 0,
            history: History::new(Vec::new()),
            legs: Vec::new(),
            has_given_up: false,
            start: start.clone().into(),
            now: 0,
            first_move: None,
            solved_at: None,
        }
    }

    fn advance(&mut self, now: u64) -> bool {
        self.now = now;
        self.first_move = self.first_move.or(self.inspection_ms().filter(|&limit| limit <= now));
        false
    }

    fn play(&mut self, action: &Action) -> Result<(), Impossible> {
        match action {
            _ if self.is_over() => return Err(Impossible),
            Action::GiveUp if self.when_left().is_some() => {
                (self.has_given_up, self.solved_at) = (true, Some(self.now));
            }
            Action::GiveUp => return Err(Impossible),
            Action::Undo | Action::Redo | Action::Help if self.start.mode.is_timed() => {
                return Err(Impossible);
            }
            Action::Play(moves) if moves.is_empty() => return Err(Impossible),
            Action::Play(moves) => {
                self.slide(moves.iter().copied())?;
                self.moves += moves.len();
                self.history.push((self.time(), moves.clone()));
                self.change_over();
            }
            Action::Undo => {
                let moves = self.history.done().last().ok_or(Impossible)?.1.clone();
                self.slide(moves.iter().rev().map(|direction| direction.opposite()))?;
                self.moves -= moves.len();
                let was_assisted = self.history.assisted;
                self.history.undo(1);
                // Trying things out is what that mode is about.
                if self.start.mode == Mode::FewestMoves {
                    self.history.assisted = was_assisted;
                }
            }
            Action::Redo => {
                let moves = self.history.undone().first().ok_or(Impossible)?.1.clone();
                self.slide(moves.iter().copied())?;
                self.moves += moves.len();
                self.history.redo(1);
            }
            Action::Help => self.history.assisted = true,
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.solved_at.is_some()
    }
}

impl Played for Puzzle {
    type Event = ();
    type Position = Board;
    type Result = PuzzleFinished;

    fn position(&self) -> &Board {
        &self.board
    }

    fn result(&self, start: &Start) -> Option<PuzzleFinished> {
        let Summary { size, moves, ms, assisted, .. } = self.summary().filter(|it| !it.dnf)?;
        let (start, time) = (start.board.clone(), Duration::from_millis(ms));
        Some(PuzzleFinished { start, size, moves, time, assisted })
    }

    fn is_for(&self, seat: usize, _: &Action) -> bool {
        seat == 0
    }

    fn is_allowed(action: &Action, allowed: Allowed) -> bool {
        action.is_allowed(allowed)
    }

    fn seats(_: &Start) -> Vec<Controller> {
        vec![Controller::Local]
    }
}

impl Recorded for Puzzle {
    const ID: &str = "puzzle";

    type Summary = Summary;

    fn summary(&self) -> Option<Summary> {
        let Start { origin, retry, mode, day, picture, control, shortest, .. } = *self.start;
        let (size, ms, moves) = (self.start.board.size(), self.time(), self.moves);
        let (assisted, dnf) = (self.history.assisted, self.has_given_up);
        let summary = Summary {
            size,
            origin,
            retry,
            moves,
            ms,
            assisted,
            mode,
            dnf,
            day,
            picture,
            control,
            shortest,
        };
        (self.is_over() && self.start.lesson.is_none()).then_some(summary)
    }

    fn slot(start: &Start) -> &'static str {
        match start.origin {
            Origin::Daily => "daily",
            _ if start.mode.is_timed() => "timed",
            _ => "",
        }
    }

    fn is_kept(start: &Start) -> bool {
        start.lesson.is_none()
    }

    fn when_left(&self) -> Option<Action> {
        (self.start.mode.is_timed() && self.is_timing()).then_some(Action::GiveUp)
    }

    fn amend(&mut self, start: &Start) {
        self.start = start.clone().into();
    }

    fn describe(&self, _: &Start) -> Phrase {
        let moves = phrase!("puzzle-move-count", count = self.moves);
        phrase!("kit-pair", first = size_name(self.board.size()), second = moves)
    }

    /// A solution is stored as one action, and is shown a slide at a time.
    fn replay_entries(&self, log: &[Entry<Action>]) -> Vec<Entry<Action>> {
        let (mut story, mut delay) = (Vec::new(), 0);
        // How many slides each action became, for undo and redo to take as many.
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        // The replay starts just before the first move, unless the timer had started without it.
        let first_move = log.iter().find(|entry| Self::is_step(entry.1.as_ref()));
        let first_move =
            first_move.filter(|entry| self.inspection_ms().is_none_or(|it| entry.0 < it));
        let idle = first_move.map_or(0, |entry| entry.0.saturating_sub(1));
        for (at, action) in log {
            let at = at.saturating_sub(idle);
            let (count, to) = match action {
                Some(Action::Play(moves)) if moves.iter().any(|it| *it != moves[0]) => {
                    for &direction in moves.iter() {
                        delay += SOLUTION_STEP_MS;
                        story.push((at + delay, Some(Action::Play(vec![direction].into()))));
                    }
                    done.push(moves.len());
                    continue;
                }
                Some(Action::Play(_)) => (1, Some(&mut done)),
                Some(Action::Undo) => (done.pop().unwrap_or(1), Some(&mut undone)),
                Some(Action::Redo) => (undone.pop().unwrap_or(1), Some(&mut done)),
                Some(Action::Help | Action::GiveUp) | None => (1, None),
            };
            story.extend(vec![(at + delay, action.clone()); count]);
            if let Some(to) = to {
                to.push(count);
            }
        }
        story
    }

    fn is_step(action: Option<&Action>) -> bool {
        !matches!(action, None | Some(Action::Help))
    }

    fn attachment(start: &Start) -> Option<&Attachment> {
        match &start.picture {
            Some(Picture::Own(attachment)) => Some(attachment),
            _ => None,
        }
    }
}
