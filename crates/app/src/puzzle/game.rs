//! One puzzle from its shuffle to its last move.

use std::time::Duration;

use bevy::prelude::World;
use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::{Board, Difficulty, Direction, Moves, Size};

use super::picture::Picture;
use super::records::{Digest, Summary};
use super::settings::Settings;
use super::{PuzzleFinished, advice, input, records};
use crate::kit::play::{Attachment, Card, Entry, Record};
use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("puzzle-new");
pub(super) const SETTINGS: Dialog = Dialog("puzzle-settings");
pub(super) const TABLE: Dialog = Dialog("puzzle-table");

/// How long a solution that plays by itself rests on each slide.
pub(super) const SOLUTION_STEP_MS: u64 = 250;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Start {
    pub board: Board,
    pub origin: Origin,
    /// The player has tried this board before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    Random,
    Daily,
    Entered,
    Race,
    #[serde(untagged)]
    Graded(Difficulty),
}

impl Origin {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Random => "puzzle-random",
            Self::Daily => "puzzle-daily",
            Self::Entered => "puzzle-entered",
            Self::Race => "puzzle-race",
            Self::Graded(Difficulty::Easy) => "puzzle-easy",
            Self::Graded(Difficulty::Medium) => "puzzle-medium",
            Self::Graded(_) => "puzzle-hard",
        }
    }
}

impl Start {
    pub(super) fn new(board: Board, origin: Origin, settings: &Settings) -> Self {
        Self { board, origin, retry: false, picture: settings.face() }
    }

    /// The same 4x4 for everyone, from one midnight UTC to the next.
    pub(super) fn daily(unix_seconds: i64, settings: &Settings) -> Self {
        let day = unix_seconds.div_euclid(86_400) as u64;
        Self::new(Board::shuffled(Size::default(), day), Origin::Daily, settings)
    }
}

