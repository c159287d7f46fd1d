//! How a player sets out their 25 pieces.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Misplaced, Place};
use crate::junqi::Kind;

/// A legal layout. Its text is 25 letters: the front row first, each row from its owner's left, and
/// the camps left out. Serde uses that text.
///
/// ```
/// use teahouse_rules::siguo::{Layout, Misplaced, Place};
///
/// let mut layout: Layout = "cgdia eib kfhc gik fjehd jljhg".parse()?;
/// let [front, bomb] = [Place::new(0, 0).unwrap(), Place::new(2, 0).unwrap()];
/// assert_eq!(layout.swap(front, bomb), Err(Misplaced::BombInFrontRow));
/// assert_eq!(layout.mirrored().to_string(), "aidgcbiechfkkigdhejfghjlj");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout([Option<Kind>; Place::COUNT]);

/// Why pieces or text make no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// This character stands where a piece should.
    #[error("{0:?} is not a piece: the letters are a to l")]
    Letter(char),
    /// There are this many pieces.
    #[error("a layout has 25 pieces, not {0}")]
    Length(usize),
    /// There are more of this kind than an army has.
    #[error("too many of the {0}: an army has {count}", count = .0.count())]
    TooMany(Kind),
    /// A piece is where it may not be.
    #[error("{place}: {cause}")]
    Misplaced {
        /// Where it is.
        place: Place,
        /// The rule that it breaks.
        cause: Misplaced,
    },
}

impl Layout {
    /// The layout with these pieces on [`Place::outside_camps`].
    pub(super) fn new(kinds: &[Kind]) -> Result<Self, LayoutError> {
        if kinds.len() != Place::outside_camps().count() {
            return Err(LayoutError::Length(kinds.len()));
        }
        let mut places = [None; Place::COUNT];
        for (place, &kind) in Place::outside_camps().zip(kinds) {
            if kinds.iter().filter(|&&other| other == kind).count() > kind.count().into() {
                return Err(LayoutError::TooMany(kind));
            }
            place.check(kind).map_err(|cause| LayoutError::Misplaced { place, cause })?;
            places[place.index()] = Some(kind);
        }
        Ok(Self(places))
    }

    /// The piece in a place, or `None` for a camp.
    pub fn at(&self, place: Place) -> Option<Kind> {
        self.0[place.index()]
    }

    /// The 25 pieces with their places, in the order of the letters.
    pub fn pieces(&self) -> impl Iterator<Item = (Place, Kind)> {
        Place::all().filter_map(|place| Some((place, self.at(place)?)))
    }

    /// Exchanges two pieces. A refusal changes nothing.
    pub fn swap(&mut self, a: Place, b: Place) -> Result<(), Misplaced> {
        let (from_a, from_b) = self.at(a).zip(self.at(b)).ok_or(Misplaced::InCamp)?;
        b.check(from_a)?;
        a.check(from_b)?;
        self.0.swap(a.index(), b.index());
        Ok(())
    }

    /// The same layout with left and right exchanged.
    #[must_use]
    pub fn mirrored(mut self) -> Self {
        self.0.chunks_mut(5).for_each(<[_]>::reverse);
        self
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.pieces().map(|(_, kind)| kind.letter())))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads either case, and passes over white space, a `/` between rows and a byte-order mark.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let kinds = (text.chars())
            .filter(|&letter| !letter.is_whitespace() && !matches!(letter, '/' | '\u{feff}'))
            .map(|it| Kind::from_letter(it.to_ascii_lowercase()).ok_or(LayoutError::Letter(it)));
        Self::new(&kinds.collect::<Result<Vec<_>, _>>()?)
    }
}

impl TryFrom<String> for Layout {
    type Error = LayoutError;

    fn try_from(text: String) -> Result<Self, LayoutError> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}
