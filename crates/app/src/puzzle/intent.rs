//! What the player wants, whether by a key, the pointer or a button.

use bevy::prelude::*;
use teahouse_rules::puzzle::Direction;

use crate::kit::play::PlaybackCommand;
use crate::kit::prelude::*;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    Slide(Direction),
    /// A click on this cell.
    Click(usize),
    /// The pointer passed over this cell, with hover-to-move on.
    Hover(usize),
    /// A drag that may have begun on a cell.
    Swipe(Option<usize>, Direction),
    /// The tile with this number.
    Tile(u16),
    Undo,
    Redo,
    Hint,
    Solve,
    Playback(PlaybackCommand),
    /// Hints by the method, or else by the shortest way.
    HintBy {
        method: bool,
    },
    Shuffle,
    /// What follows a finished game: the next exercise, picture or shuffle.
    Next,
    Retry,
    CopyBoard,
    CopyMoves,
    Paste,
}

/// What the player is in the middle of.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct PlayerInput {
    /// A tile's number, until Enter.
    pub typed: Option<u16>,
    pub drag: Option<Drag>,
    /// Where the pointer last was, if that was on the board.
    pub hovered: Option<Vec2>,
    /// Why the last try did nothing.
    #[reflect(ignore)]
    pub remark: Option<Phrase>,
    /// In a race, the tiles cannot be moved, or not even seen.
    pub is_locked: bool,
    pub is_hidden: bool,
    /// How many moves each [`Device`](super::start::Device) has asked for.
    pub used: [u32; 4],
}

#[derive(Reflect, Clone, Copy)]
pub(super) struct Drag {
    pub cell: Option<usize>,
    pub travel: Vec2,
}
