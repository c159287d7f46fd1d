//! What the evaluator measures in a position. A feature is a side (0 for the mover), an input's
//! number and an amount.

use teahouse_rules::junqi::{Colour, Kind};

use super::armies::Army;
use super::inputs::*;
use super::moves::OFFICERS;
use super::position::Position;
use super::side_features::{Coverage, SideFeatures};
use super::weights::{Balance, LANES};

/// A balance with no feature in it yet.
pub fn phase(position: &Position) -> Balance {
    let share = |points: u64| points.count_ones() as f32 / 50.0;
    let (early, late) = (share(position.face_down), 1.0 - share(position.occupied()));
    Balance { sides: [[0.0; LANES]; 2], early, late }
}

/// The features that change only with a flip or a fight.
pub fn of_armies(position: &Position, armies: &[Army; 2], mut emit: impl FnMut(usize, usize, f32)) {
    let face_down = position.face_down.count_ones();
    let band = [0, 2, 5, 10, 18, 28, 38].partition_point(|&most| most < face_down);
    for (side, colour) in [position.mover, position.mover.other()].into_iter().enumerate() {
        emit(side, UNFLIPPED + band, 1.0);
        if position.rules.attack_face_down {
            emit(side, BLIND, face_down as f32 / 25.0);
        }
        of_army(position, colour, &armies[side], |input, amount| emit(side, input, amount));
    }
}

fn of_army(position: &Position, colour: Colour, army: &Army, mut emit: impl FnMut(usize, f32)) {
    let alive = |kind| usize::from(position.alive(colour, kind));
    for kind in Kind::ALL {
        if alive(kind) > 0 {
            emit(ALIVE + kind as usize, alive(kind) as f32 / 2.0);
        }
        if position.pool(colour, kind) > 0 {
            emit(FACE_DOWN + army.standing(kind), f32::from(position.pool(colour, kind)) / 2.0);
        }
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
    emit(DOMINANCE, (pairs_won as f32).sqrt() / 6.0);
    emit(MOVERS + (officers + bombs).min(8), 1.0);
    emit(TOP_PIECES + top[0].min(3) * 3 + top[1].min(2), 1.0);

    let mines = usize::from(position.alive(colour.other(), Kind::Mine));
    emit(SIEGE + (engineers * 3 + bombs) * 4 + mines, 1.0);
    let has_taker = Kind::ALL.iter().any(|&k| alive(k) > 0 && position.may_take_flag(colour, k));
    if engineers == 0 && bombs < mines || !has_taker {
        emit(FLAG_OUT_OF_REACH, 1.0);
    }
}

/// The features of where the pieces stand.
pub fn of_board(position: &Position, armies: &[Army; 2], mut emit: impl FnMut(usize, usize, f32)) {
    let plies_left = position.rules.draw_limit.plies().saturating_sub(position.quiet_plies);
    let spent = 1.0 - f32::from(plies_left.min(70)) / 70.0;

    let mut reach = [0; 64];
    let coverages = [position.mover, position.mover.other()]
        .map(|colour| Coverage::new(position, colour, &mut reach));
    for side in 0..2 {
        let (own, enemy) = (&coverages[side], &coverages[1 - side]);
        let side_features =
            SideFeatures { position, army: &armies[side], own, enemy, reach: &reach };
        let mut emit = |input, amount| emit(side, input, amount);
        emit(DRAW_NEARS, spent);
        emit(DRAW_NEARS + 1, spent * spent * spent);
        side_features.pieces(&mut emit);
        side_features.face_down_points(&mut emit);
        side_features.ground(&mut emit);
    }
}
