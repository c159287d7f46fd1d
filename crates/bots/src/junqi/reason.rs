//! Why an action is worse than the best one, read from the fights that the search expects.

use teahouse_rules::junqi::{FightResult, Kind};

use super::action::Move;
use super::evaluator::price;
use super::position::Position;
use super::root::{Candidate, Root};
use super::score::MAX_ESTIMATE;
use super::search::Stopped;

/// A fight later than this in a line is too far from the action to explain it.
const NEAR_PLIES: usize = 4;

/// What is wrong with an action. `own` is a piece of the side that acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// The enemy can now take the flag by force.
    LosesFlag,
    /// It leaves a piece to the enemy, within the enemy's next two turns.
    Leaves {
        /// The piece that falls.
        own: Kind,
        /// The piece that attacks it.
        enemy: Kind,
    },
    /// It is an attack in which the attacker falls, alone or for too little.
    BadAttack {
        /// The attacker.
        own: Kind,
        /// Its target.
        enemy: Kind,
    },
    /// The best action takes a piece, and this one lets it go.
    Misses {
        /// The piece that could attack.
        own: Kind,
        /// The piece that it could take.
        enemy: Kind,
    },
    /// It may turn up an enemy that takes a piece at once.
    FlipRisks {
        /// The piece at risk.
        own: Kind,
    },
    /// It may turn up a piece of its own side where the enemy takes it at once.
    FlipFeeds {
        /// The enemy that is waiting.
        enemy: Kind,
    },
}

/// An attack in a line. The reviewed action is ply 0, so even plies are its side's.
#[derive(Clone, Copy)]
struct Fight {
    ply: usize,
    step: Move,
    own: Kind,
    enemy: Kind,
    own_fell: bool,
    enemy_fell: bool,
}

impl Fight {
    fn new(position: &Position, step: Move, ply: usize) -> Option<Self> {
        let (attacker, defender) = (position.kind_at(step.from())?, position.kind_at(step.to())?);
        let result = attacker.attack(defender);
        let mut sides = [
            (attacker, result != FightResult::DefenderFell),
            (defender, result != FightResult::AttackerFell),
        ];
        sides.rotate_left(ply % 2);
        let [(own, own_fell), (enemy, enemy_fell)] = sides;
        Some(Self { ply, step, own, enemy, own_fell, enemy_fell })
    }

    fn gain(&self) -> i32 {
        i32::from(self.enemy_fell) * price(self.enemy) - i32::from(self.own_fell) * price(self.own)
    }
}

/// Why `played` is worse than the root's best candidate, if a fight explains it.
pub fn explain(root: &mut Root, played: &Candidate) -> Result<Option<Reason>, Stopped> {
    let (position, best) = (root.position, root.best().clone());
    // As in the search, a pass stands for a flip.
    let mut line = |step: Move| {
        if position.is_reveal(step) {
            fights(root, position.passed(), None)
        } else {
            fights(root, position.after(step), Fight::new(&position, step, 0))
        }
    };
    let (ours, better) = (line(played.step)?, line(best.step)?);
    if played.score < -MAX_ESTIMATE && best.score >= -MAX_ESTIMATE && ours.iter().any(takes_flag) {
        return Ok(Some(Reason::LosesFlag));
    }
    match compare(&ours, &better) {
        None if position.is_reveal(played.step) => flip_risk(root, played.step),
        reason => Ok(reason),
    }
}

fn takes_flag(fight: &Fight) -> bool {
    fight.own == Kind::Flag
}

/// `first`, and the fights that the search expects from the position after it.
fn fights(
    root: &mut Root,
    mut position: Position,
    first: Option<Fight>,
) -> Result<Vec<Fight>, Stopped> {
    let mut fights = Vec::from_iter(first);
    for (index, step) in root.search.line(&position, root.depth - 1)?.into_iter().enumerate() {
        fights.extend(Fight::new(&position, step, index + 1));
        position = position.after(step);
    }
    Ok(fights)
}

/// The costliest difference between two lines. A piece that falls in both explains nothing.
fn compare(played: &[Fight], best: &[Fight]) -> Option<Reason> {
    let lost =
        |line: &[Fight], kind| line.iter().filter(|it| it.own_fell && it.own == kind).count();
    let won =
        |line: &[Fight], kind| line.iter().filter(|it| it.enemy_fell && it.enemy == kind).count();

    let losses = played.iter().filter_map(|&fight @ Fight { ply, own, enemy, .. }| {
        if !fight.own_fell || lost(played, own) <= lost(best, own) {
            return None;
        }
        match ply {
            // The search may know better than the prices, as when the last bomb is spent.
            0 => Some(((-fight.gain()).max(1), Reason::BadAttack { own, enemy })),
            _ if ply < NEAR_PLIES && ply % 2 == 1 && fight.gain() < 0 => {
                Some((-fight.gain(), Reason::Leaves { own, enemy }))
            }
            _ => None,
        }
    });
    let missed = (best.first())
        .filter(|it| it.ply == 0 && it.enemy_fell && won(played, it.enemy) < won(best, it.enemy))
        .map(|it| (it.gain(), Reason::Misses { own: it.own, enemy: it.enemy }));
    losses.chain(missed).max_by_key(|&(cost, _)| cost).map(|(_, reason)| reason)
}

/// The reply to a flip that costs most, over all that the flip may show.
fn flip_risk(root: &mut Root, step: Move) -> Result<Option<Reason>, Stopped> {
    let position = root.position;
    let mut risks: Vec<(i32, Reason)> = Vec::new();
    for (piece, copies) in position.possible_flips() {
        let line = fights(root, position.after_showing(step, piece), None)?;
        let Some(reply) = line.first().filter(|it| it.ply == 1 && it.gain() < 0) else { continue };
        let reason = if reply.step.from() == step.to() {
            Reason::FlipRisks { own: reply.own }
        } else if reply.step.to() == step.to() {
            Reason::FlipFeeds { enemy: reply.enemy }
        } else {
            continue;
        };
        let cost = -reply.gain() * i32::from(copies);
        match risks.iter_mut().find(|(_, known)| *known == reason) {
            Some((sum, _)) => *sum += cost,
            None => risks.push((cost, reason)),
        }
    }
    Ok(risks.into_iter().max_by_key(|&(cost, _)| cost).map(|(_, reason)| reason))
}
