//! What a drill consists of.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::tetris::{Field, OneTo, Piece, Placement, Queue};

/// A set position and set pieces, with a goal. Pieces do not fall by themselves, and none follow
/// the set ones.
///
/// A drill is stored whole, so its replays do not depend on the [catalogue](Self::catalogue).
///
/// ```
/// use teahouse_rules::tetris::{Drill, Ending, Game};
///
/// let drill = &Drill::catalogue()[0];
/// let (start, actions) = drill.show_me().expect("every drill of the catalogue has an answer");
/// let mut game = Game::new(start);
/// for (at_ms, action) in &actions {
///     game.play(*at_ms, action)?;
/// }
/// assert_eq!(game.ending(), Some(Ending::GoalReached));
/// # Ok::<(), teahouse_rules::tetris::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Parts")]
pub struct Drill(pub(super) Parts);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Parts {
    pub(super) name: Option<String>,
    pub(super) field: Field,
    pub(super) hold: Option<Piece>,
    /// Never empty.
    pub(super) queue: Queue,
    pub(super) goal: DrillGoal,
    /// Empty if none is known.
    pub(super) answer: Answer,
}

/// What passes a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DrillGoal {
    /// Put each piece on its target with the fewest keys, without hold. A miss or a fault sends
    /// the piece back to the top.
    Finesse,
    /// Put each piece on its target. A miss sends the piece back to the top.
    Follow,
    /// Clear this many rows in all with full T-spins.
    TSpinLines(OneTo<1000>),
    /// Empty the field.
    PerfectClear,
    /// Clear every grey block.
    Dig,
    /// Clear this many rows.
    Lines(OneTo<1000>),
}

impl DrillGoal {
    /// Whether the answer is shown, and is the only way to pass.
    pub(in crate::tetris) fn has_targets(self) -> bool {
        matches!(self, Self::Finesse | Self::Follow)
    }
}

impl Drill {
    /// Its name in the catalogue, such as `spin-double`, which never changes. A quiz has none.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// What passes it.
    pub fn goal(&self) -> DrillGoal {
        self.0.goal
    }

    /// The field, the held piece and the queue at its start.
    pub(in crate::tetris) fn opening(&self) -> (Field, Option<Piece>, Queue) {
        (self.0.field.clone(), self.0.hold, self.0.queue.clone())
    }

    pub(in crate::tetris) fn piece_count(&self) -> u32 {
        (self.0.queue.pieces().len() + self.0.hold.iter().len()) as u32
    }

    pub(in crate::tetris) fn answer(&self) -> &[Placement] {
        &self.0.answer.0
    }
}

impl TryFrom<Parts> for Drill {
    type Error = &'static str;

    fn try_from(parts: Parts) -> Result<Self, Self::Error> {
        if parts.queue.pieces().is_empty() {
            Err("the drill has no pieces")
        } else if parts.goal.has_targets() && parts.answer.0.is_empty() {
            Err("the drill has no answer to take its targets from")
        } else {
            Ok(Self(parts))
        }
    }
}