fn shuffle(size: Size, like: Origin, seed: u64) -> (Board, Origin) {
    match like {
        Origin::Graded(difficulty) => (Board::scrambled(size, difficulty, seed), like),
        _ => (Board::shuffled(size, seed), Origin::Random),
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Undo,
    Redo,
    /// The player was shown a way to solve it.
    Help,
    /// One gesture's slides, which are undone together.
    #[serde(untagged)]
    Slide(Moves),
}

#[derive(Clone)]
pub(super) struct Puzzle {
    pub board: Board,
    pub moves: usize,
    pub assisted: bool,
    origin: Origin,
    retry: bool,
    done: Vec<Moves>,
    undone: Vec<Moves>,
    now: u64,
    first_move: Option<u64>,
    solved_at: Option<u64>,
}

/// The action cannot be played here.
pub(super) struct Refused;

impl Puzzle {
    /// The timer starts on the first move and stops on the last.
    pub(super) fn time(&self) -> u64 {
        self.first_move.map_or(0, |first| self.solved_at.unwrap_or(self.now) - first)
    }

    pub(super) fn is_timing(&self) -> bool {
        self.first_move.is_some() && self.solved_at.is_none()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The player's moves so far.
    pub(super) fn path(&self) -> Moves {
        self.done.iter().flat_map(|moves| moves.iter().copied()).collect()
    }

    /// Makes all the slides or none.
    fn slide(&mut self, slides: impl Iterator<Item = Direction>) -> Result<(), Refused> {
        self.board = after(&self.board, slides).ok_or(Refused)?;
        self.first_move.get_or_insert(self.now);
        self.solved_at = self.board.is_solved().then_some(self.now);
        Ok(())
    }

    fn go_on(&mut self, moves: Moves) -> Result<(), Refused> {
        self.slide(moves.iter().copied())?;
        self.moves += moves.len();
        self.done.push(moves);
        Ok(())
    }
}

/// The board after these slides, if none is blocked.
pub(super) fn after(board: &Board, mut slides: impl Iterator<Item = Direction>) -> Option<Board> {
    let mut board = board.clone();
    slides.all(|direction| board.slide(direction).is_ok()).then_some(board)
}

impl Game for Puzzle {
    const CARD: Card = Card {
        id: "puzzle",
        title: "puzzle-title",
        subtitle: "puzzle-subtitle",
        blurb: "puzzle-blurb",
        help: &[
            ("puzzle-help-goal", "puzzle-help-goal-text"),
            ("puzzle-help-moving", "puzzle-help-moving-text"),
            ("puzzle-help-method", "puzzle-help-method-text"),
            ("puzzle-help-stuck", "puzzle-help-stuck-text"),
            ("puzzle-help-records", "puzzle-help-records-text"),
            ("puzzle-help-keys", "puzzle-help-keys-text"),
        ],
        setup: SETUP,
        settings: Some(SETTINGS),
        table_setup: TABLE,
        needs_focus: false,
    };

    type Start = Start;
    type Action = Action;
    type Refusal = Refused;
    type Summary = Summary;
    type Digest = Digest;
    type Parts = (advice::Advice, input::Hand);
    type Finished = PuzzleFinished;

    fn deal(world: &World, seed: u64) -> Start {
        let settings = world.resource::<Settings>();
        let (board, origin) = shuffle(settings.size, settings.shuffle, seed);
        Start::new(board, origin, settings)
    }

    fn usual(world: &World, seed: u64) -> Start {
        Start::new(Board::shuffled(Size::default(), seed), Origin::Random, world.resource())
    }

    fn redeal(&self, _: &World, start: &Start, seed: u64) -> Start {
        let (board, origin) = shuffle(start.board.size(), start.origin, seed);
        Start { board, origin, retry: false, picture: start.picture }
    }

    fn begin(start: &Start) -> Self {
        Self {
            board: start.board.clone(),
            moves: 0,
            assisted: false,
            origin: start.origin,
            retry: start.retry,
            done: Vec::new(),
            undone: Vec::new(),
            now: 0,
            first_move: None,
            solved_at: None,
        }
    }

    fn advance(&mut self, now: u64) {
        self.now = now;
    }

    fn play(&mut self, action: &Action) -> Result<(), Refused> {
        match action {
            _ if self.solved_at.is_some() => return Err(Refused),
            Action::Slide(moves) if moves.is_empty() => return Err(Refused),
            Action::Slide(moves) => {
                self.go_on(moves.clone())?;
                self.undone.clear();
            }
            Action::Undo => {
                let moves = self.done.pop().ok_or(Refused)?;
                self.slide(moves.iter().rev().map(|direction| direction.opposite()))?;
                self.moves -= moves.len();
                self.undone.push(moves);
                self.assisted = true;
            }
            Action::Redo => {
                let moves = self.undone.pop().ok_or(Refused)?;
                self.go_on(moves)?;
            }
            Action::Help => self.assisted = true,
        }
        Ok(())
    }

    fn result(&self) -> Option<(Summary, PuzzleFinished)> {
        self.solved_at?;
        let Self { moves, assisted, origin, retry, .. } = *self;
        let (size, ms) = (self.board.size(), self.time());
        Some((
            Summary { size, origin, retry, moves, ms, assisted },
            PuzzleFinished { size, moves, time: Duration::from_millis(ms), assisted },
        ))
    }

    fn describe(&self, _: &Start) -> Phrase {
        let moves = phrase!("puzzle-move-count", count = self.moves);
        phrase!("kit-pair", first = records::size_name(self.board.size()), second = moves)
    }

    /// A solution is stored as one action, and is shown a slide at a time.
    fn storyline(&self, log: &[Entry<Action>]) -> Vec<Entry<Action>> {
        let (mut story, mut delay) = (Vec::new(), 0);
        // How many slides each action became, for undo and redo to take as many.
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        for (at, action) in log {
            let (count, to) = match action {
                Some(Action::Slide(moves)) if moves.iter().any(|it| *it != moves[0]) => {
                    for &direction in moves.iter() {
                        delay += SOLUTION_STEP_MS;
                        story.push((at + delay, Some(Action::Slide(vec![direction].into()))));
                    }
                    done.push(moves.len());
                    continue;
                }
                Some(Action::Slide(_)) => (1, Some(&mut done)),
                Some(Action::Undo) => (done.pop().unwrap_or(1), Some(&mut undone)),
                Some(Action::Redo) => (undone.pop().unwrap_or(1), Some(&mut done)),
                Some(Action::Help) | None => (1, None),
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

    fn digest(records: &[Record<Summary>]) -> Digest {
        Digest::of(records.iter().map(|record| &record.summary))
    }

    fn headline(digest: &Digest) -> (Phrase, Phrase) {
        records::headline(digest)
    }

    fn attachment(start: &Start) -> Option<&Attachment> {
        match &start.picture {
            Some(Picture::Own(attachment)) => Some(attachment),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_puzzle_changes_at_midnight_and_not_between() {
        let board = |seconds| Start::daily(seconds, &Settings::default()).board;
        let midnight = 20_000 * 86_400;
        assert_eq!(board(midnight), board(midnight + 86_399));
        assert_ne!(board(midnight), board(midnight - 1));
    }
}
