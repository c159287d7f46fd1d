//! A view in the form that the search needs: small, quick to copy and with a hash key.

use teahouse_rules::junqi::{
    Action, Colour, FightResult, Kind, Occupant, Piece, Point, Rules, View,
};

use super::action::Move;
use super::geometry::{BOARD, Points};

pub const KINDS: usize = Kind::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Rules,
    pub mover: Colour,
    pub quiet_plies: u16,
    pub face_down: Points,
    sides: [Points; 2],
    kinds: [Points; KINDS],
    cells: [Option<Kind>; Point::COUNT],
    /// The pieces that are face down, by colour and kind.
    pool: [[u8; KINDS]; 2],
    /// The pieces on the board, face up or face down.
    alive: [[u8; KINDS]; 2],
    board_key: u64,
    armies_key: u64,
}

impl Position {
    /// The view with `mover` to move. Until the colours are settled, that colour is an assumption.
    pub fn new(view: &View, mover: Colour) -> Self {
        let mut position = Self {
            rules: view.rules(),
            mover,
            quiet_plies: view.quiet_plies(),
            face_down: 0,
            sides: [0; 2],
            kinds: [0; KINDS],
            cells: [None; Point::COUNT],
            pool: [[0; KINDS]; 2],
            alive: [[0; KINDS]; 2],
            board_key: 0,
            armies_key: 0,
        };
        for point in Point::all() {
            match view.at(point) {
                Occupant::Empty => {}
                Occupant::FaceDown => position.toggle_face_down(point.index()),
                Occupant::FaceUp(piece) => position.toggle(point.index(), piece),
            }
        }
        for piece in Piece::all() {
            let alive = piece.kind.count() - view.captured(piece);
            position.pool[piece.colour as usize][piece.kind as usize] = view.face_down(piece);
            position.alive[piece.colour as usize][piece.kind as usize] = alive;
            position.count(POOL, piece, view.face_down(piece).into());
            position.count(ALIVE, piece, alive.into());
        }
        position
    }

    /// The view with its own seat to move, which counts as red until the colours are settled.
    pub fn of_mover(view: &View) -> Self {
        Self::new(view, view.colour(view.to_move()).unwrap_or(Colour::Red))
    }

    /// The keys of the earlier positions that can still recur, oldest first.
    pub fn history(mut self, view: &View) -> Vec<u64> {
        let mut keys = Vec::new();
        for action in view.quiet_moves().iter().rev() {
            if let Action::Move { from, to } = action {
                self = self.after(Move::new(to.index(), from.index()));
                keys.push(self.key());
            }
        }
        keys.reverse();
        keys
    }

    pub fn key(&self) -> u64 {
        self.board_key ^ self.armies_key()
    }

    /// A key of the side to move and of which pieces are alive and face down, wherever they are.
    pub fn armies_key(&self) -> u64 {
        self.armies_key ^ self.mover as u64
    }

    pub fn side(&self, colour: Colour) -> Points {
        self.sides[colour as usize]
    }

    pub fn pieces(&self, colour: Colour, kind: Kind) -> Points {
        self.side(colour) & self.kinds[kind as usize]
    }

    /// The face-up pieces of a colour that are neither mines nor the flag.
    pub fn movers(&self, colour: Colour) -> Points {
        self.side(colour) & !self.kinds[Kind::Mine as usize] & !self.kinds[Kind::Flag as usize]
    }

    pub fn occupied(&self) -> Points {
        self.sides[0] | self.sides[1] | self.face_down
    }

    pub fn empty(&self) -> Points {
        BOARD.all & !self.occupied()
    }

    pub fn kind_at(&self, point: usize) -> Option<Kind> {
        self.cells[point]
    }

    pub fn pool(&self, colour: Colour, kind: Kind) -> u8 {
        self.pool[colour as usize][kind as usize]
    }

    pub fn alive(&self, colour: Colour, kind: Kind) -> u8 {
        self.alive[colour as usize][kind as usize]
    }

    /// What a flip can show, each with its number of copies.
    pub fn possible_flips(&self) -> impl Iterator<Item = (Piece, u8)> {
        Piece::all()
            .map(|piece| (piece, self.pool(piece.colour, piece.kind)))
            .filter(|&(_, copies)| copies > 0)
    }

    /// After a move to an empty point, or an attack on a face-up piece.
    pub fn after(&self, step: Move) -> Self {
        let mut next = *self;
        next.make_move(step);
        next.mover = self.mover.other();
        next
    }

    fn make_move(&mut self, step: Move) {
        let (from, to) = (step.from(), step.to());
        let piece = self.piece_at(from).expect("a move starts on a piece");
        self.toggle(from, piece);
        self.quiet_plies += 1;
        let mut arrives = true;
        if let Some(defender) = self.piece_at(to) {
            self.quiet_plies = 0;
            let result = piece.kind.attack(defender.kind);
            if result != FightResult::AttackerFell {
                self.toggle(to, defender);
                self.count_capture(defender);
            }
            arrives = result == FightResult::DefenderFell;
        }
        if arrives {
            self.toggle(to, piece);
        } else {
            self.count_capture(piece);
        }
    }

    /// After a flip, or an attack on a face-down piece, that shows `piece`.
    pub fn after_showing(&self, step: Move, piece: Piece) -> Self {
        let mut next = *self;
        next.toggle_face_down(step.to());
        next.toggle(step.to(), piece);
        next.pool[piece.colour as usize][piece.kind as usize] -= 1;
        next.count(POOL, piece, -1);
        next.quiet_plies = 0;
        let attacker = self.cells[step.from()];
        if attacker.is_some_and(|kind| next.attackable(kind) & 1 << step.to() != 0) {
            next.make_move(step);
        }
        next.mover = self.mover.other();
        next
    }

    /// The same board with the other side to move.
    pub fn passed(&self) -> Self {
        Self { mover: self.mover.other(), ..*self }
    }

    fn piece_at(&self, point: usize) -> Option<Piece> {
        let colour = if self.sides[0] & 1 << point != 0 { Colour::Red } else { Colour::Blue };
        self.cells[point].map(|kind| Piece::new(colour, kind))
    }

    /// Puts a piece on an empty point, or lifts it off again.
    fn toggle(&mut self, point: usize, piece: Piece) {
        self.sides[piece.colour as usize] ^= 1 << point;
        self.kinds[piece.kind as usize] ^= 1 << point;
        self.cells[point] = self.cells[point].xor(Some(piece.kind));
        self.board_key ^= zobrist(point, code(piece));
    }

    fn toggle_face_down(&mut self, point: usize) {
        self.face_down ^= 1 << point;
        self.board_key ^= zobrist(point, FACE_DOWN);
    }

    fn count_capture(&mut self, piece: Piece) {
        self.alive[piece.colour as usize][piece.kind as usize] -= 1;
        self.count(ALIVE, piece, -1);
    }

    fn count(&mut self, place: usize, piece: Piece, change: i64) {
        let term = zobrist(place, code(piece)).wrapping_mul(change as u64);
        self.armies_key = self.armies_key.wrapping_add(term);
    }
}

/// For hashing, the two tallies are places beyond the board, and "face down" is one more piece.
const POOL: usize = Point::COUNT;
const ALIVE: usize = Point::COUNT + 1;
const FACE_DOWN: usize = 2 * KINDS;

fn code(piece: Piece) -> usize {
    piece.colour as usize * KINDS + piece.kind as usize
}

/// SplitMix64's finaliser stands in for a table of random numbers.
fn zobrist(place: usize, piece: usize) -> u64 {
    let mut word = ((place * 32 + piece + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
