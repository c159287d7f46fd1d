//! An action in the two bytes that the search stores it in.

use teahouse_rules::junqi::Action;

/// A move, an attack or, with both ends the same, a flip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    from: u8,
    to: u8,
}

impl Move {
    pub fn new(from: usize, to: usize) -> Self {
        Self { from: from as u8, to: to as u8 }
    }

    /// `None` for a resignation, a timeout or an agreed draw.
    pub fn from_action(action: Action) -> Option<Self> {
        match action {
            Action::Flip(point) => Some(Self::new(point.index(), point.index())),
            Action::Move { from, to } => Some(Self::new(from.index(), to.index())),
            _ => None,
        }
    }

    pub fn from(self) -> usize {
        self.from.into()
    }

    pub fn to(self) -> usize {
        self.to.into()
    }

    pub fn is_flip(self) -> bool {
        self.from == self.to
    }
}
