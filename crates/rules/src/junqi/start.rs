//! Everything that is decided before the first flip.

use serde::{Deserialize, Serialize};

use super::piece::PieceCounts;
use super::{Piece, Rules, Seat};
use crate::rng::StableRng;

/// The deal, the rules and the seat that starts. With a list of actions, it is a whole game.
///
/// It holds the face-down pieces, so it belongs with the referee until the game is over.
///
/// ```
/// use teahouse_rules::junqi::{Game, Rules, Start};
///
/// // A saved game is a start and its actions, and playing them again restores it.
/// let start = Start::new(7, Rules::standard());
/// let saved = serde_json::to_string(&(&start, ["a6", "e7"]))?;
///
/// let (loaded, actions): (Start, Vec<_>) = serde_json::from_str(&saved)?;
/// assert_eq!(loaded, start);
/// let mut game = Game::new(loaded);
/// for action in actions {
///     game.play(action)?;
/// }
/// assert_eq!(game.view().plies(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    rules: Rules,
    first: Seat,
    deal: Deal,
}

impl Start {
    /// Shuffles the pieces and draws the seat that starts.
    pub fn new(seed: u64, rules: Rules) -> Self {
        let mut rng = StableRng::new(seed);
        let mut pieces: Vec<_> = PieceCounts::full().pieces().collect();
        rng.shuffle(&mut pieces);
        let first = Seat::ALL[rng.below(Seat::ALL.len())];
        Self { rules, first, deal: Deal(pieces) }
    }

    /// The same deal, with the seat that starts chosen.
    #[must_use]
    pub fn with_first(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    /// The house rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat that starts.
    pub fn first(&self) -> Seat {
        self.first
    }

    pub(super) fn into_pieces(self) -> Vec<Piece> {
        self.deal.0
    }
}

/// Both armies, in the order of the points that are not camps. It is stored as their 50 letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Deal(Vec<Piece>);

#[derive(Debug, thiserror::Error)]
enum DealError {
    #[error("the deal has {0:?}, which is not a piece")]
    Letter(char),
    #[error("the deal has the {piece} {found} times, not {}", piece.kind.count())]
    Count { piece: Piece, found: usize },
}

impl TryFrom<String> for Deal {
    type Error = DealError;

    fn try_from(text: String) -> Result<Self, DealError> {
        let pieces = (text.chars())
            .map(|letter| Piece::from_letter(letter).ok_or(DealError::Letter(letter)))
            .collect::<Result<Vec<_>, _>>()?;
        for piece in Piece::all() {
            let found = pieces.iter().filter(|&&dealt| dealt == piece).count();
            if found != usize::from(piece.kind.count()) {
                return Err(DealError::Count { piece, found });
            }
        }
        Ok(Self(pieces))
    }
}

impl From<Deal> for String {
    fn from(deal: Deal) -> Self {
        deal.0.into_iter().map(Piece::letter).collect()
    }
}
