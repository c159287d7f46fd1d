//! Shapes in the theme: plates, panels and pictures.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::epaint::{RectShape, Shadow, Tessellator};
use bevy_egui::egui::{
    Color32, Mesh, Rect, Response, Stroke, StrokeKind, TextureId, Ui, pos2, vec2,
};

use super::canvas::Shared;
use super::icon::Icon;
use super::theme;

pub(crate) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub(crate) trait Paint {
    fn hairline(&self, across: Rect, colour: Color32);
    /// A rounded rectangle that shades from `top` to `bottom`.
    fn plate(&self, rect: Rect, radius: u8, top: Color32, bottom: Color32);
    fn outline(&self, rect: Rect, radius: u8, width: f32, colour: Color32);
    fn shadow(&self, rect: Rect, radius: u8);
    fn panel(&self, rect: Rect);
    fn paper(&self, rect: Rect);
    fn well(&self, rect: Rect);
    fn picture(&self, rect: Rect, radius: u8, texture: TextureId);
    fn icon(&self, rect: Rect, size: f32, icon: Icon, colour: Color32);
    /// Shows that a widget has the keyboard, and brings it into view.
    fn focus_ring(&self, response: &Response, radius: u8, colour: Color32);
}

impl Paint for Ui {
    fn hairline(&self, across: Rect, colour: Color32) {
        self.painter().hline(across.x_range(), across.center().y, Stroke::new(1.0, colour));
    }

    fn plate(&self, rect: Rect, radius: u8, top: Color32, bottom: Color32) {
        let mut mesh = Mesh::default();
        Tessellator::new(self.pixels_per_point(), Default::default(), [1, 1], Vec::new())
            .tessellate_rect(&RectShape::filled(rect, radius, Color32::WHITE), &mut mesh);
        for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.color.a() > 0) {
            let down = (vertex.pos.y - rect.top()) / rect.height();
            vertex.color = top.lerp_to_gamma(bottom, down.clamp(0.0, 1.0));
        }
        self.painter().add(mesh);
    }

    fn outline(&self, rect: Rect, radius: u8, width: f32, colour: Color32) {
        self.painter().rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    }

    fn shadow(&self, rect: Rect, radius: u8) {
        let color = Color32::from_black_alpha(150);
        self.painter()
            .add(Shadow { offset: [0, 8], blur: 24, spread: 0, color }.as_shape(rect, radius));
    }

    fn panel(&self, rect: Rect) {
        self.painter().rect(
            rect,
            16,
            theme::PANEL,
            Stroke::new(1.0, theme::LINE),
            StrokeKind::Inside,
        );
    }

    fn paper(&self, rect: Rect) {
        self.plate(rect, 16, theme::PAPER, theme::PAPER.lerp_to_gamma(theme::SHADE, 0.75));
    }

    fn well(&self, rect: Rect) {
        self.painter().rect(
            rect,
            8,
            theme::WELL,
            Stroke::new(1.0, theme::LINE),
            StrokeKind::Inside,
        );
    }

    fn picture(&self, rect: Rect, radius: u8, texture: TextureId) {
        self.painter()
            .add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(texture, WHOLE));
    }

    fn icon(&self, rect: Rect, size: f32, icon: Icon, colour: Color32) {
        let texture = Shared::with(self.ctx(), |shared| shared.icons);
        let rect = Rect::from_center_size(rect.center(), vec2(size, size));
        // Blending in linear light thins dark strokes, and a second coat mends that.
        for _ in 0..if colour.intensity() < 0.5 { 2 } else { 1 } {
            self.painter().image(
                texture,
                rect.round_to_pixels(self.pixels_per_point()),
                icon.uv(),
                colour,
            );
        }
    }

    fn focus_ring(&self, response: &Response, radius: u8, colour: Color32) {
        if self.memory(|memory| memory.has_focus(response.id))
            && Shared::with(self.ctx(), |it| it.keyboard)
        {
            self.outline(response.rect.expand(4.0), radius + 4, 2.0, colour);
            if !self.clip_rect().contains_rect(response.rect)
                && self.input(|it| !it.keys_down.is_empty())
            {
                self.scroll_to_rect(response.rect.expand(8.0), None);
            }
        }
    }
}
