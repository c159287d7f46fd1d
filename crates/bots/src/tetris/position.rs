//! What a player can see, and the choice of a move from it.

use std::collections::VecDeque;

use fearless_simd::dispatch;
use teahouse_rules::tetris::{
    Button, Cell, Chain, Field, Game, Mode, Piece, Placement, RotationSystem, Spin,
};

use super::beam::{Beam, Node};
use super::geometry::VISIBLE_ROWS;
use super::landings::each_move;
use super::network::TRAINED;
use super::rng::SeededRng;
use super::stack::{Stack, height};
use super::{Level, Plan};

/// The search looks no further than this, however many pieces are known.
const MAX_PREVIEWS: usize = 11;

/// What a player sees as a piece appears, for callers that keep no [`Game`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The locked blocks.
    pub field: Field,
    /// The piece in play, then the previews.
    pub queue: VecDeque<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// The combo and the back-to-back.
    pub chain: Chain,
    /// The rows that wait to rise.
    pub incoming: u32,
    /// The kicks.
    pub rotation: RotationSystem,
    /// Whether rows may arrive at any time, so that the bot should keep room for them.
    pub under_attack: bool,
    /// Whether the game has no hold.
    pub(super) lacks_hold: bool,
}

/// A move that does not suit the [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// This piece is neither in play nor a hold away.
    #[error("{0} is neither in play nor a hold away")]
    NotAtHand(Piece),
    /// A cell of the piece is on a block or outside the field.
    #[error("the piece does not fit there")]
    NoRoom,
}

impl Position {
    /// Locks a piece, by way of hold if it is not the one in play. It need not be reachable.
    ///
    /// # Errors
    ///
    /// The piece is not at hand or does not fit. Nothing changes then.
    pub fn play(&mut self, at: Placement, spin: Option<Spin>) -> Result<(), Unplayable> {
        self.make(Plan {
            placement: at,
            spin,
            holds: self.queue.front() != Some(&at.piece),
            turn: None,
        })
    }

    pub(super) fn make(&mut self, plan: Plan) -> Result<(), Unplayable> {
        let Plan { placement: at, spin, holds, .. } = plan;
        if holds && self.swapped() != Some(at.piece) {
            return Err(Unplayable::NotAtHand(at.piece));
        }
        let (field, rows) = self.field.after_lock(at).ok_or(Unplayable::NoRoom)?;
        self.chain.score(rows, spin, field == Field::default(), 1);
        self.field = field;
        let first = self.queue.pop_front();
        if holds && std::mem::replace(&mut self.hold, first).is_none() {
            self.queue.pop_front();
        }
        Ok(())
    }

