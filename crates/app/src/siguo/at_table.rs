//! What an online table tells about its seats. A game at this screen has none of it.

use bevy::prelude::*;
use teahouse_rules::siguo::Seat;

/// The arrays are by [`Seat::index`].
#[derive(Component, Reflect, Clone, Default, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct AtTable {
    /// The key of the words for a player who is not there.
    pub away: [Option<&'static str>; 4],
    pub wins: [u32; 4],
    pub laid_out: Vec<Seat>,
    /// The seats that agree to a draw, first the one that offered it.
    pub draw_votes: Vec<Seat>,
}
