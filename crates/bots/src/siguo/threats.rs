//! What the attacks that are open to each seat are worth.

use teahouse_rules::siguo::Seat;

use super::geometry::Cell;
use super::per_kind::PerKind;
use super::position::{Context, Position};
use super::profile::Profile;

/// The best attacks of one seat.
#[derive(Clone, Copy, Default)]
struct Attacks {
    /// On a seat that does not move before this one.
    sure: f32,
    /// The sum of all such attacks.
    all_sure: f32,
    /// The best two on pieces whose seat moves first, and can save one of them.
    avoidable: [f32; 2],
}

/// What our side can expect from the next attack of each seat.
pub fn threats(position: &Position, context: &Context) -> f32 {
    let turns_to_wait = |seat: Seat| (seat.index() + 4 - position.to_move.index()) % 4;
    let mut attacks = [Attacks::default(); 4];
    for (cell, target) in position.pieces(context) {
        if context.geometry.is_camp(cell) {
            continue;
        }
        let gains = gains_from(position, context, cell, target);
        for seat in Seat::ALL.into_iter().filter(|seat| gains[seat.index()] > 0.0) {
            let (gain, Attacks { sure, all_sure, avoidable }) =
                (gains[seat.index()], &mut attacks[seat.index()]);
            if turns_to_wait(seat) < turns_to_wait(target.is.seat) {
                *sure = sure.max(gain);
                *all_sure += gain;
            } else {
                *avoidable = [avoidable[0].max(gain), avoidable[1].max(gain.min(avoidable[0]))];
            }
        }
    }
    let weights = &context.weights;
    let worth = |seat: Seat| {
        let Attacks { sure, all_sure, avoidable: [first, second] } = attacks[seat.index()];
        let sure = sure + weights.further_threats * (all_sure - sure).min(2.0 * sure);
        (weights.sure_threat * sure).max(weights.second_threat * second) + weights.threat * first
    };
    let factor = |seat: Seat| if context.is_ours[seat.index()] { 1.0 } else { -weights.caution };
    position.seats().map(|seat| factor(seat) * worth(seat)).sum()
}

/// The most that each seat gains by attacking one piece, less what it would then lose in return.
fn gains_from(position: &Position, context: &Context, cell: Cell, target: &Profile) -> [f32; 4] {
    let (friends, enemies) = (target.is.is_ours, !target.is.is_ours);
    let mut gains = [0.0_f32; 4];
    let mut is_attacked = false;
    for_each_in_reach(position, context, cell, enemies, |_| is_attacked = true);
    if !is_attacked {
        return gains;
    }
    let mut reply = PerKind::ZERO;
    for_each_in_reach(position, context, cell, friends, |piece| reply = reply.max(piece.gains));
    let net = target.offers - target.falls_to * reply * context.weights.recapture;
    let expected = if target.is.is_ours { net * target.tempts } else { net.max(PerKind::ZERO) };
    for_each_in_reach(position, context, cell, enemies, |piece| {
        let best = &mut gains[piece.is.seat.index()];
        *best = best.max(piece.is.chances.dot(expected));
    });
    gains
}

/// Visits the pieces of one side that could move to a cell without turning a corner.
fn for_each_in_reach(
    position: &Position,
    context: &Context,
    cell: Cell,
    ours: bool,
    mut visit: impl FnMut(&Profile),
) {
    let visit_cell = |near| match position.at(near, context) {
        Some(piece) if piece.is.is_ours == ours && piece.mobility > 0.0 => visit(piece),
        _ => {}
    };
    context.geometry.links.reach(cell, |it| position.is_empty(it), visit_cell);
}
