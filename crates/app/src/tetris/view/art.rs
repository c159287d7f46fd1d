//! The pictures that the board is made of.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use teahouse_rules::tetris::{Cell, Piece};

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    #[asset(path = "embedded://teahouse/pictures/tetris/blocks.png")]
    pub blocks: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/tetris/patterns.png")]
    pub patterns: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/tetris/rays.png")]
    pub rays: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/tetris/seal.png")]
    pub seal: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/tetris/shade.png")]
    pub shade: Handle<Image>,
}

/// Places in `blocks.png`, after the seven pieces and grey.
pub(crate) const GHOST: usize = 8;
pub(crate) const FLASH: usize = 9;
pub(crate) const BLOCKS: usize = 10;
pub(crate) const PATTERNS: usize = 7;

/// A cell's place in `blocks.png`. A piece has the same place in `patterns.png`.
pub(crate) fn sheet_index(cell: Cell) -> Option<usize> {
    use Piece::*;
    match cell {
        Cell::Empty => None,
        Cell::Piece(piece) => [I, O, T, S, Z, J, L].iter().position(|it| *it == piece),
        Cell::Grey => Some(PATTERNS),
    }
}

pub(crate) fn colour(piece: Piece) -> Color {
    let [_, red, green, blue] = u32::to_be_bytes(match piece {
        Piece::I => 0x55C3CF,
        Piece::O => 0xEBC654,
        Piece::T => 0xAA7FD1,
        Piece::S => 0x74BF72,
        Piece::Z => 0xDE6153,
        Piece::J => 0x5887D9,
        Piece::L => 0xE9974A,
    });
    Color::srgb_u8(red, green, blue)
}
