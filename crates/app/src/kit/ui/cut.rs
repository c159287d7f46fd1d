//! Layout by cutting strips off a rectangle.

use bevy_egui::egui::{Rect, vec2};

pub(crate) trait Cut {
    /// Takes a strip off the left, and then a `gap`. A cut never takes more than there is.
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    /// The `index`th of `count` equal columns.
    fn column(self, index: usize, count: usize, gap: f32) -> Rect;
    fn columns<const N: usize>(self, gap: f32) -> [Rect; N];
    /// At most this large, about the same centre.
    fn at_most(self, width: f32, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x((self.min.x + width).min(self.max.x));
        self.min.x = (strip.max.x + gap).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x((self.max.x - width).max(self.min.x));
        self.max.x = (strip.min.x - gap).max(self.min.x);
        strip
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y((self.min.y + height).min(self.max.y));
        self.min.y = (strip.max.y + gap).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y((self.max.y - height).max(self.min.y));
        self.max.y = (strip.min.y - gap).max(self.min.y);
        strip
    }

    fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.width() + gap) / count as f32;
        let corner = self.min + vec2(pitch * index as f32, 0.0);
        Rect::from_min_size(corner, vec2((pitch - gap).max(0.0), self.height()))
    }

    fn columns<const N: usize>(self, gap: f32) -> [Rect; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    fn at_most(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(vec2(width, height)))
    }
}
