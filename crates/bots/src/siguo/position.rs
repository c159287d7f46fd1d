//! The board as the search sees it: pieces that may each be several kinds.

use teahouse_rules::siguo::{Seat, View};

use super::geometry::{Cell, Geometry, MAX_CELLS};
use super::per_kind::PerKind;
use super::profile::{Identity, Profile};
use super::values::Values;
use super::weights::Weights;

/// What all the positions of one search share.
pub struct Context {
    pub geometry: &'static Geometry,
    pub weights: Weights,
    pub values: [Values; 4],
    pub is_ours: [bool; 4],
    /// A fight adds the profile of its survivor, and the search drops it again on its way back.
    pub profiles: Vec<Profile>,
}

impl Context {
    pub fn add_profile(&mut self, identity: Identity) -> ProfileId {
        let values = &self.values[identity.seat.index()];
        self.profiles.push(Profile::new(identity, values, &self.weights));
        (self.profiles.len() - 1) as ProfileId
    }

    /// How far our side is ahead in pieces, from -1 to 1.
    pub fn lead(&self) -> f32 {
        let armies = Seat::ALL.map(|seat| self.sign(seat) * self.values[seat.index()].army);
        armies.iter().sum::<f32>() / armies.iter().map(|army| army.abs()).sum::<f32>().max(1.0)
    }

    /// 1 for our side and -1 for the other, since every score is ours.
    pub fn sign(&self, seat: Seat) -> f32 {
        if self.is_ours[seat.index()] { 1.0 } else { -1.0 }
    }
}

pub type ProfileId = u16;
pub const EMPTY: ProfileId = ProfileId::MAX;

#[derive(Clone)]
pub struct Position {
    pub cells: [ProfileId; MAX_CELLS],
    pub in_play: [bool; 4],
    pub to_move: Seat,
    /// What our side has won since the root, in pieces and camps.
    pub gained: f32,
}

impl Position {
    /// The root of a search for one seat, from each piece's chances as that seat knows them
    /// and as they appear to others.
    pub fn new(
        view: &View,
        us: Seat,
        chances: &[PerKind],
        apparent: &[PerKind],
        weights: Weights,
    ) -> (Self, Context) {
        let mut context = Context {
            geometry: Geometry::of(view.board()),
            values: Values::of_seats(view, chances, &weights),
            weights,
            is_ours: Seat::ALL.map(|seat| view.variant().same_side(seat, us)),
            profiles: Vec::new(),
        };
        let mut cells = [EMPTY; MAX_CELLS];
        for ((piece, &chances), &apparent) in view.pieces().iter().zip(chances).zip(apparent) {
            if let Some(cell) = piece.point.and_then(|point| view.board().index(point)) {
                let is_ours = context.is_ours[piece.seat.index()];
                let in_headquarters = context.geometry.is_headquarters(cell);
                let identity =
                    Identity { seat: piece.seat, is_ours, in_headquarters, chances, apparent };
                cells[cell] = context.add_profile(identity);
            }
        }
        let in_play = Seat::ALL.map(|seat| view.is_in_play(seat));
        (Self { cells, in_play, to_move: view.to_move(), gained: 0.0 }, context)
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.cells[cell] == EMPTY
    }

    pub fn at<'a>(&self, cell: Cell, context: &'a Context) -> Option<&'a Profile> {
        context.profiles.get(usize::from(self.cells[cell]))
    }

    pub fn pieces<'a>(&self, context: &'a Context) -> impl Iterator<Item = (Cell, &'a Profile)> {
        (0..context.geometry.kinds.len()).filter_map(|cell| Some((cell, self.at(cell, context)?)))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|seat| self.in_play[seat.index()])
    }

    /// Whether one side has no seat left.
    pub fn is_over(&self, context: &Context) -> bool {
        let ours = self.seats().filter(|seat| context.is_ours[seat.index()]).count();
        ours == 0 || ours == self.seats().count()
    }

    pub fn pass_turn(&mut self) {
        self.to_move = self.to_move.next();
        while !self.in_play[self.to_move.index()] {
            self.to_move = self.to_move.next();
        }
    }
}
