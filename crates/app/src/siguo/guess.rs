//! What a player takes a hidden piece to be.

use serde::{Deserialize, Serialize};
use teahouse_rules::siguo::{Kind, KindSet, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Guess {
    /// A brigadier or above.
    Big,
    /// A major or below.
    Small,
    Kind(Kind),
}

/// A guess that only its seat sees.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub by: Seat,
    /// Where the piece began, which names it wherever it goes.
    pub origin: Point,
    pub guess: Guess,
}

impl Guess {
    /// The guesses that make sense for a piece that is one of `kinds`.
    pub(super) fn among(kinds: KindSet) -> impl Iterator<Item = Self> {
        let ranks = move || kinds.iter().filter_map(Kind::rank);
        let big = ranks().any(|rank| rank >= 6).then_some(Self::Big);
        let small = ranks().any(|rank| rank <= 4).then_some(Self::Small);
        kinds.iter().map(Self::Kind).chain(big).chain(small)
    }

    /// The key of the words on its label.
    pub(super) fn label(self) -> &'static str {
        const KINDS: [&str; 12] = [
            "siguo-guess-commander",
            "siguo-guess-general",
            "siguo-guess-major-general",
            "siguo-guess-brigadier",
            "siguo-guess-colonel",
            "siguo-guess-major",
            "siguo-guess-captain",
            "siguo-guess-lieutenant",
            "siguo-guess-engineer",
            "siguo-guess-mine",
            "siguo-guess-bomb",
            "siguo-guess-flag",
        ];
        match self {
            Self::Big => "siguo-guess-big",
            Self::Small => "siguo-guess-small",
            Self::Kind(kind) => KINDS[kind as usize],
        }
    }
}
