//! The features of where one side's pieces stand: threats, face-down pieces in reach, and space.

use teahouse_rules::junqi::{Colour, Kind};

use super::armies::{Army, STANDINGS};
use super::geometry::{BOARD, Points, each};
use super::inputs::*;
use super::moves::OFFICERS;
use super::position::{KINDS, Position};

/// The points that one colour's pieces can reach.
pub struct Coverage {
    colour: Colour,
    by_kind: [Points; KINDS],
    /// For each officer, what this colour's higher ranks can reach. The last entry is all ranks.
    above: [Points; OFFICERS.len() + 1],
}

impl Coverage {
    pub fn new(position: &Position, colour: Colour, reach: &mut [Points; 64]) -> Self {
        let mut coverage = Self { colour, by_kind: [0; KINDS], above: [0; OFFICERS.len() + 1] };
        for point in each(position.movers(colour)) {
            reach[point] = position.reach(point);
            if let Some(kind) = position.kind_at(point) {
                coverage.by_kind[kind as usize] |= reach[point];
            }
        }
        for rank in 0..OFFICERS.len() {
            coverage.above[rank + 1] = coverage.above[rank] | coverage.by_kind[rank];
        }
        coverage
    }

    fn bombs(&self) -> Points {
        self.by_kind[Kind::Bomb as usize]
    }

    fn low_ranks(&self) -> Points {
        [Kind::Captain, Kind::Lieutenant, Kind::Engineer]
            .iter()
            .fold(0, |all, &kind| all | self.by_kind[kind as usize])
    }

    fn all(&self) -> Points {
        self.above[OFFICERS.len()] | self.bombs()
    }

    /// Where this colour could take an enemy of this kind, and where it could trade with it.
    fn against(&self, kind: Kind) -> (Points, Points) {
        match kind {
            Kind::Mine => (self.by_kind[Kind::Engineer as usize], 0),
            Kind::Flag => (self.all(), 0),
            // A low rank that falls with a bomb has the better of the trade.
            Kind::Bomb => (self.low_ranks(), self.all()),
            _ => (self.above[kind as usize], self.by_kind[kind as usize]),
        }
    }
}

/// Computes the board features of one side.
pub struct SideFeatures<'a> {
    pub position: &'a Position,
    pub army: &'a Army,
    pub own: &'a Coverage,
    pub enemy: &'a Coverage,
    pub reach: &'a [Points; 64],
}

