//! What a move is worth beyond the search's horizon: nearing a target, learning about the enemy,
//! keeping a secret, and keeping a good game from being drawn.

use std::collections::BinaryHeap;

use teahouse_rules::siguo::{Action, Fight, Kind, View};

use super::fights;
use super::flags::FlagDanger;
use super::geometry::{Cell, MAX_CELLS};
use super::moves::Move;
use super::per_kind::PerKind;
use super::position::{Context, EMPTY, Position};
use super::profile::Profile;

/// The share of a target's worth that is left behind one of our own pieces, or in a camp.
const OUT_OF_REACH: f32 = 0.3;
/// A flag draws pieces no more than this, since the danger to flags is counted already.
const GREATEST_PRIZE: f32 = 400.0;
/// A side that is further behind than this share of the pieces' worth is content with a draw.
const HOPELESS: f32 = 0.25;

pub struct Plans<'a> {
    view: &'a View,
    position: &'a Position,
    context: &'a Context,
    /// For each enemy, how much the danger to the flags would change in our favour without it.
    importance: [f32; MAX_CELLS],
    /// What any fight is worth now.
    eagerness: f32,
}

impl<'a> Plans<'a> {
    pub fn new(view: &'a View, position: &'a Position, context: &'a Context) -> Self {
        let flags = FlagDanger::new(position, context);
        let now = flags.score(position, context);
        let mut importance = [0.0; MAX_CELLS];
        for (cell, _) in
            position.pieces(context).filter(|(_, it)| !it.is.is_ours && !it.is.in_headquarters)
        {
            let mut without = position.clone();
            without.cells[cell] = EMPTY;
            importance[cell] = (flags.score(&without, context) - now).max(0.0);
        }
        let used = (f32::from(view.quiet_moves()) / f32::from(view.quiet_limit().max(1))).min(1.0);
        let hope = (1.0 + context.lead() / HOPELESS).clamp(0.0, 2.0);
        let eagerness =
            context.weights.aggression + context.weights.impatience * hope * used * used;
        Self { view, position, context, importance, eagerness }
    }

    /// The bonus of each of the moves, in which those of one piece come together.
    pub fn bonuses(&self, moves: &[Move]) -> Vec<f32> {
        let mut bonuses = Vec::new();
        for moves in moves.chunk_by(|a, b| a.from == b.from) {
            let from = moves[0].from;
            let Some(piece) = self.position.at(from, self.context) else { continue };
            let (pull, weights) = (self.pull(from, piece), &self.context.weights);
            let (visited, plain) = (self.visited(from), self.plain_targets(from));
            for &Move { to, .. } in moves {
                let bonus = match self.position.at(to, self.context) {
                    Some(target) => {
                        let prize = self.prize(piece, to, target);
                        weights.hunt * (prize - pull[from]).max(0.0)
                            + self.probe(piece, target)
                            + self.eagerness
                    }
                    None => {
                        let returns = visited.iter().filter(|&&cell| cell == to).count() as f32;
                        let shown = f32::from(!plain.contains(&to))
                            * (1.0 - piece.is.apparent[Kind::Engineer]);
                        weights.hunt * (pull[to] - pull[from])
                            - weights.repetition * returns
                            - weights.showing_engineer * shown
                    }
                };
                bonuses.push(bonus - weights.showing_no_mine * piece.is.apparent[Kind::Mine]);
            }
        }
        bonuses
    }

    /// What it is worth to a piece to attack a target, wherever the two stand.
    fn prize(&self, piece: &Profile, cell: Cell, target: &Profile) -> f32 {
        let fails =
            piece.is.chances.dot(fights::by_attacker(Fight::AttackerFell, target.is.chances));
        let gain = piece.is.chances.dot(target.offers) + (1.0 - fails) * self.importance[cell];
        (gain + self.probe(piece, target) + self.eagerness).clamp(0.0, GREATEST_PRIZE)
    }

    /// What an attack that fails teaches: how much it narrows the doubt about the target's worth.
    fn probe(&self, piece: &Profile, target: &Profile) -> f32 {
        let mut worth = self.context.values[target.is.seat.index()].worth;
        worth[Kind::Flag] = 0.0;
        let doubt = |chances: PerKind| {
            let mean = chances.dot(worth);
            chances.dot(worth.map(|it| (it - mean).abs()))
        };
        let survivors =
            target.is.chances * fights::by_defender(Fight::AttackerFell, piece.is.chances);
        let learned = doubt(target.is.chances) - survivors.sum() * doubt(survivors.normalised());
        self.context.weights.probe * learned * survivors.sum()
    }

    /// For each cell, the worth to a piece of the best target from there, less a share for each
    /// move on the way. This is Dijkstra's search from all the targets at once.
    fn pull(&self, from: Cell, piece: &Profile) -> [f32; MAX_CELLS] {
        let (position, geometry) = (self.position, self.context.geometry);
        let is_empty = |cell| cell == from || position.is_empty(cell);
        // Numbers above zero have the order of their bits.
        let mut open = BinaryHeap::new();
        for (cell, target) in position.pieces(self.context).filter(|(_, it)| !it.is.is_ours) {
            let share = if geometry.is_camp(cell) { OUT_OF_REACH } else { 1.0 };
            open.push(((share * self.prize(piece, cell, target)).to_bits(), cell));
        }
        let (mut pull, mut is_done) = ([0.0; MAX_CELLS], [false; MAX_CELLS]);
        while let Some((bits, cell)) = open.pop() {
            let worth = f32::from_bits(bits) * self.context.weights.hunt_step;
            if worth <= 0.0 || std::mem::replace(&mut is_done[cell], true) {
                continue;
            }
            for near in geometry.links.targets(cell, piece.is.is_engineer(), is_empty) {
                if worth > pull[near] && !geometry.is_headquarters(near) {
                    pull[near] = worth;
                    let passes = match position.at(near, self.context) {
                        Some(other) if near != from => {
                            OUT_OF_REACH * f32::from(other.is.is_ours) * other.mobility
                        }
                        _ => 1.0,
                    };
                    open.push(((worth * passes).to_bits(), near));
                }
            }
        }
        pull
    }

    fn plain_targets(&self, from: Cell) -> Vec<Cell> {
        self.context.geometry.links.targets(from, false, |cell| self.position.is_empty(cell))
    }

    /// The cells that a piece has left since the last fight.
    fn visited(&self, cell: Cell) -> Vec<Cell> {
        let board = self.view.board();
        let (mut point, mut visited) = (board.points()[cell], Vec::new());
        for outcome in self.view.history().iter().rev().take_while(|it| it.fight.is_none()) {
            if let Action::Move { from, to } = outcome.action
                && to == point
            {
                point = from;
                visited.extend(board.index(from));
            }
        }
        visited
    }
}
