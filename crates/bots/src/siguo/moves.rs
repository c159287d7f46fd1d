//! The moves of a position, and the positions that each may lead to.

use teahouse_rules::siguo::{Fight, Kind, Seat};

use super::fights::{self, FIGHTS};
use super::geometry::Cell;
use super::per_kind::PerKind;
use super::position::{Context, EMPTY, Position};
use super::profile::{Identity, Profile};
use super::values::STUCK;

/// A result that is less likely than this is left out.
const NEGLIGIBLE: f32 = 0.002;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

/// The moves that the seat to move may have, without those into an empty headquarters.
pub fn moves(position: &Position, context: &Context) -> Vec<Move> {
    let geometry = context.geometry;
    let mut moves = Vec::new();
    for (from, piece) in position.pieces(context) {
        if piece.is.seat != position.to_move || piece.mobility < 0.1 {
            continue;
        }
        for to in geometry.links.targets(from, piece.is.is_engineer(), |it| position.is_empty(it)) {
            let is_allowed = match position.at(to, context) {
                Some(target) => target.is.is_ours != piece.is.is_ours && !geometry.is_camp(to),
                None => !geometry.is_headquarters(to),
            };
            moves.extend(is_allowed.then_some(Move { from, to }));
        }
    }
    moves
}

/// Calls `visit` with each position that a move may lead to, and its chance.
///
/// Unless the move is `certain`, the chances add up to less than 1: a hidden piece may be unable to
/// move, or be of a kind that would not make this attack.
pub fn for_each_result(
    position: &Position,
    context: &mut Context,
    Move { from, to }: Move,
    is_certain: bool,
    mut visit: impl FnMut(&Position, f32, &mut Context),
) {
    let Some(&mover) = position.at(from, context) else { return };
    let sign = context.sign(mover.is.seat);
    let mut lifted = position.clone();
    lifted.cells[from] = EMPTY;
    lifted.gained -= sign * camp_worth(context, mover.is.seat, from);

    let Some(&target) = position.at(to, context) else {
        lifted.cells[to] = position.cells[from];
        lifted.gained += sign * camp_worth(context, mover.is.seat, to);
        lifted.pass_turn();
        return visit(&lifted, mover.mobility, context);
    };
    let willing = if is_certain { PerKind::ONE } else { target.tempts };
    let attackers = mover.is.chances * willing * PerKind::mask(Kind::moves);

    let flag_chance = attackers.sum() * target.is.chances[Kind::Flag];
    if flag_chance > NEGLIGIBLE {
        let mut next = lifted.clone();
        next.gained += sign * context.values[target.is.seat.index()].worth[Kind::Flag];
        put_out(&mut next, context, target.is.seat);
        next.pass_turn();
        visit(&next, flag_chance, context);
    }
    lifted.pass_turn();
    for fight in FIGHTS {
        let profiles = context.profiles.len();
        let mut next = lifted.clone();
        let chance = resolve(&mut next, context, to, fight, (&mover, attackers), &target);
        if chance > NEGLIGIBLE {
            visit(&next, chance, context);
        }
        context.profiles.truncate(profiles);
    }
}

/// Gives a fight on `cell` one result, and returns the chance of that result.
fn resolve(
    position: &mut Position,
    context: &mut Context,
    cell: Cell,
    fight: Fight,
    (mover, attackers): (&Profile, PerKind),
    target: &Profile,
) -> f32 {
    let no_flag = PerKind::mask(|kind| kind != Kind::Flag);
    let by_attacker = fights::by_attacker(fight, target.is.chances * no_flag);
    let chance = attackers.dot(by_attacker);
    if chance <= NEGLIGIBLE {
        return 0.0;
    }
    // Each side knows its own piece, and so learns from the result what the other can be.
    let by_defender = fights::by_defender(fight, attackers) * no_flag;
    let attacker = Identity { chances: attackers, ..mover.is }.given(by_attacker);
    let defender = target.is.given(by_defender);

    let kept = if defender.in_headquarters { STUCK } else { 1.0 };
    let [risked, prize] =
        [attacker, defender].map(|it| it.chances.dot(context.values[it.seat.index()].worth));
    let (gain, survivor) = match fight {
        Fight::DefenderFell => {
            let in_headquarters = defender.in_headquarters;
            (prize * kept - risked * (1.0 - kept), Some(Identity { in_headquarters, ..attacker }))
        }
        Fight::AttackerFell => (-risked, Some(defender)),
        Fight::BothFell => (prize * kept - risked, None),
    };
    position.gained += context.sign(attacker.seat) * gain;
    position.cells[cell] = survivor.map_or(EMPTY, |identity| context.add_profile(identity));
    chance
}

fn put_out(position: &mut Position, context: &Context, seat: Seat) {
    position.in_play[seat.index()] = false;
    for cell in 0..position.cells.len() {
        if position.at(cell, context).is_some_and(|piece| piece.is.seat == seat) {
            position.cells[cell] = EMPTY;
        }
    }
}

fn camp_worth(context: &Context, seat: Seat, cell: Cell) -> f32 {
    match context.geometry.owners[cell] {
        Some(owner)
            if context.geometry.is_camp(cell) && context.values[owner.index()].army > 0.0 =>
        {
            let is_own = context.sign(owner) == context.sign(seat);
            if is_own { context.weights.own_camp } else { context.weights.enemy_camp }
        }
        _ => 0.0,
    }
}
