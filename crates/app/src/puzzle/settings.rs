//! The `[puzzle]` table of the settings.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::{Board, Size};

use super::start::{Origin, Picture, Start};
use crate::kit::storage::{Section, add_settings};

pub(super) const LONGEST_SLIDE_MS: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    add_settings::<Settings>(app);
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub size: Size,
    pub shuffle: Origin,
    pub use_picture: bool,
    pub picture: Picture,
    pub numbers_on_picture: bool,
    /// Colours tiles by the row and column in which they are solved.
    pub fringe: bool,
    pub slide_ms: u32,
    /// The keys move the gap and not the tile.
    pub invert_keys: bool,
    pub hover_to_move: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::default(),
            shuffle: Origin::Random,
            use_picture: false,
            picture: Picture::Lake,
            numbers_on_picture: true,
            fringe: false,
            slide_ms: 110,
            invert_keys: false,
            hover_to_move: false,
        }
    }
}

impl Section for Settings {
    const NAME: &str = "puzzle";

    fn is_valid(&self) -> bool {
        self.slide_ms <= LONGEST_SLIDE_MS
            && matches!(self.shuffle, Origin::Random | Origin::Graded(_))
    }
}

impl Settings {
    /// The picture for a new game, if it has one.
    pub(super) fn face(&self) -> Option<Picture> {
        self.use_picture.then_some(self.picture)
    }

    pub(super) fn start(&self, board: Board, origin: Origin) -> Start {
        Start { board, origin, retry: false, picture: self.face() }
    }

    /// The same 4x4 for everyone, from one midnight UTC to the next.
    pub(super) fn daily(&self, unix_seconds: i64) -> Start {
        let day = unix_seconds.div_euclid(86_400) as u64;
        self.start(Board::shuffled(Size::default(), day), Origin::Daily)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_puzzle_changes_at_midnight_and_not_between() {
        let board = |seconds| Settings::default().daily(seconds).board;
        let midnight = 20_000 * 86_400;
        assert_eq!(board(midnight), board(midnight + 86_399));
        assert_ne!(board(midnight), board(midnight - 1));
    }
}
