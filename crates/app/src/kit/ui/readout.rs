//! Widgets that show something and take no clicks.

use bevy_egui::egui::{self, Align, Color32, Rect, Ui, pos2, vec2};

use super::canvas::Shared;
use super::cut::Cut;
use super::icon::Icon;
use super::paint::Paint;
use super::rows::Rows;
use super::theme::{self, Type, body, bold, caption};
use super::words::Words;
use crate::kit::text::Phrase;

pub(crate) trait Readouts {
    /// Headed paragraphs, which the arrow keys scroll.
    fn manual(
        &mut self,
        sections: &[(&'static str, &'static str)],
        values: &[(&'static str, Phrase)],
    );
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
}

impl Readouts for Ui {
    fn manual(
        &mut self,
        sections: &[(&'static str, &'static str)],
        values: &[(&'static str, Phrase)],
    ) {
        for &(heading, text) in sections {
            self.paragraph(bold(16.0).tint(theme::GOLD), heading);
            self.add_space(-6.0);
            self.paragraph(body(15.0), Phrase::Key(text, values.to_vec()));
            self.add_space(4.0);
        }
        let presses = |key| self.input(|input| input.num_presses(key)) as f32;
        let lines = presses(egui::Key::ArrowUp) - presses(egui::Key::ArrowDown);
        let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
        self.scroll_with_delta(vec2(0.0, lines * 60.0 + pages * 360.0));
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
