//! What each kind is worth at this stage of the game.

use teahouse_rules::siguo::{Fight, Kind, PointKind, Seat, View};

use super::per_kind::{PerKind, Table};
use super::weights::Weights;

/// What the flag of a side's last seat is worth.
const LAST_FLAG: f32 = 3000.0;
/// What it costs a side to play on with one seat, beside that seat's pieces.
const SEAT: f32 = 1000.0;
/// The share of its worth that a piece keeps in a headquarters, which it can never leave.
pub const STUCK: f32 = 0.1;

/// The values for one seat's pieces, and what its enemies gain by fighting them.
pub struct Values {
    /// The flag stands for all that the seat's side loses when the seat goes out.
    pub worth: PerKind,
    /// The worth of the seat's pieces on the board, without the flag.
    pub army: f32,
    /// By the kind of this seat's defender, what each kind of attacker gains. The second table is
    /// for a defender in a headquarters.
    pub attacker_gains: [Table; 2],
    /// By the kind of this seat's attacker, what it gains from each kind, if it gains at all.
    pub own_gains: Table,
}

impl Values {
    /// The values of each seat, from the chances of each of the view's pieces.
    pub fn of_seats(view: &View, chances: &[PerKind], weights: &Weights) -> [Self; 4] {
        let mut armies = [PerKind::ZERO; 4];
        for (piece, &chances) in view.pieces().iter().zip(chances) {
            let is_free = |point| view.board().kind(point) != PointKind::Headquarters;
            if piece.point.is_some_and(is_free) {
                armies[piece.seat.index()] = armies[piece.seat.index()] + chances;
            }
        }
        let side = |seat: Seat, is_own: bool| {
            let is_on_it = move |&it: &Seat| view.variant().same_side(seat, it) == is_own;
            Seat::ALL.into_iter().filter(is_on_it).filter(|&it| view.is_in_play(it))
        };
        let mean = |seat, is_own, of: &[PerKind; 4]| {
            let sum = side(seat, is_own).fold(PerKind::ZERO, |sum, it| sum + of[it.index()]);
            sum * (side(seat, is_own).count().max(1) as f32).recip()
        };
        let worths =
            Seat::ALL.map(|it| worth(armies[it.index()], mean(it, false, &armies), weights));
        Seat::ALL.map(|seat| {
            let (mut worth, enemy_worth) = (worths[seat.index()], mean(seat, false, &worths));
            let army = worth.dot(armies[seat.index()]);
            worth[Kind::Flag] = if side(seat, true).count() > 1 { SEAT + army } else { LAST_FLAG };
            let attacker_gains = [false, true].map(|in_headquarters| {
                let gain = |a, d| gain((a, enemy_worth[a]), (d, worth[d]), in_headquarters);
                Kind::ALL.map(|defender| PerKind::from_fn(|attacker| gain(attacker, defender)))
            });
            let own_gain = |a, d| gain((a, worth[a]), (d, enemy_worth[d]), false).max(0.0);
            let own_gains = Kind::ALL.map(|attacker| PerKind::from_fn(|it| own_gain(attacker, it)));
            Self { worth, army, attacker_gains, own_gains }
        })
    }
}

/// A piece counts by how many enemies outrank it, so a general is a commander once that has gone.
fn worth(own: PerKind, enemy: PerKind, weights: &Weights) -> PerKind {
    let movers = own.dot(PerKind::mask(Kind::moves)).max(1.0);
    let base = weights.piece + weights.last_movers / (movers * movers);
    let by_rank = |kind: Kind, enemy: PerKind| {
        let above: f32 = enemy.0[..kind as usize].iter().sum();
        weights.top_rank * weights.outranked.powf(above + enemy[kind] / 2.0)
    };
    // The worth of the enemy piece that has this many stronger ones before it.
    let nth_best = |before: f32| {
        let (mut worth, mut passed) = (0.0, 0.0);
        for kind in Kind::ALL.into_iter().filter(|kind| kind.rank().is_some()) {
            let overlap = (passed + enemy[kind]).min(before + 1.0) - f32::max(passed, before);
            worth += overlap.max(0.0) * by_rank(kind, own);
            passed += enemy[kind];
        }
        worth
    };
    // Each bomb is meant for one of the strongest enemies, and is wasted on the next one down.
    let too_small = nth_best(own[Kind::Bomb].max(1.0));
    let mine_work = enemy[Kind::Mine].min(2.0) / own[Kind::Engineer].max(1.0);
    PerKind::from_fn(|kind| match kind {
        Kind::Flag => 0.0,
        Kind::Mine => weights.mine,
        Kind::Bomb => base + too_small + weights.bomb * (nth_best(0.0) - too_small),
        Kind::Engineer => base + by_rank(kind, enemy) + weights.engineer * mine_work,
        _ => base + by_rank(kind, enemy),
    })
}

/// What an attack gains, from each piece's kind and worth.
fn gain(
    (attacker, risked): (Kind, f32),
    (defender, prize): (Kind, f32),
    in_headquarters: bool,
) -> f32 {
    if !attacker.moves() {
        return 0.0;
    }
    if defender == Kind::Flag {
        return prize;
    }
    let (fight, kept) =
        (Fight::between(attacker, defender), if in_headquarters { STUCK } else { 1.0 });
    let won = if fight.defender_fell() { prize * kept } else { 0.0 };
    won - if fight.attacker_fell() { risked } else { risked * (1.0 - kept) }
}