    /// The move that a level makes, as with [`choose`](super::choose), or `None` if no piece fits.
    pub fn choose(&self, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Plan> {
        self.choose_among(self.plans(), level, seed, stop)
    }

    pub(super) fn of(game: &Game) -> Self {
        let field = game.field().clone();
        let is_grey = |x| field.cell(x, 0) == Cell::Grey;
        Self {
            queue: game
                .active()
                .map(|(piece, _)| piece)
                .into_iter()
                .chain(game.previews())
                .collect(),
            hold: game.hold(),
            chain: game.chain(),
            incoming: game.incoming().sum(),
            rotation: game.start().rotation,
            under_attack: game.start().mode == Mode::Versus || (0..Field::WIDTH).any(is_grey),
            lacks_hold: !game.has_button(Button::Hold),
            field,
        }
    }

    /// The piece that hold would bring.
    fn swapped(&self) -> Option<Piece> {
        if self.lacks_hold {
            return None;
        }
        self.queue.front().and(self.hold.or(self.queue.get(1).copied()))
    }

    /// After the first move, the spare piece and those still to come. An empty hold is as good as
    /// one that holds the next piece.
    pub(super) fn pieces_after(&self, holds: bool) -> (Option<Piece>, impl Iterator<Item = Piece>) {
        let spare = if holds { self.queue.front().copied() } else { self.swapped() };
        let taken = if self.hold.is_some() || self.lacks_hold { 1 } else { 2 };
        (spare, self.queue.iter().copied().skip(taken))
    }

    /// The moves of the piece in play from where it appears, and of the one that hold would bring.
    pub(super) fn plans(&self) -> Vec<Plan> {
        let (stack, first) = (Stack::of(&self.field), self.queue.front().copied());
        let swapped = self.swapped().filter(|&piece| Some(piece) != first);
        let (instructions, mut plans) = (fearless_simd::Level::new(), Vec::new());
        for (piece, holds) in [(first, false), (swapped, true)] {
            let Some(piece) = piece else { continue };
            let add = |placement, spin| plans.push(Plan { placement, spin, holds, turn: None });
            dispatch!(instructions, simd => each_move(simd, &stack, piece, self.rotation, add));
        }
        plans
    }

    /// Where a search goes on after a first move, which gets `bonus` rows on top of its attack. It
    /// pays this share of the penalty for holes and height.
    pub(super) fn node_after(&self, plan: &Plan, bonus: f32, tidiness: f32) -> Option<Node> {
        let (field, rows) = self.field.after_lock(plan.placement)?;
        let (spare, _) = self.pieces_after(plan.holds);
        let mut node = Node::new(Stack::of(&field), spare, self.chain, self.incoming);
        node.earned = bonus - tidiness * untidiness(&node.stack);
        node.settle(rows, plan.spin, 1.0);
        Some(node)
    }

    pub(super) fn choose_among(
        &self,
        mut plans: Vec<Plan>,
        level: Level,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Plan> {
        let settings = level.settings();
        prefer(&mut plans, |plan| plan.cells().iter().any(|cell| cell.1 < VISIBLE_ROWS));
        prefer(&mut plans, |plan| settings.spins || plan.spin.is_none());
        prefer(&mut plans, |plan| settings.dexterous || !plan.holds && self.is_plain_drop(plan));

        let mut rng = SeededRng::new(seed);
        let tidiness = if settings.spins { 0.0 } else { 1.0 };
        let mut roots = Vec::new();
        for (root, plan) in plans.iter().enumerate() {
            let node = self.node_after(plan, settings.noise * rng.fraction(), tidiness)?;
            roots.push(Node { root, ..node });
        }
        let coming: Vec<_> = self.pieces_after(false).1.take(MAX_PREVIEWS).collect();

        let mut best = None;
        for &width in settings.widths {
            let mut beam = Beam::new(&TRAINED, self.rotation, self.under_attack, width);
            beam.start(&roots, &coming);
            // The first search is too short to be worth stopping, so there is always an answer.
            let stop = || best.is_some() && stop();
            for depth in 0..coming.len().min(settings.depth - 1) {
                let settled = beam.nodes().windows(2).all(|pair| pair[0].root == pair[1].root);
                if settled || !beam.deepen(&coming[depth..], &stop) {
                    break;
                }
            }
            if stop() {
                break;
            }
            best = beam.nodes().first().map(|node| plans[node.root]);
        }
        best
    }

    pub(super) fn is_plain_drop(&self, plan: &Plan) -> bool {
        let is_open = |&(x, y): &(i32, i32)| {
            (y..VISIBLE_ROWS).all(|above| self.field.cell(x, above) == Cell::Empty)
        };
        plan.cells().iter().all(is_open)
    }
}

/// The network likes overhangs and tall wells, because a good player turns them into attacks. The
/// lower levels cannot, so they subtract this penalty, in rows.
fn untidiness(stack: &Stack) -> f32 {
    let holes: u32 = stack.columns().iter().map(|&it| height(it) - it.count_ones()).sum();
    let squares: u32 = stack.columns().iter().map(|&it| height(it).pow(2)).sum();
    2.0 * holes as f32 + 0.01 * squares as f32
}

/// Keeps the plans that pass a test, unless none does.
pub(super) fn prefer(plans: &mut Vec<Plan>, test: impl Fn(&Plan) -> bool) {
    if plans.iter().any(&test) {
        plans.retain(test);
    }
}
