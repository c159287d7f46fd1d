//! How near each seat is to losing its flag.
//!
//! For each kind of attacker and each point of a territory, the best way to the flag is worth 1,
//! less a share for every move, for every defender on it and for every defender beside it.

use teahouse_rules::siguo::{Kind, Place, Seat};

use super::geometry::{GATES, Links, MAX_CELLS};
use super::per_kind::PerKind;
use super::position::{Context, EMPTY, Position, ProfileId};
use super::profile::Profile;

/// The share of a way's worth that is left past one of the attacker's own pieces.
const OWN_PIECE: f32 = 0.5;
/// An attacker more moves than this from a territory is no danger to it.
const FARTHEST: usize = 5;

/// The ways to one seat's flag. They depend only on what stands in its territory.
#[derive(Clone, Copy, Default)]
struct Ways {
    /// The best three of the attackers within the territory.
    inside: [f32; 3],
    /// For each kind that can slide in through each of the [`GATES`].
    gates: [PerKind; 3],
}

/// Keeps the [`Ways`] of each territory as it is in one position, for the positions just after it.
pub struct FlagDanger([([ProfileId; Place::COUNT], Ways); 4]);

impl FlagDanger {
    pub fn new(position: &Position, context: &Context) -> Self {
        Self(Seat::ALL.map(|seat| {
            if !position.in_play[seat.index()] {
                return ([EMPTY; Place::COUNT], Ways::default());
            }
            let occupants = occupants(position, context, seat);
            (occupants, ways(&occupants, context, seat))
        }))
    }

    /// The danger to the enemy's flags, less the danger to ours.
    pub fn score(&self, position: &Position, context: &Context) -> f32 {
        let weights = &context.weights;
        let score = |seat: Seat| {
            let (known, known_ways) = &self.0[seat.index()];
            let occupants = occupants(position, context, seat);
            let ways =
                if occupants == *known { *known_ways } else { ways(&occupants, context, seat) };
            let [first, second, third] = best_attackers(position, context, seat, &ways);
            let danger = first + weights.flag_support * (second + weights.flag_support * third);
            danger
                * if context.is_ours[seat.index()] {
                    -weights.flag_defence
                } else {
                    weights.flag_attack
                }
        };
        position.seats().map(score).sum()
    }
}

fn occupants(position: &Position, context: &Context, seat: Seat) -> [ProfileId; Place::COUNT] {
    let territory = &context.geometry.territories[seat.index()];
    std::array::from_fn(|place| position.cells[territory[place]])
}

fn ways(occupants: &[ProfileId; Place::COUNT], context: &Context, seat: Seat) -> Ways {
    let (links, weights) = (Links::territory(), &context.weights);
    let territory = &context.geometry.territories[seat.index()];
    let at = |place: usize| context.profiles.get(usize::from(occupants[place]));
    let is_empty = |place: usize| occupants[place] == EMPTY;
    let defends = |piece: &Profile| piece.is.is_ours == context.is_ours[seat.index()];

    let mut covered = [PerKind::ZERO; Place::COUNT];
    for place in 0..Place::COUNT {
        if let Some(piece) = at(place).filter(|piece| defends(piece) && piece.mobility > 0.0) {
            links.reach(place, is_empty, |near| covered[near] = covered[near].max(piece.removes));
        }
    }
    // What is left of a way by entering each place, and the worth of the best way on from there.
    let mut passes = [PerKind::ZERO; Place::COUNT];
    let mut entering = [PerKind::ZERO; Place::COUNT];
    for place in 0..Place::COUNT {
        let safe = PerKind::ONE - covered[place] * weights.flag_covered;
        let is_camp = context.geometry.is_camp(territory[place]);
        match at(place) {
            _ if context.geometry.is_headquarters(territory[place]) => {
                let flag = at(place).map_or(0.0, |piece| piece.is.chances[Kind::Flag]);
                entering[place] = PerKind::mask(Kind::moves) * flag;
            }
            None => passes[place] = if is_camp { PerKind::ONE } else { safe },
            Some(piece) if !defends(piece) => passes[place] = safe * OWN_PIECE,
            Some(_) if is_camp => {}
            Some(piece) => {
                passes[place] =
                    safe * piece.falls_to.map(|it| it + (1.0 - it) * weights.flag_blocked)
            }
        }
    }
    // From the back row forwards, and in both directions, so that two passes find nearly every way.
    let mut standing = [PerKind::ZERO; Place::COUNT];
    for is_mirrored in [false, true] {
        for index in (0..Place::COUNT).rev() {
            let place = if is_mirrored { index / 5 * 5 + 4 - index % 5 } else { index };
            let mut best = PerKind::ZERO;
            links.reach(place, is_empty, |next| best = best.max(entering[next]));
            standing[place] = best * weights.flag_step;
            entering[place] = entering[place].max(standing[place] * passes[place]);
        }
    }

    let mut inside = [0.0; 3];
    for (place, standing) in standing.into_iter().enumerate() {
        if let Some(piece) = at(place).filter(|piece| !defends(piece) && piece.mobility > 0.0) {
            keep_best(&mut inside, piece.is.chances.dot(standing));
        }
    }
    let gates = GATES.map(|gate| {
        // Only the two outer railways go on past the front row.
        let rows = (0..if gate == 2 { 1 } else { 5 }).map(|row| 5 * row + gate);
        let open = rows.clone().take_while(|&place| is_empty(place)).count();
        rows.take(open + 1).fold(PerKind::ZERO, |best, it| best.max(entering[it]))
            * weights.flag_step
    });
    Ways { inside, gates }
}

fn best_attackers(position: &Position, context: &Context, seat: Seat, ways: &Ways) -> [f32; 3] {
    let geometry = context.geometry;
    let mut shares = [1.0; FARTHEST + 1];
    (1..=FARTHEST).for_each(|moves| shares[moves] = shares[moves - 1] * context.weights.flag_step);

    // A piece that is in line with a gate but behind another needs a move more.
    let mut open_gates = [0_u8; MAX_CELLS];
    for (gate, place) in GATES.into_iter().enumerate() {
        let cell = geometry.territories[seat.index()][place];
        geometry.links.reach(
            cell,
            |it| position.is_empty(it),
            |near| open_gates[near] |= 1 << gate,
        );
    }
    let mut best = ways.inside;
    for (cell, piece) in position.pieces(context) {
        let attacks = piece.is.is_ours != context.is_ours[seat.index()] && piece.mobility > 0.0;
        if attacks && geometry.owners[cell] != Some(seat) {
            let mut worth = PerKind::ZERO;
            for (gate, &moves) in geometry.moves_to_gates[seat.index()][cell].iter().enumerate() {
                let is_open = open_gates[cell] >> gate & 1 == 1;
                let moves_first = if is_open { 0 } else { usize::from(moves.max(2)) - 1 };
                worth = worth.max(ways.gates[gate] * shares.get(moves_first).map_or(0.0, |&it| it));
            }
            keep_best(&mut best, piece.is.chances.dot(worth));
        }
    }
    best
}

fn keep_best(best: &mut [f32; 3], mut worth: f32) {
    for kept in best {
        if worth > *kept {
            std::mem::swap(kept, &mut worth);
        }
    }
}
