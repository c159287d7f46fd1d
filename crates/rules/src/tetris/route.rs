//! Every place that a piece can reach, and the buttons that take it there.

use std::iter;
use std::ops::Range;

use super::{Button, Field, Placement, Spin, Start, Turn};

/// A place where a piece can lock, and a way there.
///
/// ```
/// use teahouse_rules::tetris::{Action, Game, Mode, Start};
///
/// let mut game = Game::new(Start::new(Mode::Sprint, 7));
/// let route = game.routes().pop().expect("an empty field has room");
/// let (expected, _) = game.field().after_lock(route.to).expect("a route ends where it fits");
///
/// for button in route.buttons {
///     game.play(1500, &Action::Press(button))?;
///     game.play(1500, &Action::Release(button))?;
/// }
/// assert_eq!(game.field(), &expected);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Where the piece locks.
    pub to: Placement,
    /// The spin that it scores there.
    pub spin: Option<Spin>,
    /// The taps, ending with the hard drop. Each soft drop is one row.
    pub buttons: Vec<Button>,
}

impl Route {
    /// Whether it leaves the same blocks as this placement, even with another facing or pivot.
    pub fn covers(&self, placement: Placement) -> bool {
        self.to.covers(placement)
    }
}

/// A placement that the search has reached.
#[derive(Clone, Copy)]
struct Node {
    at: Placement,
    spin: Option<Spin>,
    /// The index of the node before it, and the button that was tapped since, and how often.
    came_by: Option<(usize, Button, usize)>,
}

/// A set of pivots for each facing and spin, a bit a row. A pivot is one of its piece's cells, so
/// it is always on the field.
#[derive(Default)]
struct VisitedSet([[[u64; Field::WIDTH as usize]; 4]; 3]);

impl VisitedSet {
    fn insert(&mut self, at: Placement, spin: Option<Spin>) -> bool {
        let spin = spin.map_or(0, |spin| 1 + spin as usize);
        let rows = &mut self.0[spin][at.facing as usize][at.x as usize];
        let is_new = *rows >> at.y & 1 == 0;
        *rows |= 1 << at.y;
        is_new
    }
}

/// The rows of the last fall in each facing and column. Most placements lie within one, and a
/// computer that plays asks for routes at every stroke.
#[derive(Default)]
struct Falls([[Range<i32>; Field::WIDTH as usize]; 4]);

impl Falls {
    fn landing(&mut self, at: Placement, field: &Field) -> Placement {
        let rows = &mut self.0[at.facing as usize][at.x as usize];
        if !rows.contains(&at.y) {
            *rows = field.slide_end(at, 0, -1).y..at.y + 1;
        }
        at.moved(0, rows.start - at.y)
    }
}

/// The routes of a piece, one for each set of cells and spin, each with the fewest strokes. A drop
/// to the stack is one stroke, so a piece stops in mid-air only where nothing shorter will do.
pub(super) fn routes(
    at: Placement,
    spin: Option<Spin>,
    field: &Field,
    start: &Start,
) -> Vec<Route> {
    let mut routes: Vec<Route> = Vec::new();
    let (mut seen, mut landings) = (VisitedSet::default(), VisitedSet::default());
    let mut falls = Falls::default();
    seen.insert(at, spin);
    // Breadth first: the list is both the queue and the way back.
    let (mut nodes, mut index) = (vec![Node { at, spin, came_by: None }], 0);
    while let Some(&Node { at, spin, .. }) = nodes.get(index) {
        let landed = falls.landing(at, field);
        // A piece that falls after its turn scores no spin.
        let spin = if landed == at { spin } else { None };
        if landings.insert(landed, spin)
            && !routes.iter().any(|route| route.spin == spin && route.covers(landed))
        {
            routes.push(Route { to: landed, spin, buttons: buttons_to(index, &nodes) });
        }

        let mut step = |at: Placement, spin, button, taps| {
            if taps > 0 && field.fits(at.cells()) && seen.insert(at, spin) {
                nodes.push(Node { at, spin, came_by: Some((index, button, taps)) });
            }
        };
        for (button, turn) in [
            (Button::Clockwise, Turn::Clockwise),
            (Button::Anticlockwise, Turn::Anticlockwise),
            (Button::Half, Turn::Half),
        ] {
            if (turn != Turn::Half || start.half_turns)
                && let Some((to, kick)) = start.rotation.turn(at, turn, field)
            {
                step(to, Spin::of(to, turn, kick, field), button, 1);
            }
        }
        step(at.moved(-1, 0), None, Button::Left, 1);
        step(at.moved(1, 0), None, Button::Right, 1);
        step(landed, None, Button::SoftDrop, (at.y - landed.y) as usize);
        step(at.moved(0, -1), None, Button::SoftDrop, 1);
        index += 1;
    }
    routes
}

fn buttons_to(mut index: usize, nodes: &[Node]) -> Vec<Button> {
    let mut buttons = vec![Button::HardDrop];
    while let Some((before, button, taps)) = nodes[index].came_by {
        buttons.extend(iter::repeat_n(button, taps));
        index = before;
    }
    buttons.reverse();
    buttons
}
