//! Everything that is settled before the first move.

use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::{Board, Difficulty, Size};

use super::framing::Framing;
use super::lessons::{Exercise, LESSONS};
use crate::kit::play::Attachment;

#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub(super) board: Board,
    pub(super) origin: Origin,
    /// The player has tried this board before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) retry: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mode: Mode,
    /// In a relay, the boards that follow the first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) later: Vec<Board>,
    /// The seconds after which the timer starts by itself. 0 is no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) inspection: u32,
    /// For a daily puzzle, the days since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) day: Option<i64>,
    /// A lesson's index, and that of its exercise. Lessons are not stored.
    #[serde(skip)]
    pub(super) lesson: Option<(usize, usize)>,

    // The rules read none of these, so they are amended as the game goes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) framing: Framing,
    /// What made most of the moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) control: Option<Device>,
    /// The length of the shortest solution that is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shortest: Option<usize>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Start {
    pub(super) fn new(board: Board, origin: Origin) -> Self {
        let (retry, mode, later, inspection, day, lesson) = Default::default();
        let (picture, framing, control, shortest) = Default::default();
        Self {
            board,
            origin,
            retry,
            mode,
            later,
            inspection,
            day,
            lesson,
            picture,
            framing,
            control,
            shortest,
        }
    }

    /// A new shuffle. Only a casual game can be an easy one.
    pub(super) fn shuffled(size: Size, mode: Mode, like: Origin, seed: u64) -> Self {
        let mut start = match like {
            Origin::Graded(it) if mode == Mode::Casual => {
                Self::new(Board::scrambled(size, it, seed), like)
            }
            _ => Self::new(Board::shuffled(size, seed), Origin::Random),
        };
        if mode == Mode::Relay {
            let shrink = |side: usize, by: usize| side.saturating_sub(by).max(Size::MIN_SIDE);
            let steps = 1..=size.width().max(size.height()) - Size::MIN_SIDE;
            let sizes = steps.filter_map(|by| {
                Size::new(shrink(size.width(), by), shrink(size.height(), by)).ok()
            });
            start.later = sizes.map(|size| Board::shuffled(size, seed)).collect();
        }
        Self { mode, ..start }
    }

    pub(super) fn of_lesson(lesson: usize, exercise: usize) -> Option<Self> {
        let board = LESSONS.get(lesson)?.exercises.get(exercise)?.start();
        Some(Self { lesson: Some((lesson, exercise)), ..Self::new(board, Origin::Entered) })
    }

    pub(super) fn exercise(&self) -> Option<&'static Exercise> {
        self.lesson.map(|(lesson, exercise)| &LESSONS[lesson].exercises[exercise])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Casual,
    Session,
    /// Each size in turn down to 2x2, on one timer.
    Relay,
    FewestMoves,
}

impl Mode {
    pub(super) const ALL: [Self; 4] = [Self::Casual, Self::Session, Self::Relay, Self::FewestMoves];

    /// It has no help, and leaving it after the timer has started is a DNF.
    pub(super) fn is_timed(self) -> bool {
        matches!(self, Self::Session | Self::Relay)
    }

    /// The keys of its name and of a line about it.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Casual => ("puzzle-casual", "puzzle-casual-note"),
            Self::Session => ("puzzle-session", "puzzle-session-note"),
            Self::Relay => ("puzzle-relay", "puzzle-relay-note"),
            Self::FewestMoves => ("puzzle-fewest-moves", "puzzle-fewest-moves-note"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Device {
    Keys,
    Click,
    Hover,
    Touch,
}

impl Device {
    pub(super) const ALL: [Self; 4] = [Self::Keys, Self::Click, Self::Hover, Self::Touch];

    pub(super) fn name(self) -> &'static str {
        ["puzzle-by-keys", "puzzle-by-click", "puzzle-by-hover", "puzzle-by-touch"][self as usize]
    }
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Picture {
    Lake,
    Koi,
    Lanterns,
    Tea,
    Own(Attachment),
}

impl Picture {
    /// In the order of [`teahouse_assets::SCENES`].
    pub(super) const BUILT_IN: [(Self, &str); 4] = [
        (Self::Lake, "puzzle-lake"),
        (Self::Koi, "puzzle-koi"),
        (Self::Lanterns, "puzzle-lanterns"),
        (Self::Tea, "puzzle-tea"),
    ];

    pub(super) fn name(self) -> &'static str {
        Self::BUILT_IN.iter().find(|it| it.0 == self).map_or("puzzle-your-photo", |it| it.1)
    }
}
