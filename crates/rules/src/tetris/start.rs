//! Everything that is decided before the first piece.

use serde::{Deserialize, Serialize};

use super::{
    CheeseRows, Custom, Drill, DrillGoal, Field, Goal, Gravity, Handling, OneTo, Piece, PieceOrder,
    Previews, Queue, RotationSystem, StartLevel, SurvivalPace,
};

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
    /// Decides the pieces, and the holes in grey rows.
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
    /// Twenty lines, against the clock.
    Sprint20,
    /// A hundred lines, against the clock.
    Sprint100,
    /// No gravity and no top-out: a tall stack sinks. [`Action::Finish`](super::Action::Finish)
    /// ends it.
    Relaxed,
    /// Grey rows rise ever faster, until the stack reaches the top.
    Survival {
        /// How fast they rise at first.
        pace: SurvivalPace,
    },
    /// The player's own rules.
    Custom(Custom),
    /// A set position and set pieces, with a goal.
    Drill(Box<Drill>),
}

impl Mode {
    /// The part of this mode's rules that a custom game can also have.
    pub(super) fn rules(&self) -> Custom {
        let usual = Custom::default();
        let lines = |count| Goal::Lines(OneTo::clamped(count));
        match *self {
            Self::Marathon { level, endless } => Custom {
                gravity: Gravity::Rising(level),
                goal: if endless { Goal::Endless } else { lines(150) },
                ..usual
            },
            Self::Sprint20 => Custom { goal: lines(20), ..usual },
            Self::Sprint => Custom { goal: lines(40), ..usual },
            Self::Sprint100 => Custom { goal: lines(100), ..usual },
            Self::Ultra => Custom { goal: Goal::Seconds(OneTo::clamped(120)), ..usual },
            Self::Classic => Custom {
                previews: Previews::clamped(0),
                hold: false,
                order: PieceOrder::Random,
                ..usual
            },
            Self::Relaxed => Custom { gravity: Gravity::Off, ..usual },
            Self::Drill(ref drill) => {
                Custom { gravity: Gravity::Off, hold: drill.goal() != DrillGoal::Finesse, ..usual }
            }
            Self::Custom(custom) => custom,
            Self::Dig { .. } | Self::Practice(_) | Self::Versus | Self::Survival { .. } => usual,
        }
    }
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
