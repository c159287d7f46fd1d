//! What the network is told about a position.
//!
//! A feature is an input's number and an amount. Each side has its own block of inputs, the mover's
//! first. Changing anything here calls for training the network again.

use teahouse_rules::junqi::{Colour, Kind};

use super::armies::{Army, STANDINGS, UNRIVALLED};
use super::geometry::{BOARD, Points, each};
use super::moves::OFFICERS;
use super::position::{KINDS, Position};

/// Gives each group of inputs the number of its first, and counts them all.
macro_rules! inputs {
    ($next:expr; $total:ident) => { const $total: usize = $next; };
    ($next:expr; $name:ident: $size:expr, $($rest:tt)+) => {
        const $name: usize = $next;
        inputs!($name + $size; $($rest)+);
    };
}

inputs! { 0;
    ALIVE: KINDS,
    FACE_DOWN: STANDINGS,
    DOMINANCE: 1,
    MOVERS: 9,
    TOP_PIECES: 4 * 3,
    SIEGE: 4 * 3 * 4,
    FLAG_OUT_OF_REACH: 1,
    PLACE: STANDINGS * PLACES,
    PLIGHT: STANDINGS * THREATS * 3,
    COVER: 2 * COVERS,
    COVER_BY_STANDING: STANDINGS * 2,
    EXPOSURE: 2 * STANDINGS,
    FREE_CAMPS: 3,
    NEAR_FACE_DOWN: 1,
    SAFE_GROUND: 1,
    MINE_DISTANCE: DISTANCES,
    FLAG_DISTANCE: DISTANCES,
    PREY_DISTANCE: DISTANCES,
    PER_SIDE
}

inputs! { 2 * PER_SIDE;
    BIAS: 1,
    UNFLIPPED: 8,
    BLIND: 1,
    DRAW_NEARS: 2,
    ALL_INPUTS
}

pub const INPUTS: usize = ALL_INPUTS;
const PLACES: usize = 5;
const THREATS: usize = 5;
const COVERS: usize = 2 * 3 * 2;
const DISTANCES: usize = 10;

