//! Parts of a rectangle, for what is drawn inside one widget or beside a board.

use bevy_egui::egui::{Rect, vec2};

pub(crate) trait Divide {
    /// The `index`th of `count` equal columns.
    fn column(self, index: usize, count: usize, gap: f32) -> Rect;
    /// The `index`th of `count` equal lines.
    fn line(self, index: usize, count: usize, gap: f32) -> Rect;
    /// At most this large, about the same centre.
    fn at_most(self, width: f32, height: f32) -> Rect;
}

impl Divide for Rect {
    fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.width() + gap) / count as f32;
        let corner = self.min + vec2(pitch * index as f32, 0.0);
        Rect::from_min_size(corner, vec2((pitch - gap).max(0.0), self.height()))
    }

    fn line(self, index: usize, count: usize, gap: f32) -> Rect {
        let transposed = |it: Rect| Rect::from_x_y_ranges(it.y_range(), it.x_range());
        transposed(transposed(self).column(index, count, gap))
    }

    fn at_most(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(vec2(width, height)))
    }
}
