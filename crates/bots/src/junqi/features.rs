//! What the network is told of a position. A feature is an input's number and an amount.

use teahouse_rules::junqi::{Colour, Kind};

use super::armies::Army;
use super::geometry::BOARD;
use super::inputs::*;
use super::moves::OFFICERS;
use super::position::Position;
use super::reach::Reach;
use super::side_features::SideFeatures;

/// The features that change only with a flip or a fight. Side 0 is the mover.
#[inline(always)]
pub fn of_armies(position: &Position, armies: &[Army; 2], side: usize, sink: &mut impl Sink) {
    let face_down = position.face_down.count_ones();
    let band = [0, 2, 5, 10, 18, 28, 38].partition_point(|&most| most < face_down);
    sink.add(UNFLIPPED + band, 1.0);
    sink.add(TO_MOVE + side, 1.0);
    if position.rules.attack_face_down {
        sink.add(BLIND, face_down as f32 / 25.0);
    }
    of_army(position, [position.mover, position.mover.other()][side], &armies[side], sink);
}

#[inline(always)]
fn of_army(position: &Position, colour: Colour, army: &Army, sink: &mut impl Sink) {
    let alive = |kind| usize::from(position.alive(colour, kind));
    for kind in Kind::ALL {
        sink.add(ALIVE + kind as usize, f32::from(position.alive(colour, kind)) / 2.0);
        sink.add(FACE_DOWN + army.standing(kind), f32::from(position.pool(colour, kind)) / 2.0);
    }

    let (mut officers, mut pairs_won, mut top) = (0, 0, [0; 2]);
    for &kind in OFFICERS {
        pairs_won += officers * usize::from(position.alive(colour.other(), kind));
        officers += alive(kind);
        if let Some(count) = top.get_mut(army.standing(kind)) {
            *count += alive(kind);
        }
    }
    let (engineers, bombs) = (alive(Kind::Engineer), alive(Kind::Bomb));
    sink.add(DOMINANCE, (pairs_won as f32).sqrt() / 6.0);
    sink.add(MOVERS + (officers + bombs).min(8), 1.0);
    sink.add(TOP_PIECES + top[0].min(3) * 3 + top[1].min(2), 1.0);

    let mines = usize::from(position.alive(colour.other(), Kind::Mine));
    sink.add(SIEGE + (engineers * 3 + bombs) * 4 + mines, 1.0);
    let has_taker = Kind::ALL.iter().any(|&k| alive(k) > 0 && position.may_take_flag(colour, k));
    if engineers == 0 && bombs < mines || !has_taker {
        sink.add(FLAG_OUT_OF_REACH, 1.0);
    }
}

/// The features of where the pieces stand.
#[inline(always)]
pub fn of_board(
    position: &Position,
    army: &Army,
    reach: &Reach,
    side: usize,
    sink: &mut impl Sink,
) {
    let plies_left = position.rules.draw_limit.plies().saturating_sub(position.quiet_plies);
    let spent = 1.0 - f32::from(plies_left.min(70)) / 70.0;
    sink.add(DRAW_NEARS, spent);
    sink.add(DRAW_NEARS + 1, spent * spent * spent);

    let (own, enemy) = (&reach.sides[side], &reach.sides[1 - side]);
    let features = SideFeatures { board: &BOARD, position, army, own, enemy, reach: &reach.pieces };
    features.pieces(sink);
    features.face_down_points(sink);
    features.ground(sink);
    features.distances(sink);
}
