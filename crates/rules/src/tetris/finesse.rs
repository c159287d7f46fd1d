//! The fewest keys that bring a piece over its place.

use super::placement::Turn;
use super::{Field, Placement, Start};

/// One key press in a shortest way to a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stroke {
    /// One column left.
    TapLeft,
    /// One column right.
    TapRight,
    /// Left, held until the piece stops.
    DasLeft,
    /// Right, held until the piece stops.
    DasRight,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// A half turn.
    Half,
}

impl Stroke {
    /// Of two equally short ways, the one that comes first in this order is shown.
    const ALL: [Self; 7] = [
        Self::TapLeft,
        Self::TapRight,
        Self::DasLeft,
        Self::DasRight,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Half,
    ];

    fn apply(self, from: Placement, field: &Field, start: &Start) -> Option<Placement> {
        let tap = |dx| Some(from.moved(dx, 0)).filter(|to| field.fits(to.cells()));
        let turn = |turn| start.rotation.turn(from, turn, field).map(|(to, _)| to);
        match self {
            Self::TapLeft => tap(-1),
            Self::TapRight => tap(1),
            Self::DasLeft => Some(field.slide_end(from, -1, 0)),
            Self::DasRight => Some(field.slide_end(from, 1, 0)),
            Self::Clockwise => turn(Turn::Clockwise),
            Self::Anticlockwise => turn(Turn::Anticlockwise),
            Self::Half if start.half_turns => turn(Turn::Half),
            Self::Half => None,
        }
    }
}

/// A shortest way from the spawn to a hard drop onto the cells of `target`, if it takes fewer keys
/// than were `pressed`.
pub(super) fn shorter_way(
    target: Placement,
    pressed: u32,
    field: &Field,
    start: &Start,
) -> Option<Vec<Stroke>> {
    let cells = target.cells();
    let drops_on_target = |from: Placement| {
        field.slide_end(from, 0, -1).cells().iter().all(|cell| cells.contains(cell))
    };
    // Breadth first: the list is both the queue and the places seen.
    let mut ways = vec![(field.spawn_placement(target.piece), Vec::new())];
    let mut next = 0;
    while let Some((from, way)) = ways.get(next).cloned()
        && way.len() < pressed as usize
    {
        next += 1;
        if drops_on_target(from) {
            return Some(way);
        }
        for stroke in Stroke::ALL {
            if let Some(to) = stroke.apply(from, field, start)
                && ways.iter().all(|&(seen, _)| seen != to)
            {
                ways.push((to, [&way[..], &[stroke]].concat()));
            }
        }
    }
    None
}
