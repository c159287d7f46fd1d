//! A set of kinds of piece.

use std::fmt;

use crate::junqi::Kind;

/// Some of the twelve kinds. `Display` writes their letters.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KindSet(u16);

impl KindSet {
    /// Whether this kind is in the set.
    pub const fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u16 & 1 == 1
    }

    /// The kinds, from the commander down.
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL.into_iter().filter(move |&kind| self.contains(kind))
    }

    pub(super) fn of(test: impl Fn(Kind) -> bool) -> Self {
        Kind::ALL.into_iter().filter(|&kind| test(kind)).collect()
    }

    pub(super) fn retain(&mut self, test: impl Fn(Kind) -> bool) {
        *self = self.iter().filter(|&kind| test(kind)).collect();
    }

    pub(super) fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl FromIterator<Kind> for KindSet {
    fn from_iter<T: IntoIterator<Item = Kind>>(kinds: T) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u16))
    }
}

impl fmt::Display for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.iter().map(Kind::letter)))
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