/// The features that change only with a flip or a fight.
pub fn of_armies(position: &Position, armies: &[Army; 2], mut emit: impl FnMut(usize, f32)) {
    let face_down = position.face_down.count_ones();
    emit(BIAS, 1.0);
    emit(UNFLIPPED + [0, 2, 5, 10, 18, 28, 38].partition_point(|&most| most < face_down), 1.0);
    if position.rules.attack_face_down {
        emit(BLIND, face_down as f32 / 25.0);
    }
    for (side, colour) in [position.mover, position.mover.other()].into_iter().enumerate() {
        of_army(position, colour, &armies[side], |input, x| emit(side * PER_SIDE + input, x));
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
        if let Some(count) = top.get_mut(army.standing(kind) - UNRIVALLED) {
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
pub fn of_board(position: &Position, armies: &[Army; 2], mut emit: impl FnMut(usize, f32)) {
    let plies_left = position.rules.draw_limit.plies().saturating_sub(position.quiet_plies);
    let spent = 1.0 - f32::from(plies_left.min(70)) / 70.0;
    emit(DRAW_NEARS, spent);
    emit(DRAW_NEARS + 1, spent * spent * spent);

    let mut reach = [0; 64];
    let forces = [position.mover, position.mover.other()]
        .map(|colour| Force::new(position, colour, &mut reach));
    for side in 0..2 {
        let (own, enemy) = (&forces[side], &forces[1 - side]);
        let survey = Survey { position, army: &armies[side], own, enemy, reach: &reach };
        let mut emit = |input, amount| emit(side * PER_SIDE + input, amount);
        survey.pieces(&mut emit);
        survey.face_down_points(&mut emit);
        survey.ground(&mut emit);
    }
}

/// The points that one colour's pieces bear on.
struct Force {
    colour: Colour,
    by_kind: [Points; KINDS],
    /// For each officer, what this colour's higher ranks bear on. The last entry is all ranks.
    above: [Points; OFFICERS.len() + 1],
}

impl Force {
    fn new(position: &Position, colour: Colour, reach: &mut [Points; 64]) -> Self {
        let mut force = Self { colour, by_kind: [0; KINDS], above: [0; OFFICERS.len() + 1] };
        for point in each(position.movers(colour)) {
            reach[point] = position.reach(point);
            if let Some(kind) = position.kind_at(point) {
                force.by_kind[kind as usize] |= reach[point];
            }
        }
        for rank in 0..OFFICERS.len() {
            force.above[rank + 1] = force.above[rank] | force.by_kind[rank];
        }
        force
    }

    fn bombs(&self) -> Points {
        self.by_kind[Kind::Bomb as usize]
    }

    fn all(&self) -> Points {
        self.above[OFFICERS.len()] | self.bombs()
    }

    /// Where this colour could take an enemy of this kind, and where it could trade with it.
    fn against(&self, kind: Kind) -> (Points, Points) {
        match kind {
            Kind::Mine => (self.by_kind[Kind::Engineer as usize], 0),
            Kind::Flag => (self.all(), 0),
            // A bomb is wasted on the low ranks.
            Kind::Bomb => (self.by_kind[6] | self.by_kind[7] | self.by_kind[8], self.all()),
            _ => (self.above[kind as usize], self.by_kind[kind as usize]),
        }
    }
}

/// One side's look at the board.
struct Survey<'a> {
    position: &'a Position,
    army: &'a Army,
    own: &'a Force,
    enemy: &'a Force,
    reach: &'a [Points; 64],
}

impl Survey<'_> {
    /// Where each piece stands, what threatens it and how many ways out it has.
    fn pieces(&self, emit: &mut impl FnMut(usize, f32)) {
        let (board, position) = (&*BOARD, self.position);
        let empty = position.empty();
        let places = [board.camps, board.rails, board.around(board.camps)];
        let beside_free_camp = board.around(board.camps & empty) & !board.camps;
        let blind = usize::from(position.rules.attack_face_down);
        // Where an enemy can strike with no answer from an equal, a higher rank or a bomb.
        let unanswered = (0..OFFICERS.len())
            .fold(0, |all, rank| all | self.enemy.by_kind[rank] & !self.own.above[rank + 1])
            & !self.own.bombs();

        for point in each(position.side(self.own.colour)) {
            let Some(kind) = position.kind_at(point) else { continue };
            let (here, standing) = (1 << point, self.army.standing(kind));
            let place = if beside_free_camp & here != 0 {
                places.len() + 1
            } else {
                places.iter().position(|place| place & here != 0).unwrap_or(places.len())
            };
            emit(PLACE + standing * PLACES + place, 1.0);

            let (taken, traded) = self.enemy.against(kind);
            let exposed = here & !board.camps;
            let threats = [taken & unanswered, taken, traded, self.enemy.bombs()];
            let threat = threats.iter().position(|threat| threat & exposed != 0);
            let ways_out = self.reach[point] & empty & (board.camps | !taken);
            let ways_out =
                usize::from(ways_out != 0) + usize::from(ways_out & ways_out.wrapping_sub(1) != 0);
            if threat.is_some() || kind.moves() && ways_out < 2 {
                let threat = threat.unwrap_or(threats.len());
                emit(PLIGHT + (standing * THREATS + threat) * 3 + ways_out, 1.0);
            }

            let unknown = self.reach[point] & position.face_down;
            if exposed != 0 && unknown != 0 {
                let peril = self.army.peril[kind as usize] * unknown.count_ones() as f32;
                emit(EXPOSURE + blind * STANDINGS + standing, peril);
            }
        }
    }

    /// What this side stands to win from the face-down pieces that it bears on. Each counts for the
    /// strongest piece beside it.
    fn face_down_points(&self, emit: &mut impl FnMut(usize, f32)) {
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
    fn ground(&self, emit: &mut impl FnMut(usize, f32)) {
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
        count(NEAR_FACE_DOWN, position.face_down & later, 0.2);
        count(SAFE_GROUND, safe, 0.1);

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
