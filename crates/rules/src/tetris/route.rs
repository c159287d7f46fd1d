//! Every place that a piece can reach, and the buttons that take it there.

use std::collections::{HashSet, VecDeque};

use super::{Button, Field, Placement, Spin, Start, Turn};

/// A place where a piece can lock, and a way there.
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
    /// Whether it leaves the same blocks as this placement, however that is spelt.
    pub fn covers(&self, placement: Placement) -> bool {
        let cells = self.to.cells();
        self.to.piece == placement.piece && placement.cells().iter().all(|it| cells.contains(it))
    }
}

/// A piece on its way, and the taps so far.
type Way = (Placement, Option<Spin>, Vec<Button>);

/// The routes of a piece, one for each set of cells and spin, each with the fewest strokes. A drop
/// to the stack is one stroke, so a piece stops in mid-air only where nothing shorter will do.
pub(super) fn routes(from: Way, field: &Field, start: &Start) -> Vec<Route> {
    let mut routes: Vec<Route> = Vec::new();
    let mut seen = HashSet::from([(from.0, from.1)]);
    let mut open = VecDeque::from([from]);
    while let Some((at, spin, buttons)) = open.pop_front() {
        let landed = at.slid(0, -1, field);
        let spin = spin.filter(|_| landed == at);
        if !routes.iter().any(|route| route.spin == spin && route.covers(landed)) {
            let buttons = [&buttons[..], &[Button::HardDrop]].concat();
            routes.push(Route { to: landed, spin, buttons });
        }

        let mut step = |to: Placement, spin, button, taps| {
            if to != at && field.fits(to.cells()) && seen.insert((to, spin)) {
                let taps = std::iter::repeat_n(button, taps);
                open.push_back((to, spin, buttons.iter().copied().chain(taps).collect()));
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
    }
    routes
}
