//! The features that a side can have, in groups. Changing any of them calls for new weights.

use super::armies::STANDINGS;
use super::position::KINDS;

/// Numbers the groups, and lists them.
macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $size:expr,)+) => {
        number!(0; $($(#[$doc])* $name: $size,)+ INPUTS);

        /// Each group's name and size.
        pub const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),+];
    };
}

/// Gives each group the number of its first input, and the last name the number after them all.
macro_rules! number {
    ($next:expr; $(#[$doc:meta])* $total:ident) => {
        $(#[$doc])* pub const $total: usize = $next;
    };
    ($next:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)+) => {
        $(#[$doc])* pub const $name: usize = $next;
        number!($name + $size; $($rest)+);
    };
}

/// In a middle camp, in another camp, beside a free camp, on rail, beside a camp, on a back rank.
pub const PLACES: usize = 6;
/// From a higher rank with no answer, with an answer, from an equal, from a bomb, or none.
pub const THREATS: usize = 5;
/// From a camp or not; against no rival, a weaker or a stronger; with a way to flee or without.
pub const COVERS: usize = 2 * 3 * 2;
pub const DISTANCES: usize = 9;
pub const SPARE_MOVE_COUNTS: usize = 8;

groups! {
    /// Pieces on the board, by kind.
    ALIVE: KINDS,
    /// Pieces face down, by standing.
    FACE_DOWN: STANDINGS,
    /// The pairs of officers in which this side's is the higher.
    DOMINANCE: 1,
    /// How many pieces can move, once face up.
    MOVERS: 9,
    /// How many officers have no equal, and how many have no better.
    TOP_PIECES: 4 * 3,
    /// Engineers and bombs, against the enemy's mines.
    SIEGE: 4 * 3 * 4,
    /// The enemy's flag can never be taken.
    FLAG_OUT_OF_REACH: 1,
    /// Each piece, by standing and place.
    PLACE: STANDINGS * PLACES,
    /// Each piece that is attacked or cramped, by standing, threat and ways out.
    THREATENED: STANDINGS * THREATS * 3,
    /// What may be won from face-down pieces. Blind attacks have their own set.
    COVER: 2 * COVERS,
    /// How many face-down pieces each standing can reach, from a camp or not.
    COVER_BY_STANDING: STANDINGS * 2,
    /// The risk from face-down neighbours, by standing. Blind attacks have their own set.
    EXPOSURE: 2 * STANDINGS,
    /// Safe moves in all, with a flip to fall back on and without. Endings are won by zugzwang.
    SPARE_MOVES: 2 * SPARE_MOVE_COUNTS,
    /// Empty camps: in reach alone, in reach of both, two moves away, next to a camp that is held.
    FREE_CAMPS: 4,
    /// The enemy's middle camps, and all its camps, that this side could enter if they were left.
    WATCHED_CAMPS: 2,
    /// Mines whose point this side could attack, if an engineer took them.
    GUARDED_MINES: 1,
    /// Face-down pieces two moves away that nobody can reach.
    NEAR_FACE_DOWN: 1,
    /// Empty points that are safe to move to.
    SAFE_GROUND: 1,
    /// Pieces within one, two, three and four steps of an enemy, once all are face up.
    CLOSING_IN: 4,
    /// Steps after a first move, from an engineer or a bomb to a mine.
    MINE_DISTANCE: DISTANCES,
    /// To a flag that has no mines, and to one whose last mine can be cleared.
    FLAG_DISTANCE: 2 * DISTANCES,
    /// From the strongest piece to an enemy outside the camps.
    PREY_DISTANCE: DISTANCES,
    /// How many pieces are face down, in bands.
    UNFLIPPED: 8,
    /// The same as an amount, where they may be attacked.
    BLIND: 1,
    /// How much of the way to the draw limit is gone, and its cube.
    DRAW_NEARS: 2,
    /// Whether this side is to move or not.
    TO_MOVE: 2,
    /// No features: the weights from the hidden units to the mover's output and to its enemy's.
    OUTPUT: 2,
}

/// Takes one side's features, as they are found.
pub trait Sink {
    fn add(&mut self, input: usize, amount: f32);
}
