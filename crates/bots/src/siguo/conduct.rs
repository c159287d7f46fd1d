//! What the way a piece has been played says about its kind.
//!
//! A bomb waits in a camp and then goes for a winner, an engineer goes for the back rows, and a
//! weak piece backs away. Each such sign has a weight for each kind, fitted to real games.

use std::sync::LazyLock;

use teahouse_rules::siguo::{Action, Fight, Seat, View};

use super::geometry::{Cell, Geometry, MAX_CELLS};
use super::per_kind::PerKind;
use super::table;

/// Something that anyone can see a piece do. A winner is a piece that has survived a fight.
#[derive(Clone, Copy, Debug)]
pub enum Sign {
    WaitsInFront,
    WaitsOnBackRail,
    WaitsInLastRow,
    Moves,
    MovesEarly,
    MovesFromBackRows,
    EntersCamp,
    LeavesCamp,
    StopsInCentre,
    StopsWithAlly,
    StopsWithEnemy,
    StopsBesideEnemy,
    ApproachesWinner,
    AvoidsWinner,
    IgnoresWinner,
    AttacksUnmoved,
    AttacksMoved,
    AttacksWinner,
    AttacksBackRows,
    AttacksIntruder,
    AttacksAfterWinning,
    IsAttacked,
}

impl Sign {
    pub const ALL: [Self; SIGNS] = [
        Self::WaitsInFront,
        Self::WaitsOnBackRail,
        Self::WaitsInLastRow,
        Self::Moves,
        Self::MovesEarly,
        Self::MovesFromBackRows,
        Self::EntersCamp,
        Self::LeavesCamp,
        Self::StopsInCentre,
        Self::StopsWithAlly,
        Self::StopsWithEnemy,
        Self::StopsBesideEnemy,
        Self::ApproachesWinner,
        Self::AvoidsWinner,
        Self::IgnoresWinner,
        Self::AttacksUnmoved,
        Self::AttacksMoved,
        Self::AttacksWinner,
        Self::AttacksBackRows,
        Self::AttacksIntruder,
        Self::AttacksAfterWinning,
        Self::IsAttacked,
    ];

    /// The rows of `conduct.tsv`.
    pub fn names() -> [String; SIGNS] {
        Self::ALL.map(|sign| format!("{sign:?}"))
    }
}

pub const SIGNS: usize = Sign::IsAttacked as usize + 1;

/// How strongly a piece shows each [`Sign`].
pub type Signs = [f32; SIGNS];

/// For each [`Sign`], the logarithm of the factor by which it makes each kind likelier.
pub type SignWeights = [PerKind; SIGNS];

pub static FITTED: LazyLock<SignWeights> = LazyLock::new(|| {
    let rows = table::read(include_str!("conduct.tsv"), Sign::names());
    rows.expect("conduct.tsv is current").map(PerKind)
});

/// How much likelier these signs make each kind.
pub fn likelihood(signs: &Signs, weights: &SignWeights) -> PerKind {
    let sum = weights.iter().zip(signs).fold(PerKind::ZERO, |sum, (&row, &sign)| sum + row * sign);
    // However a piece is played, it may be a bluff.
    sum.map(|weight| weight.clamp(-5.0, 5.0).exp())
}

/// What everyone has seen of the pieces, which are positions in `View::pieces`.
pub struct Conduct {
    pub signs: Vec<Signs>,
    /// The attacker, the defender and the result of every fight.
    pub fights: Vec<(usize, usize, Fight)>,
}

pub fn watch(view: &View) -> Conduct {
    let mut watcher = Watcher::new(view);
    for outcome in view.history() {
        if let Action::Move { from, to } = outcome.action
            && let Some((from, to)) = view.board().index(from).zip(view.board().index(to))
        {
            watcher.watch_move(from, to, outcome.fight);
        }
        outcome.out.iter().for_each(|&(seat, _)| watcher.remove_army(seat));
    }
    // The tenth time that a piece does a thing says less than the first.
    let damped = |count: f32| if count > 0.0 { count.ln_1p() } else { 0.0 };
    let signs = watcher.pieces.iter().map(|piece| piece.counts.map(damped)).collect();
    Conduct { signs, fights: watcher.fights }
}

struct Watched {
    seat: Seat,
    cell: Option<Cell>,
    first_row: u8,
    has_moved: bool,
    is_winner: bool,
    counts: Signs,
}

struct Watcher<'a> {
    view: &'a View,
    geometry: &'static Geometry,
    pieces: Vec<Watched>,
    cells: [Option<usize>; MAX_CELLS],
    moves_made: [u32; 4],
    fights: Vec<(usize, usize, Fight)>,
}

impl<'a> Watcher<'a> {
    fn new(view: &'a View) -> Self {
        let (board, mut cells) = (view.board(), [None; MAX_CELLS]);
        let mut pieces = Vec::new();
        for (id, piece) in view.pieces().iter().enumerate() {
            let cell = board.index(piece.origin);
            cell.into_iter().for_each(|cell| cells[cell] = Some(id));
            let home = board.place(piece.origin).filter(|&(owner, _)| owner == piece.seat);
            pieces.push(Watched {
                seat: piece.seat,
                cell,
                first_row: home.map_or(0, |(_, place)| place.row()),
                has_moved: home.is_none(),
                is_winner: false,
                counts: [0.0; SIGNS],
            });
        }
        Self {
            view,
            geometry: Geometry::of(board),
            pieces,
            cells,
            moves_made: [0; 4],
            fights: Vec::new(),
        }
    }

