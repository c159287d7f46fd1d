//! Everything that is decided before the first piece.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Field, Handling, Piece, Queue, RotationSystem};

/// Everything that is decided before the first piece.
///
/// ```
/// use teahouse_rules::tetris::{Action, Button, Game, Mode, Start};
///
/// let mut start = Start::new(Mode::Sprint, 7);
/// start.half_turns = true;
///
/// // A replay needs only the start and the timed actions, not the frames in between.
/// let (mut live, mut replay) = (Game::new(start.clone()), Game::new(start));
/// for frame in 0..300 {
///     live.advance(frame * 16)?;
/// }
/// live.play(5000, &Action::Press(Button::Half))?;
/// replay.play(5000, &Action::Press(Button::Half))?;
/// assert_eq!(live, replay);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Start {
    /// What is played.
    pub mode: Mode,
    /// Decides the pieces, and the holes in Dig and versus.
    pub seed: u64,
    /// The handling, until an action changes it.
    pub handling: Handling,
    /// The kicks. Classic has none.
    pub rotation: RotationSystem,
    /// Whether [`Button::Half`](super::Button::Half) works.
    pub half_turns: bool,
}

impl Start {
    /// A start with the default handling, SRS and no half turns.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let (handling, rotation) = Default::default();
        Self { mode, seed, handling, rotation, half_turns: false }
    }
}

/// What is played.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// A level higher every ten lines.
    Marathon {
        /// The first level.
        level: StartLevel,
        /// Whether the game goes on past 150 lines.
        endless: bool,
    },
    /// Forty lines, against the clock.
    Sprint,
    /// Two minutes, for the score.
    Ultra,
    /// Clear grey rows, against the clock.
    Dig {
        /// How many. The field shows ten at most.
        rows: CheeseRows,
    },
    /// The plain game: 17 rows, and no hold, ghost, previews, kicks or hard drop.
    Classic,
    /// No goal, with undo and a field editor.
    Practice(Box<Setup>),
    /// One side of a [`Duel`](super::Duel): clears attack, and incoming rows rise.
    Versus,
}

/// A position to practise.
///
/// ```
/// use teahouse_rules::tetris::{Game, Mode, Piece, Setup, Start};
///
/// let mut setup = Setup::default();
/// setup.field = "XXXX___XXX/XXXXX_XXXX".parse()?;
/// setup.queue = "TI".parse()?;
///
/// let game = Game::new(Start::new(Mode::Practice(Box::new(setup)), 7));
/// assert_eq!(game.active().map(|(piece, _)| piece), Some(Piece::T));
/// assert_eq!(game.previews().next(), Some(Piece::I));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The blocks. Full rows stay until the next piece locks.
    pub field: Field,
    /// The held piece.
    pub hold: Option<Piece>,
    /// The piece in play, then those that follow. Seeded bags come after them.
    pub queue: Queue,
    /// Without gravity, a piece neither falls nor locks by itself.
    pub gravity: bool,
}

/// The level on which a Marathon starts.
pub type StartLevel = OneTo<20>;

/// The number of rows to dig.
pub type CheeseRows = OneTo<100>;

/// A whole number from 1 to `MAX`.
///
/// ```
/// use teahouse_rules::tetris::StartLevel;
///
/// assert_eq!(StartLevel::clamped(99).get(), 20);
/// assert!(StartLevel::try_from(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct OneTo<const MAX: u32>(u32);

/// A number that does not fit a [`OneTo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{value} is not between 1 and {max}")]
#[non_exhaustive]
pub struct OutOfRange {
    /// The number.
    pub value: u32,
    /// The largest that fits.
    pub max: u32,
}

impl<const MAX: u32> OneTo<MAX> {
    /// The numbers that fit.
    pub const RANGE: RangeInclusive<u32> = 1..=MAX;

    /// The nearest number that fits.
    pub fn clamped(value: u32) -> Self {
        Self(value.clamp(1, MAX))
    }

    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }
}

impl<const MAX: u32> TryFrom<u32> for OneTo<MAX> {
    type Error = OutOfRange;

    fn try_from(value: u32) -> Result<Self, OutOfRange> {
        Self::RANGE.contains(&value).then_some(Self(value)).ok_or(OutOfRange { value, max: MAX })
    }
}

impl<const MAX: u32> From<OneTo<MAX>> for u32 {
    fn from(number: OneTo<MAX>) -> Self {
        number.0
    }
}
