//! What makes a board look far from solved.

use crate::puzzle::Size;

/// The terms of the beam's score, in moves. They were tuned together for the shortest solutions of
/// seeded boards, so no single value means much alone.
pub(super) struct Weights {
    /// A tile scores its steps from home, plus these. Squaring makes far tiles set out early.
    pub(super) squared: f32,
    /// For each step saved by a straight line, and for being in neither home row nor home column.
    pub(super) straight: f32,
    pub(super) diagonal: f32,
    /// The first two steps are cheap: a tile that is home too soon only gets in the way.
    pub(super) first_step: f32,
    pub(super) second_step: f32,
    /// For each edge of the board that the tile's home touches.
    pub(super) edge: f32,
    /// How a tile's weight grows with the distance from the gap's corner: of its home's line, of
    /// its home, and of its cell. The far side has to be finished first.
    pub(super) far_line: f32,
    pub(super) far_home: f32,
    pub(super) far_cell: f32,
    /// For two neighbours whose homes do not lie the same way, and for each step that they are off.
    pub(super) parted: f32,
    pub(super) apart: f32,
    /// For two neighbours whose homes lie the other way round, or abreast.
    pub(super) reversed: f32,
    pub(super) abreast: f32,
    /// For two tiles in their home row or column in the wrong order.
    pub(super) conflict: f32,
    /// For each tile beside the gap.
    pub(super) open_gap: f32,
    /// The share that is taken back of what the gap gains merely by travelling.
    pub(super) travel_gain: f32,
    /// For each step from the gap to the next tile in turn, once most tiles are near home.
    pub(super) pull: f32,
}

impl Weights {
    /// The weights for a size. Each `variant` leads a beam to different solutions.
    pub(super) fn new(size: Size, variant: usize) -> Self {
        let longest_side = size.width().max(size.height()) as f32;
        let bigness = ((longest_side - 6.0) / 8.0).clamp(0.0, 1.0);
        // Each weight for sides up to 6, and for sides from 14.
        let blend = |small: f32, big: f32| small + (big - small) * bigness;
        let variation = 0.85 + 0.3 * (0.5 + 0.618 * variant as f32).fract();
        Self {
            squared: blend(0.18, 0.24) * variation,
            straight: blend(-0.56, -0.77),
            diagonal: blend(0.41, 0.59),
            first_step: blend(-1.43, -1.40),
            second_step: blend(-0.29, -0.45),
            edge: blend(0.57, 0.41),
            far_line: blend(0.34, 0.36),
            far_home: blend(-0.11, -0.34),
            far_cell: blend(-0.25, -0.22),
            parted: blend(0.10, 0.39),
            apart: blend(0.12, 0.09),
            reversed: blend(0.40, 0.49),
            abreast: blend(0.24, 0.08),
            conflict: blend(2.42, 2.22),
            open_gap: blend(0.20, 0.30),
            travel_gain: blend(0.12, 1.12),
            pull: blend(0.00, 1.04),
        }
    }

    /// The score of a tile this many rows and columns from home.
    pub(super) fn displaced(&self, rows: usize, columns: usize) -> f32 {
        let (steps, squared) = ((rows + columns) as f32, (rows.pow(2) + columns.pow(2)) as f32);
        steps
            + self.squared * squared
            + self.straight * (steps - squared.sqrt())
            + self.diagonal * f32::from(rows > 0 && columns > 0)
            + self.first_step * f32::from(steps >= 1.0)
            + self.second_step * f32::from(steps >= 2.0)
    }

    /// The score of a tile and the next one along, when the second's home is this far along and
    /// across from the first's.
    pub(super) fn neighbour_score(&self, along: isize, across: isize) -> f32 {
        let off = along.abs_diff(1) + across.unsigned_abs();
        self.parted * f32::from(off > 0)
            + self.apart * off as f32
            + self.reversed * f32::from(along < 0)
            + self.abreast * f32::from(along == 0)
    }
}
