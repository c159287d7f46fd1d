//! A fumen quiz as a drill.

use super::answer::Answer;
use super::definition::{Drill, DrillGoal, Parts};
use super::show::Demonstration;
use crate::tetris::{Cell, Field, Fumen, OneTo, Piece, Setup, Stats};

/// Why a fumen does not make a drill. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuizError {
    /// The fumen ends before this page.
    #[error("the fumen has no page {0}")]
    NoSuchPage(usize),
    /// There is neither a quiz comment nor a placed piece.
    #[error("the fumen gives no pieces: a quiz has a comment such as #Q=[](T)IO")]
    NoPieces,
    /// There are more than [`Drill::MAX_QUIZ_PIECES`] pieces.
    #[error("a quiz has at most {} pieces", Drill::MAX_QUIZ_PIECES)]
    TooLong,
    /// The stack is in the way of the first piece.
    #[error("the stack leaves no room for the first piece")]
    NoRoom,
    /// The piece of this page is not at hand, or shifts, drops and SRS quarter turns do not take it
    /// to its place.
    #[error("the piece on page {0} cannot be played there")]
    Unplayable(usize),
    /// The goal that was asked for needs targets. The fumen places no piece, or for finesse its
    /// answer needs a hold, a tuck or a spin.
    #[error("the fumen has no answer to follow")]
    NoAnswer,
}

impl Drill {
    /// The most pieces in a quiz: 100.
    pub const MAX_QUIZ_PIECES: usize = 100;

    /// The quiz that starts on the page of this index, with the position of [`Fumen::setup`]. The
    /// pieces that its pages place are the answer, as far as the field is not redrawn.
    ///
    /// A fumen cannot state a goal. Unless one is given, it is the first of these that the answer
    /// achieves: a perfect clear, rows cleared by T-spins, rows cleared, or the placements
    /// themselves. With no answer, it is a perfect clear if the number of blocks allows one, or
    /// else a T-spin if there is a T, or else a line. Such a goal may be out of reach.
    ///
    /// ```
    /// use teahouse_rules::tetris::{Drill, DrillGoal};
    ///
    /// let drill = Drill::from_quiz(&"v115@bhF8NexRJ".parse()?, 0, None)?;
    /// assert_eq!(drill.goal(), DrillGoal::PerfectClear);
    /// assert!(drill.show_me().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The fumen gives no pieces or too many, or its answer cannot be played.
    pub fn from_quiz(
        fumen: &Fumen,
        index: usize,
        goal: Option<DrillGoal>,
    ) -> Result<Self, QuizError> {
        let Setup { field, mut hold, mut queue, .. } =
            fumen.setup(index).ok_or(QuizError::NoSuchPage(index.saturating_add(1)))?;
        if queue.0.is_empty() {
            queue.0.push(hold.take().ok_or(QuizError::NoPieces)?);
        }
        // A perfect clear ends the answer too: what follows it is another quiz.
        let (trial_goal, answer) = (DrillGoal::PerfectClear, Answer::default());
        let trial = Self(Parts { name: None, field, hold, queue, goal: trial_goal, answer });
        if trial.piece_count() as usize > Self::MAX_QUIZ_PIECES {
            return Err(QuizError::TooLong);
        }
        let (answer, stats) = play_answer(&trial, fumen, index)?;
        let goal = goal.unwrap_or_else(|| achieved(stats).unwrap_or_else(|| guess(&trial)));
        let drill = Self(Parts { goal, answer, ..trial.0 });
        if goal.has_targets() && drill.show_me().is_none() {
            return Err(QuizError::NoAnswer);
        }
        Ok(drill)
    }
}

fn play_answer(trial: &Drill, fumen: &Fumen, first: usize) -> Result<(Answer, Stats), QuizError> {
    let (mut demonstration, mut answer) = (Demonstration::new(trial), Answer::default());
    if demonstration.game.ending().is_some() {
        return Err(QuizError::NoRoom);
    }
    for (index, page) in fumen.pages().iter().enumerate().skip(first) {
        let game = &demonstration.game;
        if game.ending().is_some() || !filled(&page.field).eq(filled(game.field())) {
            break;
        }
        if let Some(at) = page.placement
            && page.locks
        {
            demonstration.place(at).ok_or(QuizError::Unplayable(index + 1))?;
            answer.0.push(at);
        }
    }
    Ok((answer, *demonstration.game.stats()))
}

/// Which cells hold a block. Colours do not count, since some authors turn placed pieces grey.
fn filled(field: &Field) -> impl Iterator<Item = bool> {
    field.rows.as_flattened().iter().map(|&cell| cell != Cell::Empty)
}

fn achieved(stats: Stats) -> Option<DrillGoal> {
    Some(match stats {
        Stats { perfect_clears: 1.., .. } => DrillGoal::PerfectClear,
        Stats { t_spin_lines: lines @ 1.., .. } => DrillGoal::TSpinLines(OneTo::clamped(lines)),
        Stats { lines: lines @ 1.., .. } => DrillGoal::Lines(OneTo::clamped(lines)),
        Stats { pieces: 1.., .. } => DrillGoal::Follow,
        _ => return None,
    })
}

fn guess(drill: &Drill) -> DrillGoal {
    let Parts { field, hold, queue, .. } = &drill.0;
    let blocks = filled(field).filter(|&it| it).count();
    let fills_whole_rows = |pieces: u32| {
        let cells = blocks + 4 * pieces as usize;
        cells.is_multiple_of(10) && cells / 10 >= field.stack_height()
    };
    if (1..=drill.piece_count()).any(fills_whole_rows) {
        DrillGoal::PerfectClear
    } else if queue.pieces().iter().chain(hold).any(|&piece| piece == Piece::T) {
        DrillGoal::TSpinLines(OneTo::clamped(1))
    } else {
        DrillGoal::Lines(OneTo::clamped(1))
    }
}