    fn watch_move(&mut self, from: Cell, to: Cell, fight: Option<Fight>) {
        let Some(mover) = self.cells[from] else { return };
        let seat = self.pieces[mover].seat;
        let facing_winners = self.facing_winners(seat);
        self.note_waiting(mover, &facing_winners);

        let piece = &self.pieces[mover];
        let (is_first_move, is_from_back_rows) = (!piece.has_moved, piece.first_row >= 4);
        self.note(mover, Sign::Moves, true);
        self.note(mover, Sign::MovesEarly, self.moves_made[seat.index()] < 5);
        self.note(mover, Sign::MovesFromBackRows, is_first_move && is_from_back_rows);
        self.note(mover, Sign::LeavesCamp, self.geometry.is_camp(from));
        self.pieces[mover].has_moved = true;
        self.moves_made[seat.index()] += 1;

        if let Some((defender, fight)) = self.cells[to].zip(fight) {
            self.note_attack(mover, defender, to);
            self.fights.push((mover, defender, fight));
            for (id, fell) in [(defender, fight.defender_fell()), (mover, fight.attacker_fell())] {
                self.pieces[id].is_winner = !fell;
                self.put(id, (!fell).then_some(to));
            }
        } else {
            self.put(mover, Some(to));
            self.note_quiet_move(mover, to, facing_winners.contains(&mover));
        }
    }

    fn note_waiting(&mut self, mover: usize, facing_winners: &[usize]) {
        let seat = self.pieces[mover].seat;
        for piece in &mut self.pieces {
            if piece.seat == seat && !piece.has_moved && piece.cell.is_some() {
                let sign = match piece.first_row {
                    4 => Sign::WaitsOnBackRail,
                    5 => Sign::WaitsInLastRow,
                    _ => Sign::WaitsInFront,
                };
                piece.counts[sign as usize] += 0.1;
            }
        }
        for &id in facing_winners {
            self.note(id, Sign::IgnoresWinner, id != mover);
        }
    }

    fn note_attack(&mut self, attacker: usize, defender: usize, cell: Cell) {
        let sign = match self.pieces[defender] {
            Watched { has_moved: false, first_row: 4.., .. } => Sign::AttacksBackRows,
            Watched { is_winner: true, .. } => Sign::AttacksWinner,
            Watched { has_moved: true, .. } => Sign::AttacksMoved,
            _ => Sign::AttacksUnmoved,
        };
        let is_at_home = self.geometry.owners[cell] == Some(self.pieces[attacker].seat);
        self.note(attacker, sign, true);
        self.note(attacker, Sign::AttacksIntruder, is_at_home);
        self.note(attacker, Sign::AttacksAfterWinning, self.pieces[attacker].is_winner);
        self.note(defender, Sign::IsAttacked, true);
    }

    fn note_quiet_move(&mut self, mover: usize, to: Cell, faced_winner: bool) {
        let seat = self.pieces[mover].seat;
        let faces_winner = self.facing_winners(seat).contains(&mover);
        let is_beside_enemy = self.contacts(to).iter().any(|&id| self.is_enemy(seat, id));
        self.note(mover, Sign::ApproachesWinner, faces_winner);
        self.note(mover, Sign::AvoidsWinner, faced_winner && !faces_winner);
        self.note(mover, Sign::EntersCamp, self.geometry.is_camp(to));
        self.note(mover, Sign::StopsBesideEnemy, is_beside_enemy && !self.geometry.is_camp(to));
        let sign = match self.geometry.owners[to] {
            Some(owner) if owner == seat => return,
            Some(owner) if self.view.variant().same_side(owner, seat) => Sign::StopsWithAlly,
            Some(owner) if self.view.variant().seats().contains(&owner) => Sign::StopsWithEnemy,
            _ => Sign::StopsInCentre,
        };
        self.note(mover, sign, true);
    }

    /// The pieces of a seat that could attack an enemy winner.
    fn facing_winners(&self, seat: Seat) -> Vec<usize> {
        let winners = (0..self.pieces.len()).filter(|&id| self.pieces[id].is_winner);
        let cells =
            winners.filter(|&id| self.is_enemy(seat, id)).filter_map(|id| self.pieces[id].cell);
        let near =
            cells.filter(|&cell| !self.geometry.is_camp(cell)).flat_map(|it| self.contacts(it));
        near.filter(|&id| self.pieces[id].seat == seat).collect()
    }

    fn contacts(&self, cell: Cell) -> Vec<usize> {
        let targets = self.geometry.links.targets(cell, false, |it| self.cells[it].is_none());
        targets.into_iter().filter_map(|it| self.cells[it]).collect()
    }

    fn is_enemy(&self, seat: Seat, id: usize) -> bool {
        !self.view.variant().same_side(seat, self.pieces[id].seat)
    }

    fn note(&mut self, id: usize, sign: Sign, is_shown: bool) {
        self.pieces[id].counts[sign as usize] += f32::from(is_shown);
    }

    fn put(&mut self, id: usize, cell: Option<Cell>) {
        let old = std::mem::replace(&mut self.pieces[id].cell, cell);
        old.into_iter().for_each(|old| self.cells[old] = None);
        cell.into_iter().for_each(|new| self.cells[new] = Some(id));
    }

    fn remove_army(&mut self, seat: Seat) {
        for id in 0..self.pieces.len() {
            if self.pieces[id].seat == seat {
                self.put(id, None);
            }
        }
    }
}
