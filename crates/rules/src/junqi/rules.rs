//! House rules: the options on which groups of players differ.

use serde::{Deserialize, Serialize};

/// The house rules of one game. Start from a preset and set the fields that differ.
///
/// ```
/// use teahouse_rules::junqi::{Illegal, Rules, View};
///
/// // Red's engineer on a2 faces blue's commander on a3.
/// let position = ".l.../...../...../...../...../...../...../...../...../a..../I..../.L... r - 0";
/// let attack = "a2-a3".parse()?;
/// let mut rules = Rules::standard();
/// assert!(matches!(View::parse(position, rules)?.check(attack), Err(Illegal::HigherRank { .. })));
///
/// rules.attack_higher_rank = true;
/// assert_eq!(View::parse(position, rules)?.check(attack), Ok(()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
// An unknown switch would replay a saved game under the wrong rules.
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// How the flips settle the colours.
    pub colours: ColourRule,
    /// A face-down piece may be attacked: it turns up, and the fight follows.
    pub attack_face_down: bool,
    /// A piece may attack a higher rank, and falls.
    pub attack_higher_rank: bool,
    /// Any piece may attack a mine, not only an engineer or a bomb.
    pub any_piece_attacks_mines: bool,
    /// Who may take a flag whose mines are gone.
    pub flag: FlagRule,
    /// How many plies with no fight and no flip draw the game.
    pub draw_limit: DrawLimit,
}

impl Rules {
    /// The usual rules, and the default.
    pub fn standard() -> Self {
        Self::default()
    }

    /// 盲吃: face-down pieces and higher ranks may be attacked.
    pub fn blind() -> Self {
        Self { attack_face_down: true, attack_higher_rank: true, ..Self::default() }
    }
}

/// Which flip gives its colour to the player who made it. If none does, the fiftieth does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ColourRule {
    /// The first that matches the same player's previous flip.
    #[default]
    OwnPreviousFlip,
    /// The first that matches the flip just before it.
    PreviousFlip,
    /// The first of the game.
    FirstFlip,
}

impl ColourRule {
    /// Every choice, the standard one first.
    pub const ALL: &[Self] = &[Self::OwnPreviousFlip, Self::PreviousFlip, Self::FirstFlip];
}

/// Who may take a flag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FlagRule {
    /// Any piece that moves, a bomb too.
    #[default]
    AnyPiece,
    /// Only an engineer.
    Engineer,
    /// Only the attacking side's lowest surviving rank. A face-down piece survives, and a bomb has
    /// no rank.
    LowestRank,
}

impl FlagRule {
    /// Every choice, the standard one first.
    pub const ALL: &[Self] = &[Self::AnyPiece, Self::Engineer, Self::LowestRank];
}

/// The number of plies with no fight and no flip that draws a game: 70 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct DrawLimit(u16);

impl DrawLimit {
    /// The shortest limit.
    pub const MIN: u16 = 10;
    /// The longest limit.
    pub const MAX: u16 = 500;

    /// A limit of [`MIN`](Self::MIN) to [`MAX`](Self::MAX) plies.
    pub fn new(plies: u16) -> Result<Self, DrawLimitError> {
        if (Self::MIN..=Self::MAX).contains(&plies) {
            Ok(Self(plies))
        } else {
            Err(DrawLimitError { plies })
        }
    }

    /// The limit, in plies.
    pub const fn plies(self) -> u16 {
        self.0
    }
}

impl Default for DrawLimit {
    fn default() -> Self {
        Self(70)
    }
}

impl TryFrom<u16> for DrawLimit {
    type Error = DrawLimitError;

    fn try_from(plies: u16) -> Result<Self, DrawLimitError> {
        Self::new(plies)
    }
}

impl From<DrawLimit> for u16 {
    fn from(limit: DrawLimit) -> Self {
        limit.0
    }
}

/// A draw limit that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a draw limit is {} to {} plies, not {plies}", DrawLimit::MIN, DrawLimit::MAX)]
#[non_exhaustive]
pub struct DrawLimitError {
    /// What was asked for.
    pub plies: u16,
}
