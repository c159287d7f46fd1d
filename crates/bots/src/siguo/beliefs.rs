//! The chance that each hidden piece is each kind.

use teahouse_rules::siguo::{Kind, Piece, Place, Point, PointKind, View};

use super::conduct::{self, Conduct, FITTED, SignWeights};
use super::per_kind::{PerKind, TINY};
use super::{fights, real_layouts};

/// How often the armies pass on what they know through their fights with each other.
const ROUNDS: usize = 3;
const SCALING_STEPS: usize = 16;
/// How likely a mine is to have fallen before a position, beside a piece that moves.
const MINE_FALLEN: f32 = 0.02;

/// What the opponent thinks the pieces are, from one view alone: where people put each kind, what
/// logic rules out, and how each piece has been played.
///
/// ```
/// use teahouse_bots::siguo::{Beliefs, random_layout};
/// use teahouse_rules::siguo::{Game, Kind, Seat, Start, Variant};
///
/// let game = Game::new(&Start::new(Variant::Hidden, &[1, 2].map(random_layout))?);
/// let beliefs = Beliefs::new(&game.view(Seat::South));
/// let front = beliefs.at("a7".parse()?).unwrap();
/// assert_eq!(front[Kind::Bomb as usize], 0.0);
/// assert!(front[Kind::Commander as usize] > front[Kind::Engineer as usize]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Beliefs(Vec<(Point, PerKind)>);

impl Beliefs {
    /// Works them out, which takes about a millisecond.
    pub fn new(view: &View) -> Self {
        let chances = chances(view, &conduct::watch(view), &FITTED);
        Self(
            view.pieces()
                .iter()
                .zip(chances)
                .filter_map(|(it, of)| Some((it.point?, of)))
                .collect(),
        )
    }

    /// For the piece on a point, the chance of each of `Kind::ALL`. They add up to 1.
    pub fn at(&self, point: Point) -> Option<[f32; Kind::ALL.len()]> {
        self.0.iter().find(|&&(at, _)| at == point).map(|(_, chances)| chances.0)
    }
}

/// The chances of each of the view's pieces. The fallen ones matter too: what they were, the
/// others are not.
pub fn chances(view: &View, conduct: &Conduct, weights: &SignWeights) -> Vec<PerKind> {
    let is_hidden = |id: usize| view.pieces()[id].kind.is_none();
    let possible =
        view.possible_kinds().into_iter().map(|set| PerKind::mask(|it| set.contains(it)));
    let own_evidence: Vec<_> = (possible.zip(&conduct.signs))
        .map(|(possible, signs)| possible * conduct::likelihood(signs, weights))
        .collect();
    let mut chances: Vec<_> = own_evidence.iter().map(|it| it.normalised()).collect();

    // A fight between two hidden pieces says of each what depends on the other. This is belief
    // propagation: `told` holds what each such fight says of its attacker and of its defender.
    let fights: Vec<_> =
        conduct.fights.iter().filter(|it| is_hidden(it.0) && is_hidden(it.1)).collect();
    let mut told = vec![[PerKind::ONE; 2]; fights.len()];
    for _ in 0..if fights.is_empty() { 1 } else { ROUNDS } {
        let mut evidence = own_evidence.clone();
        for (&&(attacker, defender, fight), told) in fights.iter().zip(&mut told) {
            let untold =
                |id: usize, told| chances[id].zip(told, |a, b| a / b.max(TINY)).normalised();
            *told = [
                fights::by_attacker(fight, untold(defender, told[1])),
                fights::by_defender(fight, untold(attacker, told[0])),
            ];
            evidence[attacker] = (evidence[attacker] * told[0]).normalised();
            evidence[defender] = (evidence[defender] * told[1]).normalised();
        }
        for &seat in view.variant().seats() {
            let army: Vec<_> =
                (0..chances.len()).filter(|&id| view.pieces()[id].seat == seat).collect();
            if army.iter().any(|&id| is_hidden(id)) {
                for (&id, fitted) in army.iter().zip(army_chances(view, &army, &evidence)) {
                    chances[id] = fitted;
                }
            }
        }
    }
    chances
}

/// The chances of each of the view's pieces from where it began, for a player with no memory.
pub fn first_guesses(view: &View) -> Vec<PerKind> {
    let guess = |piece: &Piece| match (piece.kind, view.board().place(piece.origin)) {
        (Some(seen), _) => PerKind::mask(|kind| kind == seen),
        (None, Some((owner, place))) if owner == piece.seat && place.kind() != PointKind::Camp => {
            let flags = Place::all().filter(|it| it.kind() == PointKind::Headquarters);
            flags.fold(PerKind::ZERO, |sum, flag| sum + real_layouts::shares(flag, place))
        }
        _ => PerKind::mask(Kind::moves),
    };
    view.pieces().iter().map(|piece| guess(piece).normalised()).collect()
}

/// A layout depends much on the side of its flag, so each side is worked out alone, and then
/// weighted by how well it explains the evidence.
fn army_chances(view: &View, army: &[usize], evidence: &[PerKind]) -> Vec<PerKind> {
    let place = |id: usize| Some(view.board().place(view.pieces()[id].origin)?.1);
    let mut sides = Vec::new();
    for &flag in army.iter().filter(|&&id| evidence[id][Kind::Flag] > 0.0) {
        let prior = |id| match place(flag).zip(place(id)) {
            Some((flag, place)) if view.is_laid_out() => real_layouts::shares(flag, place),
            _ => PerKind::mask(|kind| (kind == Kind::Flag) == (id == flag)),
        };
        let mut rows: Vec<_> = army.iter().map(|&id| evidence[id] * prior(id)).collect();
        // A game from a position lacks the pieces that fell before it.
        let has_commander = rows.iter().any(|row| row[Kind::Commander] > 0.0);
        let mut missing =
            PerKind::mask(|it| it != Kind::Flag && (it != Kind::Commander || !has_commander));
        missing[Kind::Mine] = MINE_FALLEN;
        rows.resize(Place::outside_camps().count(), missing);
        sides.push((scale_to_an_army(&mut rows), rows));
    }
    let best = sides.iter().map(|side| side.0).fold(f32::MIN, f32::max);
    let mixed = |index: usize| {
        let weighted = sides.iter().map(|(fit, rows)| rows[index] * (fit - best).exp());
        // The last term decides only if the announcements contradict each other.
        (weighted.fold(PerKind::ZERO, |a, b| a + b) + evidence[army[index]] * 1e-9).normalised()
    };
    (0..army.len()).map(mixed).collect()
}

/// Sinkhorn scaling: each row comes to add up to 1, and each kind to its number in an army. Returns
/// an estimate of the logarithm of the total weight of all whole armies.
fn scale_to_an_army(rows: &mut [PerKind]) -> f32 {
    let counts = PerKind::from_fn(|kind| kind.count().into());
    let mut scale = PerKind::ONE;
    for _ in 0..SCALING_STEPS {
        let totals = rows.iter().fold(PerKind::ZERO, |sum, &row| sum + (row * scale).normalised());
        scale = (scale * counts).zip(totals, |wanted, total| (wanted / total.max(TINY)).min(1e9));
    }
    let mut fit = -counts.dot(scale.map(f32::ln));
    for row in rows {
        fit += row.dot(scale).max(TINY).ln();
        *row = (*row * scale).normalised();
    }
    fit
}
