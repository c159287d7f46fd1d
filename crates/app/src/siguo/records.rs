//! Results by game.

use serde::{Deserialize, Serialize};
use teahouse_rules::siguo::{Seat, Variant};

use super::start::{Player, Players};
use crate::kit::ui::HeadToHead;

/// The games that can be set up. The other duel comes only from QQ's replays.
pub(super) const VARIANTS: [Variant; 6] = [
    Variant::FourHidden,
    Variant::AlliesOpen,
    Variant::FourOpen,
    Variant::Hidden,
    Variant::Open,
    Variant::Duel,
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub(super) variant: Variant,
    pub(super) players: Players,
    /// None in a draw.
    pub(super) winners: Vec<Seat>,
    pub(super) turns: u32,
    pub(super) assisted: bool,
}

impl Summary {
    /// `None` is a draw.
    pub(super) fn has_won(&self, seat: Seat) -> Option<bool> {
        (!self.winners.is_empty()).then(|| self.winners.contains(&seat))
    }
}

/// Games of several people at one screen are left out, and an assisted win is not a win.
#[derive(Default)]
pub(crate) struct Statistics {
    /// For each of [`VARIANTS`], the games won, drawn, lost and assisted.
    pub tally: [[u32; 4]; VARIANTS.len()],
    pub head_to_head: HeadToHead,
}

impl Statistics {
    pub(super) fn of<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Self {
        let mut statistics = Self::default();
        for summary in summaries {
            let (Some(you), variant) = (summary.players.you(), summary.variant) else { continue };
            let row = VARIANTS.iter().position(|it| *it == variant).unwrap_or(VARIANTS.len() - 1);
            let column = match summary.has_won(you) {
                _ if summary.assisted => 3,
                Some(true) => 0,
                None => 1,
                Some(false) => 2,
            };
            statistics.tally[row][column] += 1;
            for &enemy in variant.seats().iter().filter(|it| !variant.same_side(you, **it)) {
                if let Player::Elsewhere(name) = summary.players.at(enemy) {
                    statistics.head_to_head.add(name, summary.has_won(you));
                }
            }
        }
        statistics
    }

    pub(super) fn wins(&self) -> u32 {
        self.tally.iter().map(|row| row[0]).sum()
    }
}
