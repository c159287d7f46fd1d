//! What each piece is worth against the enemies that are left, wherever it stands.

use teahouse_rules::junqi::{Colour, Kind};

use super::moves::OFFICERS;
use super::position::{KINDS, Position};

/// A piece's standing matters more than its rank: a colonel with no stronger enemy left is as good
/// as a commander. Standings 0 to 7 are officers, from unrivalled to outranked by almost all.
pub const STANDINGS: usize = 12;
const ENGINEER: usize = 8;

/// A rough price for each standing, only to weigh what a flip may win or lose.
const PRICE: [f32; STANDINGS] = [3.0, 2.5, 1.8, 1.3, 0.9, 0.6, 0.4, 0.25, 0.6, 0.3, 1.3, 0.0];

/// One colour's pieces, measured against the other's.
#[derive(Clone, Copy, Default)]
pub struct Army {
    standing: [u8; KINDS],
    /// For each kind, the average price of what it could take if a piece turned up beside it.
    pub prey: [f32; KINDS],
    /// For each kind, the chance that a piece that turns up could take it.
    pub peril: [f32; KINDS],
}

impl Army {
    /// Both armies, the mover's first.
    pub fn both(position: &Position) -> [Self; 2] {
        let colours = [position.mover, position.mover.other()];
        let [ours, theirs] = colours.map(|colour| standings(position, colour));
        [
            Self::new(position, colours[0], ours, theirs),
            Self::new(position, colours[1], theirs, ours),
        ]
    }

    fn new(position: &Position, colour: Colour, own: [u8; KINDS], enemy: [u8; KINDS]) -> Self {
        let mut army = Self { standing: own, ..Self::default() };
        let face_down = position.face_down.count_ones().max(1) as f32;
        let chance = |kind: Kind| f32::from(position.pool(colour.other(), kind)) / face_down;
        let price = |kind: Kind| PRICE[usize::from(enemy[kind as usize])];

        let mut weaker = 0.0;
        for &kind in OFFICERS.iter().rev() {
            army.prey[kind as usize] = weaker;
            weaker += chance(kind) * price(kind);
        }
        army.prey[Kind::Engineer as usize] = chance(Kind::Mine) * price(Kind::Mine);

        let mut stronger = 0.0;
        for &kind in OFFICERS {
            army.peril[kind as usize] = stronger + chance(Kind::Bomb) / 2.0;
            stronger += chance(kind);
            let gain = price(kind) - PRICE[Kind::Bomb as usize];
            army.prey[Kind::Bomb as usize] += chance(kind) * gain.max(0.0);
        }
        army.peril[Kind::Bomb as usize] = stronger / 2.0;
        army
    }

    pub fn standing(&self, kind: Kind) -> usize {
        self.standing[kind as usize].into()
    }
}

/// Engineers, mines, bombs and the flag stand as what they are.
fn standings(position: &Position, colour: Colour) -> [u8; KINDS] {
    let mut standings = Kind::ALL.map(|kind| kind as u8);
    let mut stronger = 0;
    for &kind in &OFFICERS[..ENGINEER] {
        let equal = position.alive(colour.other(), kind);
        standings[kind as usize] = match (stronger, equal) {
            (0, 0) => 0,
            (0, _) => 1,
            (1, _) => 2,
            (2, _) => 3,
            (3..=4, _) => 4,
            (5..=6, _) => 5,
            (7..=9, _) => 6,
            _ => 7,
        };
        stronger += equal;
    }
    standings
}
