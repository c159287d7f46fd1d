//! Shapes in the theme: plates, panels and pictures.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::epaint::{RectShape, Shadow, Tessellator};
use bevy_egui::egui::{
    Color32, Mesh, Rect, Shape, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2, vec2,
};

use super::canvas::Shared;
use super::icon::Icon;
use super::style::Themed;

pub(crate) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub(crate) trait Paint {
    fn hairline(&self, across: Rect);
    /// A rounded rectangle that shades from `top` to `bottom`.
    fn plate(&self, rect: Rect, radius: u8, top: Color32, bottom: Color32);
    fn outline(&self, rect: Rect, radius: u8, width: f32, colour: Color32);
    fn shadow(&self, rect: Rect, radius: u8);
    /// The ground of a panel, dark or paper as this `Ui` is.
    fn surface(&self, rect: Rect);
    fn well(&self, rect: Rect);
    fn picture(&self, rect: Rect, radius: u8, texture: TextureId);
    /// The largest part of a picture of this size that has the shape of `rect`.
    fn cropped(&self, rect: Rect, texture: TextureId, size: Vec2);
    fn icon(&self, rect: Rect, size: f32, icon: Icon, colour: Color32);
}

impl Paint for Ui {
    fn hairline(&self, across: Rect) {
        self.painter().hline(
            across.x_range(),
            across.center().y,
            Stroke::new(1.0, self.colours().line),
        );
    }

    fn plate(&self, rect: Rect, radius: u8, top: Color32, bottom: Color32) {
        self.painter().add(gradient(self, rect, radius, [top, bottom]));
    }

    fn outline(&self, rect: Rect, radius: u8, width: f32, colour: Color32) {
        self.painter().rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    }

    fn shadow(&self, rect: Rect, radius: u8) {
        let color = Color32::from_black_alpha(150);
        self.painter()
            .add(Shadow { offset: [0, 8], blur: 24, spread: 0, color }.as_shape(rect, radius));
    }

    fn surface(&self, rect: Rect) {
        self.painter().add(surface(self, rect, self.theme().spacing.panel_radius));
    }

    fn well(&self, rect: Rect) {
        let (colours, radius) = (self.colours(), self.theme().spacing.button_radius);
        self.painter().rect(rect, radius, colours.well, (1.0, colours.line), StrokeKind::Inside);
    }

    fn cropped(&self, rect: Rect, texture: TextureId, size: Vec2) {
        let part = Rect::from_center_size(
            WHOLE.center(),
            rect.size() / size / (rect.size() / size).max_elem(),
        );
        self.painter().add(RectShape::filled(rect, 10, Color32::WHITE).with_texture(texture, part));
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
}

pub(super) fn surface(ui: &Ui, rect: Rect, radius: u8) -> Shape {
    let colours = ui.colours();
    match ui.is_on_paper() {
        true => gradient(
            ui,
            rect,
            radius,
            [colours.fill, colours.fill.lerp_to_gamma(colours.shade, 0.75)],
        ),
        false => {
            RectShape::new(rect, radius, colours.fill, (1.0, colours.line), StrokeKind::Inside)
                .into()
        }
    }
}

fn gradient(ui: &Ui, rect: Rect, radius: u8, [top, bottom]: [Color32; 2]) -> Shape {
    let mut mesh = Mesh::default();
    Tessellator::new(ui.pixels_per_point(), Default::default(), [1, 1], Vec::new())
        .tessellate_rect(&RectShape::filled(rect, radius, Color32::WHITE), &mut mesh);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.color.a() > 0) {
        let down = (vertex.pos.y - rect.top()) / rect.height();
        vertex.color = top.lerp_to_gamma(bottom, down.clamp(0.0, 1.0));
    }
    mesh.into()
}