impl SideFeatures<'_> {
    /// Where each piece stands, what threatens it and how many ways out it has.
    pub fn pieces(&self, emit: &mut impl FnMut(usize, f32)) {
        let (board, position) = (&*BOARD, self.position);
        let empty = position.empty();
        let beside_free_camp = board.around(board.camps & empty);
        let places = [
            board.middle_camps,
            board.camps,
            beside_free_camp,
            board.rails,
            board.around(board.camps),
        ];
        let mut spare_moves = 0;
        let blind = usize::from(position.rules.attack_face_down);
        // Where an enemy can strike with no answer from an equal, a higher rank or a bomb.
        let unanswered = (0..OFFICERS.len())
            .fold(0, |all, rank| all | self.enemy.by_kind[rank] & !self.own.above[rank + 1])
            & !self.own.bombs();

        for point in each(position.side(self.own.colour)) {
            let Some(kind) = position.kind_at(point) else { continue };
            let (here, standing) = (1 << point, self.army.standing(kind));
            let place = first_holding(places, here);
            emit(PLACE + standing * PLACES + place, 1.0);

            let (taken, traded) = self.enemy.against(kind);
            let exposed = here & !board.camps;
            let threats = [taken & unanswered, taken, traded, self.enemy.bombs()];
            let threat = first_holding(threats, exposed);
            let ways_out = self.reach[point] & empty & (board.camps | !taken);
            let ways_out =
                usize::from(ways_out != 0) + usize::from(ways_out & ways_out.wrapping_sub(1) != 0);
            spare_moves += ways_out;
            if threat < threats.len() || kind.moves() && ways_out < 2 {
                emit(THREATENED + (standing * THREATS + threat) * 3 + ways_out, 1.0);
            }

            let unknown = self.reach[point] & position.face_down;
            if exposed != 0 && unknown != 0 {
                let peril = self.army.peril[kind as usize] * unknown.count_ones() as f32;
                emit(EXPOSURE + blind * STANDINGS + standing, peril);
            }
        }
        let can_flip = usize::from(position.face_down != 0);
        emit(
            SPARE_MOVES + can_flip * SPARE_MOVE_COUNTS + spare_moves.min(SPARE_MOVE_COUNTS - 1),
            1.0,
        );
    }

    /// What this side may win from the face-down pieces that it can reach. Each counts for the
    /// strongest piece beside it.
    pub fn face_down_points(&self, emit: &mut impl FnMut(usize, f32)) {
        let (board, position) = (&*BOARD, self.position);
        let mut unclaimed = position.face_down & self.own.all();
        if unclaimed == 0 {
            return;
        }
        let can_flee = board.around(position.empty());
        let mut covers = [0.0; COVERS];
        for &kind in OFFICERS.iter().chain(&[Kind::Bomb]) {
            let (taken, traded) = self.enemy.against(kind);
            for point in each(position.pieces(self.own.colour, kind)) {
                let claimed = self.reach[point] & unclaimed;
                unclaimed ^= claimed;
                let camped = usize::from(board.camps & 1 << point != 0);
                let mut count = 0.0;
                for target in each(claimed) {
                    let is = |points: Points| (points >> target & 1) as usize;
                    let rivals = is(self.enemy.all()) + is(taken | traded | self.enemy.bombs());
                    covers[(camped * 3 + rivals) * 2 + is(can_flee)] +=
                        self.army.prey[kind as usize];
                    count += 0.25;
                }
                if claimed != 0 {
                    emit(COVER_BY_STANDING + self.army.standing(kind) * 2 + camped, count);
                }
            }
        }
        let blind = usize::from(position.rules.attack_face_down);
        for (cover, amount) in covers.into_iter().enumerate().filter(|&(_, amount)| amount > 0.0) {
            emit(COVER + blind * COVERS + cover, amount);
        }
    }

    /// Free camps, room to move, and how far the side is from what it must take.
    pub fn ground(&self, emit: &mut impl FnMut(usize, f32)) {
        let (board, position) = (&*BOARD, self.position);
        let (own, enemy) = (self.own.colour, self.enemy.colour);
        let empty = position.empty();
        let mut count = |input, points: Points, unit: f32| {
            if points != 0 {
                emit(input, points.count_ones() as f32 * unit);
            }
        };
        let next = self.own.all() & empty;
        let safe = next & (board.camps | !self.enemy.all());
        let later = board.around(safe) & !self.own.all() & !self.enemy.all();
        count(FREE_CAMPS, board.camps & next & !self.enemy.all(), 0.5);
        count(FREE_CAMPS + 1, board.camps & next & self.enemy.all(), 0.5);
        count(FREE_CAMPS + 2, board.camps & empty & later, 0.5);
        let held = board.camps & position.side(own);
        count(FREE_CAMPS + 3, board.camps & empty & board.around(held), 0.5);
        count(WATCHED_CAMPS, board.middle_camps & position.side(enemy) & self.own.all(), 1.0);
        count(NEAR_FACE_DOWN, position.face_down & later, 0.2);
        count(SAFE_GROUND, safe, 0.1);
        if position.face_down == 0 {
            let mut near = position.movers(enemy);
            for steps in 0..4 {
                near |= board.around(near);
                count(CLOSING_IN + steps, position.movers(own) & near, 0.25);
            }
        }

        let mut distance = |input, from: Points, to: Points| {
            if from != 0 && to != 0 {
                emit(input + steps_between(from, to, empty), 1.0);
            }
        };
        let pieces = |kind| position.pieces(own, kind);
        if position.alive(enemy, Kind::Mine) > 0 {
            let engineers = pieces(Kind::Engineer);
            let sappers = if engineers != 0 { engineers } else { pieces(Kind::Bomb) };
            distance(MINE_DISTANCE, sappers, position.pieces(enemy, Kind::Mine));
        } else {
            let takers = Kind::ALL.into_iter().filter(|&kind| position.may_take_flag(own, kind));
            distance(FLAG_DISTANCE, takers.map(pieces).sum(), position.pieces(enemy, Kind::Flag));
        }
        let hunter = OFFICERS.iter().map(|&kind| pieces(kind)).find(|&points| points != 0);
        distance(PREY_DISTANCE, hunter.unwrap_or(0), position.movers(enemy) & !board.camps);
    }
}

/// How many empty points lie between two sets, up to the last of the distances.
fn steps_between(from: Points, to: Points, empty: Points) -> usize {
    let mut reached = from;
    for steps in 0..DISTANCES - 1 {
        let next = BOARD.around(reached);
        if next & to != 0 {
            return steps;
        }
        if next & empty & !reached == 0 {
            break;
        }
        reached |= next & empty;
    }
    DISTANCES - 1
}

/// The index of the first set that holds the point, or `N`. Branches here would be unpredictable.
fn first_holding<const N: usize>(sets: [Points; N], point: Points) -> usize {
    let holds = |index: usize| u32::from(sets[index] & point != 0) << index;
    ((0..N).map(holds).sum::<u32>() | 1 << N).trailing_zeros() as usize
}
