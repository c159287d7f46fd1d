//! The features of where one side's pieces stand: threats, face-down pieces in reach, and space.

use std::sync::LazyLock;

use teahouse_rules::junqi::Kind;

use super::armies::{Army, STANDINGS};
use super::geometry::{BOARD, Geometry, Points, each};
use super::inputs::*;
use super::moves::OFFICERS;
use super::position::Position;
use super::reach::Coverage;

/// Each point's place, without a free camp beside it and with one.
static PLACE_OF: LazyLock<[[u8; 64]; 2]> = LazyLock::new(|| {
    let Geometry { middle_camps, camps, rails, all, .. } = *BOARD;
    [0, all].map(|beside_free_camp| {
        let places = [middle_camps, camps, beside_free_camp, rails, BOARD.around(camps)];
        std::array::from_fn(|point| first_holding(places, 1 << point) as u8)
    })
});

/// Computes the board features of one side.
pub struct SideFeatures<'a> {
    pub board: &'a Geometry,
    pub position: &'a Position,
    pub army: &'a Army,
    pub own: &'a Coverage,
    pub enemy: &'a Coverage,
    pub reach: &'a [Points; 64],
}

impl SideFeatures<'_> {
    /// Where each piece stands, what threatens it and how many ways out it has.
    #[inline(always)]
    pub fn pieces(&self, sink: &mut impl Sink) {
        let (board, position) = (self.board, self.position);
        let empty = board.all & !position.occupied();
        let beside_free_camp = board.around(board.camps & empty);
        let (places, mut spare_moves) = (&*PLACE_OF, 0);
        let blind = usize::from(position.rules.attack_face_down);
        // Where an enemy can strike with no answer from an equal, a higher rank or a bomb.
        let mut unanswered = 0;
        for &kind in OFFICERS {
            unanswered |= self.enemy.of(kind) & !self.own.takes[kind as usize] & !self.own.of(kind);
        }
        unanswered &= !self.own.of(Kind::Bomb);

        for point in each(position.side(self.own.colour)) {
            let Some(kind) = position.kind_at(point) else { continue };
            let (here, standing) = (1 << point, self.army.standing(kind));
            let place = places[usize::from(beside_free_camp & here != 0)][point];
            sink.add(PLACE + standing * PLACES + usize::from(place), 1.0);

            let (taken, traded) = self.enemy.against(kind);
            let exposed = here & !board.camps;
            let ways_out = self.reach[point] & empty & (board.camps | !taken);
            let ways_out = ways_out.count_ones().min(2) as usize;
            spare_moves += ways_out;
            if exposed & self.enemy.all != 0 || ways_out < 2 && kind.moves() {
                let threats = [taken & unanswered, taken, traded, self.enemy.of(Kind::Bomb)];
                let threat = first_holding(threats, exposed);
                sink.add(THREATENED + (standing * THREATS + threat) * 3 + ways_out, 1.0);
            }

            let unknown = self.reach[point] & position.face_down;
            if exposed != 0 && unknown != 0 {
                let peril = self.army.peril[kind as usize] * unknown.count_ones() as f32;
                sink.add(EXPOSURE + blind * STANDINGS + standing, peril);
            }
        }
        let can_flip = usize::from(position.face_down != 0);
        let spare_moves = spare_moves.min(SPARE_MOVE_COUNTS - 1);
        sink.add(SPARE_MOVES + can_flip * SPARE_MOVE_COUNTS + spare_moves, 1.0);
    }

    /// What this side may win from the face-down pieces that it can reach. Each counts for the
    /// strongest piece beside it.
    #[inline(always)]
    pub fn face_down_points(&self, sink: &mut impl Sink) {
        let (board, position) = (self.board, self.position);
        let mut unclaimed = position.face_down & self.own.all;
        if unclaimed == 0 {
            return;
        }
        let can_flee = board.around(board.all & !position.occupied());
        let covers = COVER + usize::from(position.rules.attack_face_down) * COVERS;
        for kind in Kind::ALL {
            if self.own.of(kind) & unclaimed == 0 {
                continue;
            }
            let (taken, traded) = self.enemy.against(kind);
            let answered = taken | traded | self.enemy.of(Kind::Bomb);
            for point in each(position.pieces(self.own.colour, kind)) {
                let claimed = self.reach[point] & unclaimed;
                unclaimed ^= claimed;
                let camped = usize::from(board.camps & 1 << point != 0);
                for target in each(claimed) {
                    let is = |points: Points| (points >> target & 1) as usize;
                    let rivals = is(self.enemy.all) + is(answered);
                    let cover = (camped * 3 + rivals) * 2 + is(can_flee);
                    sink.add(covers + cover, self.army.prey[kind as usize]);
                }
                let input = COVER_BY_STANDING + self.army.standing(kind) * 2 + camped;
                sink.add(input, claimed.count_ones() as f32 / 4.0);
            }
        }
    }

    /// Camps, and room to move.
    #[inline(always)]
    pub fn ground(&self, sink: &mut impl Sink) {
        let (board, position) = (self.board, self.position);
        let (own, enemy) = (self.own.colour, self.enemy.colour);
        let empty = board.all & !position.occupied();
        let next = self.own.all & empty;
        let safe = next & (board.camps | !self.enemy.all);
        let later = board.around(safe) & !self.own.all & !self.enemy.all;
        let held = board.camps & position.side(own);
        let watched = position.side(enemy) & self.own.all;
        for (input, points, unit) in [
            (FREE_CAMPS, board.camps & next & !self.enemy.all, 0.5),
            (FREE_CAMPS + 1, board.camps & next & self.enemy.all, 0.5),
            (FREE_CAMPS + 2, board.camps & empty & later, 0.5),
            (FREE_CAMPS + 3, board.camps & empty & board.around(held), 0.5),
            (WATCHED_CAMPS, board.middle_camps & watched, 1.0),
            (WATCHED_CAMPS + 1, board.camps & watched, 0.5),
            (GUARDED_MINES, position.pieces(own, Kind::Mine) & self.own.all, 0.5),
            (NEAR_FACE_DOWN, position.face_down & later, 0.2),
            (SAFE_GROUND, safe, 0.1),
        ] {
            sink.add(input, points.count_ones() as f32 * unit);
        }
        if position.face_down == 0 {
            let mut near = position.movers(enemy);
            for steps in 0..4 {
                near |= board.around(near);
                let closing = position.movers(own) & near;
                sink.add(CLOSING_IN + steps, closing.count_ones() as f32 / 4.0);
            }
        }
    }

    /// How far the side is from what it must take.
    #[inline(always)]
    pub fn distances(&self, sink: &mut impl Sink) {
        let (position, own, enemy) = (self.position, self.own, self.enemy.colour);
        let mines = usize::from(position.alive(enemy, Kind::Mine));
        let engineers = own.of(Kind::Engineer);
        let sappers = if engineers != 0 { engineers } else { own.of(Kind::Bomb) };
        self.distance(sink, MINE_DISTANCE, sappers, position.pieces(enemy, Kind::Mine));
        if mines == 0 || mines == 1 && sappers != 0 {
            let mut takers = 0;
            for kind in Kind::ALL {
                takers |= if position.may_take_flag(own.colour, kind) { own.of(kind) } else { 0 };
            }
            let input = FLAG_DISTANCE + mines * DISTANCES;
            self.distance(sink, input, takers, position.pieces(enemy, Kind::Flag));
        }
        let hunter = own.by_kind.into_iter().find(|&points| points != 0).unwrap_or(0);
        self.distance(sink, PREY_DISTANCE, hunter, position.movers(enemy) & !self.board.camps);
    }

    /// How many steps over empty points lead from the end of a first move to a target.
    #[inline(always)]
    fn distance(&self, sink: &mut impl Sink, input: usize, mut reached: Points, targets: Points) {
        if reached == 0 || targets == 0 {
            return;
        }
        let (empty, mut steps) = (!self.position.occupied(), 0);
        while reached & targets == 0 && steps < DISTANCES - 1 {
            let further = reached | self.board.around(reached & empty);
            steps = if further == reached { DISTANCES - 1 } else { steps + 1 };
            reached = further;
        }
        sink.add(input + steps, 1.0);
    }
}

/// The index of the first set that holds the point, or `N`. Branches here would be unpredictable.
#[inline(always)]
fn first_holding<const N: usize>(sets: [Points; N], point: Points) -> usize {
    let holds = |index: usize| u32::from(sets[index] & point != 0) << index;
    ((0..N).map(holds).sum::<u32>() | 1 << N).trailing_zeros() as usize
}
