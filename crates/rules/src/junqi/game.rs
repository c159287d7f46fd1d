//! The referee.

use super::{Action, Illegal, Occupant, Outcome, Piece, Point, Start, View};
use crate::rng::StableRng;

/// A game in progress: the public [`View`], and the face-down pieces that only the referee knows.
///
/// ```
/// use teahouse_rules::junqi::{Game, Occupant, Rules, Seat, Start};
///
/// let mut game = Game::new(Start::new(7, Rules::standard()).with_first(Seat::South));
/// let point = "a6".parse()?;
/// assert_eq!(game.view().at(point), Occupant::FaceDown);
///
/// let outcome = game.play("a6".parse()?)?;
/// assert_eq!(game.view().at(point).piece(), outcome.turned_up);
/// assert_eq!(game.view().to_move(), Seat::North);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    view: View,
    /// What was dealt face down on each point.
    dealt: [Option<Piece>; Point::COUNT],
}

impl Game {
    /// A game before its first flip.
    pub fn new(start: Start) -> Self {
        Self::deal(View::opening(start.rules(), start.first()), start.into_pieces())
    }

    /// A game that goes on from a position, with its face-down pieces shuffled by `seed`.
    pub fn from_view(view: View, seed: u64) -> Self {
        let mut pieces: Vec<_> = view.face_down.pieces().collect();
        StableRng::new(seed).shuffle(&mut pieces);
        Self::deal(view, pieces)
    }

    fn deal(view: View, pieces: Vec<Piece>) -> Self {
        let mut dealt = [None; Point::COUNT];
        for (point, piece) in view.face_down_points().zip(pieces) {
            dealt[point.index()] = Some(piece);
        }
        Self { view, dealt }
    }

    /// What both players can see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Plays an action. A refusal changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Outcome, Illegal> {
        self.view.check(action)?;
        let turned_up = match action {
            Action::Flip(point) | Action::Move { to: point, .. } => self.hidden(point),
            _ => None,
        };
        Ok(self.view.advance(action, turned_up))
    }

    /// The piece that lies face down on a point, once the game has ended. `None` until then.
    pub fn revealed(&self, point: Point) -> Option<Piece> {
        self.view.ending().and(self.hidden(point))
    }

    fn hidden(&self, point: Point) -> Option<Piece> {
        if self.view.at(point) == Occupant::FaceDown { self.dealt[point.index()] } else { None }
    }
}
