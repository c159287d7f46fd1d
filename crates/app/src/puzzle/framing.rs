//! Which part of a photo is on the tiles.

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::Size;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Framing {
    /// The middle of the part, in thousandths of the photo from its top left corner.
    x: u16,
    y: u16,
    /// In percent. At 100 the part is the largest that has the board's shape.
    pub zoom: u32,
}

impl Default for Framing {
    fn default() -> Self {
        Self { x: 500, y: 500, zoom: Self::LEAST_ZOOM }
    }
}

impl Framing {
    pub(super) const LEAST_ZOOM: u32 = 100;
    pub(super) const MOST_ZOOM: u32 = 400;

    /// The part of a photo of size `whole` that a board of these `cells` shows.
    pub(super) fn part(self, whole: Vec2, cells: Vec2) -> Rect {
        let zoom = self.zoom.clamp(Self::LEAST_ZOOM, Self::MOST_ZOOM) as f32 / 100.0;
        let half = cells * (whole / cells).min_element() / zoom / 2.0;
        let middle = Vec2::new(self.x.into(), self.y.into()) / 1000.0 * whole;
        Rect::from_center_half_size(middle.min(whole - half).max(half), half)
    }

    /// With the part's middle as near to `middle` as the photo's edges allow.
    pub(super) fn moved_to(self, middle: Vec2, whole: Vec2, cells: Vec2) -> Self {
        let at = |middle: Vec2| {
            let place = (middle / whole * 1000.0).round();
            Self { x: place.x as u16, y: place.y as u16, ..self }
        };
        at(at(middle).part(whole, cells).center())
    }
}

/// The board that cuts least off a photo of this size, among those with about as many tiles as `like`.
pub(super) fn suiting(whole: Vec2, like: Size) -> Size {
    let sides = || Size::MIN_SIDE.max(3)..=Size::MAX_SIDE;
    let sizes =
        sides().flat_map(|width| sides().filter_map(move |height| Size::new(width, height).ok()));
    let misfit = |size: &Size| {
        let shape = size.width() as f32 / size.height() as f32 / (whole.x / whole.y);
        3.0 * shape.ln().abs() + (size.cells() as f32 / like.cells() as f32).ln().abs()
    };
    sizes.chain([like]).min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(like)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_part_stays_inside_the_photo() {
        let (whole, cells) = (Vec2::new(300.0, 200.0), Vec2::splat(4.0));
        assert_eq!(Framing::default().part(whole, cells), Rect::new(50.0, 0.0, 250.0, 200.0));
        let zoomed = Framing { zoom: 200, ..Framing::default() }.moved_to(
            Vec2::new(900.0, -5.0),
            whole,
            cells,
        );
        assert!(zoomed.part(whole, cells).min.abs_diff_eq(Vec2::new(200.0, 0.0), 0.2));
    }

    #[test]
    fn a_wide_photo_gets_a_wide_board() {
        let suits = |x, y| suiting(Vec2::new(x, y), Size::default()).to_string();
        assert_eq!([suits(4.0, 3.0), suits(9.0, 16.0), suits(1.0, 1.0)], ["4x3", "3x5", "4x4"]);
    }
}
