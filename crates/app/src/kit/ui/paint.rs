//! Drawing in the theme: text, plates and panels.

use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::epaint::{RectShape, Shadow, Tessellator};
use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{
    self, Align, Align2, Color32, Galley, Mesh, Rect, Response, Stroke, StrokeKind, TextureId, Ui,
    UiBuilder, pos2, vec2,
};

use super::cut::Cut;
use super::icon::Icon;
use super::pass::Shared;
use super::theme::{self, Type, body, bold, caption};
use crate::kit::text::Phrase;

pub(crate) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub(crate) trait Paint {
    fn say(&self, phrase: impl Into<Phrase>) -> String;
    /// One line. Text too long for `width` is set smaller, and at last ends in an ellipsis.
    fn line(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley>;
    fn wrapped(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley>;
    /// Writes one line in the middle of `rect`'s height, and gives the room that it took.
    fn write(&self, rect: Rect, align: Align, style: Type, phrase: impl Into<Phrase>) -> Rect;
    /// Wrapped text as the next row.
    fn paragraph(&mut self, style: Type, phrase: impl Into<Phrase>);
    /// Headed paragraphs, which the arrow keys scroll.
    fn manual(&mut self, sections: &[(&'static str, &'static str)]);
    /// Takes the next `height` of this `Ui`.
    fn row(&mut self, height: f32) -> Rect;
    /// A hairline as the next row.
    fn rule(&mut self);
    fn hairline(&self, across: Rect, colour: Color32);
    /// A `Ui` that lays rows down inside `rect`.
    fn inside(&mut self, rect: Rect) -> Ui;
    /// Rows inside `rect` that scroll, and that follow their end if `to_end`.
    fn scrolling<R>(
        &mut self,
        rect: Rect,
        name: &str,
        to_end: bool,
        rows: impl FnOnce(&mut Ui) -> R,
    ) -> R;
    /// `count` rows of one height, of which only the visible are drawn. When `follow` changes, that
    /// row is brought into view.
    fn list(
        &mut self,
        rect: Rect,
        name: &str,
        follow: Option<usize>,
        count: usize,
        height: f32,
        row: impl FnMut(&mut Ui, usize, Rect),
    );
    /// A rounded rectangle that shades from `top` to `bottom`.
    fn plate(&self, rect: Rect, radius: u8, top: Color32, bottom: Color32);
    fn outline(&self, rect: Rect, radius: u8, width: f32, colour: Color32);
    fn shadow(&self, rect: Rect, radius: u8);
    fn panel(&self, rect: Rect);
    fn paper(&self, rect: Rect);
    fn well(&self, rect: Rect);
    fn picture(&self, rect: Rect, radius: u8, texture: TextureId);
    fn icon(&self, rect: Rect, size: f32, icon: Icon, colour: Color32);
    /// A teacup on a disc of `colour`, standing for a player.
    fn avatar(&self, rect: Rect, icon: Icon, colour: Color32);
    /// A caption with a figure under it.
    fn figure(&self, rect: Rect, label: impl Into<Phrase>, style: Type, value: impl Into<Phrase>);
    /// A row of captioned figures.
    fn figures(&mut self, style: Type, figures: Vec<(&'static str, Phrase)>);
    /// A row of a table: a name at the left, then figures set to the right.
    fn table_row<const N: usize>(&mut self, style: Type, cells: [Phrase; N]);
    /// A key cap at the left of `rest`, which it cuts.
    fn keycap(&self, rest: &mut Rect, label: impl Into<Phrase>);
    /// A small jade status in the middle of `rect`.
    fn pill(&self, rect: Rect, phrase: impl Into<Phrase>);
    /// A bar that is `done` full, from 0 to 1.
    fn progress(&self, rect: Rect, done: f32);
    fn tooltip(&self, about: Rect, phrase: impl Into<Phrase>);
    /// Shows that a widget has the keyboard, and brings it into view.
    fn focus_ring(&self, response: &Response, radius: u8, colour: Color32);
}

impl Paint for Ui {
    fn say(&self, phrase: impl Into<Phrase>) -> String {
        Shared::with(self.ctx(), |shared| shared.language).say(&phrase.into())
    }

    fn line(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley> {
        let text = self.say(phrase);
        let full = self.painter().layout_no_wrap(text.clone(), style.font(), style.colour);
        if full.size().x <= width + 0.5 {
            return full;
        }
        let size = (style.size * width / full.size().x).floor().max(style.size.min(11.0));
        let mut job =
            LayoutJob::simple_singleline(text, Type { size, ..style }.font(), style.colour);
        job.wrap = TextWrapping::truncate_at_width(width + 2.0);
        self.painter().layout_job(job)
    }

    fn wrapped(&self, style: Type, phrase: impl Into<Phrase>, width: f32) -> Arc<Galley> {
        let format = TextFormat::simple(style.font(), style.colour);
        let mut job = LayoutJob::single_section(self.say(phrase), format);
        job.wrap.max_width = width;
        self.painter().layout_job(job)
    }

    fn write(&self, rect: Rect, align: Align, style: Type, phrase: impl Into<Phrase>) -> Rect {
        let galley = self.line(style, phrase, rect.width());
        let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
        // Chinese fonts carry their letters low in the line.
        self.painter().galley(place.min - vec2(0.0, style.size * 0.05), galley, style.colour);
        place
    }

    fn paragraph(&mut self, style: Type, phrase: impl Into<Phrase>) {
        let galley = self.wrapped(style, phrase, self.available_width());
        let rect = self.row(galley.size().y);
        self.painter().galley(rect.min, galley, style.colour);
    }

    fn manual(&mut self, sections: &[(&'static str, &'static str)]) {
        for &(heading, text) in sections {
            self.paragraph(bold(16.0).tint(theme::GOLD), heading);
            self.add_space(-6.0);
            self.paragraph(body(15.0), text);
            self.add_space(4.0);
        }
        let presses = |key| self.input(|input| input.num_presses(key)) as f32;
        let lines = presses(egui::Key::ArrowUp) - presses(egui::Key::ArrowDown);
        let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
        self.scroll_with_delta(vec2(0.0, lines * 60.0 + pages * 360.0));
    }

    fn row(&mut self, height: f32) -> Rect {
        self.allocate_space(vec2(self.available_width(), height)).1
    }

    fn rule(&mut self) {
        let rect = self.row(9.0);
        self.hairline(rect, theme::LINE);
    }

    fn hairline(&self, across: Rect, colour: Color32) {
        self.painter().hline(across.x_range(), across.center().y, Stroke::new(1.0, colour));
    }

    fn inside(&mut self, rect: Rect) -> Ui {
        self.new_child(UiBuilder::new().max_rect(rect))
    }

    fn scrolling<R>(
        &mut self,
        rect: Rect,
        name: &str,
        to_end: bool,
        rows: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let (mut outer, area) = scroller(self, rect, name, to_end);
        area.show(&mut outer, |ui| ui.scope(rows).inner).inner
    }

    fn list(
        &mut self,
        rect: Rect,
        name: &str,
        follow: Option<usize>,
        count: usize,
        height: f32,
        mut row: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let (mut outer, mut area) = scroller(self, rect, name, false);
        let memory = self.id().with(name);
        if self.data(|data| data.get_temp(memory)) != Some(follow) {
            self.data_mut(|data| data.insert_temp(memory, follow));
            let below = follow.map_or(0.0, |row| (row + 3).min(count) as f32 * height);
            area = area.vertical_scroll_offset((below - rect.height()).max(0.0));
        }
        outer.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(&mut outer, height, count, |ui, visible| {
            for index in visible {
                let rect = ui.row(height);
                row(
                    &mut ui.new_child(UiBuilder::new().id(ui.id().with(index)).max_rect(rect)),
                    index,
                    rect,
                );
            }
        });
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

    fn avatar(&self, rect: Rect, icon: Icon, colour: Color32) {
        let size = rect.size().min_elem();
        let rect = rect.at_most(size, size);
        self.plate(rect, u8::MAX, colour.lerp_to_gamma(Color32::WHITE, 0.2), colour);
        self.icon(rect, size * 0.66, icon, theme::RAISED);
    }

    fn figure(
        &self,
        mut rect: Rect,
        label: impl Into<Phrase>,
        style: Type,
        value: impl Into<Phrase>,
    ) {
        let label = self.say(label).to_uppercase();
        self.write(rect.cut_top(16.0, 2.0), Align::LEFT, caption(), label);
        self.write(rect.cut_top(style.size * 1.2, 0.0), Align::LEFT, style, value);
    }

    fn figures(&mut self, style: Type, figures: Vec<(&'static str, Phrase)>) {
        let (row, count) = (self.row(20.0 + style.size * 1.2), figures.len());
        for (index, (label, value)) in figures.into_iter().enumerate() {
            self.figure(row.column(index, count, 8.0), label, style, value);
        }
    }

    fn table_row<const N: usize>(&mut self, style: Type, cells: [Phrase; N]) {
        let mut row = self.row(style.size + 6.0);
        let name = row.cut_left(row.width() * 0.42, 0.0);
        for (index, cell) in cells.into_iter().enumerate() {
            match index.checked_sub(1) {
                None => self.write(name, Align::LEFT, style, cell),
                Some(index) => self.write(row.column(index, N - 1, 4.0), Align::RIGHT, style, cell),
            };
        }
    }

    fn keycap(&self, rest: &mut Rect, label: impl Into<Phrase>) {
        let label = self.say(label);
        let width = self.line(bold(12.0), label.clone(), f32::INFINITY).size().x;
        let cap = rest.cut_left((width + 14.0).max(24.0), 4.0).at_most(f32::INFINITY, 24.0);
        self.painter().rect_filled(cap, 5, theme::RAISED);
        self.outline(cap, 5, 1.0, theme::RAISED.lerp_to_gamma(theme::MUTED, 0.2));
        self.write(cap, Align::Center, bold(12.0), label);
    }

    fn pill(&self, rect: Rect, phrase: impl Into<Phrase>) {
        let rect = rect.at_most(f32::INFINITY, 24.0);
        self.painter().rect_filled(rect, 12, theme::RAISED);
        self.write(
            rect.shrink2(vec2(6.0, 0.0)),
            Align::Center,
            body(14.0).tint(theme::JADE),
            phrase,
        );
    }

    fn progress(&self, rect: Rect, done: f32) {
        let mut bar = rect.at_most(f32::INFINITY, 6.0);
        self.painter().rect_filled(bar, 3, theme::RAISED.lerp_to_gamma(theme::MUTED, 0.2));
        self.painter().rect_filled(bar.cut_left(bar.width() * done, 0.0), 3, theme::JADE);
    }

    fn tooltip(&self, about: Rect, phrase: impl Into<Phrase>) {
        Shared::with(self.ctx(), |shared| shared.tooltip = Some((about, phrase.into())));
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

/// A scroll area whose rows fill `rect`, with room round them for focus rings and the scroll bar.
fn scroller(ui: &mut Ui, rect: Rect, name: &str, to_end: bool) -> (Ui, egui::ScrollArea) {
    const ROOM: egui::Margin = egui::Margin::symmetric(10, 4);
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    (ui.inside(rect + ROOM), area.content_margin(ROOM).stick_to_bottom(to_end).animated(false))
}

/// Draws the tooltip that a widget asked for in this pass.
pub(super) fn show_tooltip(ui: &Ui) {
    let Some((about, phrase)) = Shared::with(ui.ctx(), |shared| shared.tooltip.take()) else {
        return;
    };
    let galley = ui.wrapped(body(14.0).tint(theme::INK), phrase, 280.0);
    let (size, room) = (galley.size() + vec2(20.0, 10.0), ui.max_rect().shrink(4.0));
    let below = about.bottom() + 6.0;
    let top = if below + size.y > room.bottom() { about.top() - 6.0 - size.y } else { below };
    let left = (about.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
    let rect = Rect::from_min_size(pos2(left, top), size);
    ui.painter().rect_filled(rect, 8, theme::PORCELAIN);
    ui.outline(rect, 8, 1.0, theme::CREASE);
    ui.painter().galley(rect.min + vec2(10.0, 4.0), galley, theme::INK);
}
