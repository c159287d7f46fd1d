//! Widgets that show something and take no clicks.

use bevy_egui::egui::{self, Align, Color32, Rect, Ui, pos2, vec2};

use super::canvas::Shared;
use super::divide::Divide;
use super::flow::Flow;
use super::icon::Icon;
use super::paint::Paint;
use super::style::{Themed, Tone, Type, body, bold, caption};
use super::words::Words;
use crate::kit::text::Phrase;

pub(crate) trait Readouts {
    /// Headed paragraphs, which the arrow keys scroll.
    fn manual(
        &mut self,
        sections: &[(&'static str, &'static str)],
        values: &[(&'static str, Phrase)],
    );
    fn symbol(&mut self, size: f32, icon: Icon, tone: Tone);
    /// An icon on a disc of `colour`, standing for a player.
    fn avatar(&mut self, size: f32, icon: Icon, colour: Color32);
    /// Captioned figures side by side, on as many lines as they need.
    fn figures(&mut self, style: Type, figures: Vec<(&'static str, Phrase)>);
    /// A row of a table: a name at the left, then figures set to the right.
    fn table_row<const N: usize>(&mut self, style: Type, cells: [Phrase; N]);
    fn keycap(&mut self, label: impl Into<Phrase>);
    /// A small status on a rounded ground.
    fn pill(&mut self, style: Type, phrase: impl Into<Phrase>);
    /// A bar that is `done` full, from 0 to 1.
    fn progress(&mut self, done: f32);
    fn tooltip(&self, about: Rect, phrase: impl Into<Phrase>);
}

impl Readouts for Ui {
    fn manual(
        &mut self,
        sections: &[(&'static str, &'static str)],
        values: &[(&'static str, Phrase)],
    ) {
        for &(heading, text) in sections {
            self.paragraph(bold(16.0).gold(), heading);
            self.add_space(-6.0);
            self.paragraph(body(15.0), Phrase::Key(text, values.to_vec()));
            self.add_space(4.0);
        }
        let presses = |key| self.input(|input| input.num_presses(key)) as f32;
        let lines = presses(egui::Key::ArrowUp) - presses(egui::Key::ArrowDown);
        let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
        self.scroll_with_delta(vec2(0.0, lines * 60.0 + pages * 360.0));
    }

    fn symbol(&mut self, size: f32, icon: Icon, tone: Tone) {
        let rect = self.square(size);
        self.icon(rect, size, icon, self.colour(tone));
    }

    fn avatar(&mut self, size: f32, icon: Icon, colour: Color32) {
        let rect = self.square(size);
        self.plate(rect, u8::MAX, colour.lerp_to_gamma(Color32::WHITE, 0.2), colour);
        self.icon(rect, size * 0.66, icon, self.theme().dark.raised);
    }

    fn figures(&mut self, style: Type, figures: Vec<(&'static str, Phrase)>) {
        let labels = Vec::from_iter(figures.iter().map(|it| self.capitals(it.0)));
        let sizes = labels.iter().map(|label| self.measure(caption(), label.clone()));
        let label = sizes.fold(egui::Vec2::ZERO, egui::Vec2::max);
        // Figures change, so they are set smaller when they must, and only the captions decide.
        let most = ((self.available_width() + 8.0) / (label.x + 8.0)).max(1.0) as usize;
        let across = figures.len().div_ceil(figures.len().div_ceil(most).max(1)).max(1);
        let mut row = Rect::NOTHING;
        for (index, (name, (_, value))) in labels.into_iter().zip(figures).enumerate() {
            if index % across == 0 {
                row = self.row(label.y + style.size * 1.25);
            }
            let (top, bottom) =
                row.column(index % across, across, 8.0).split_top_bottom_at_y(row.top() + label.y);
            self.write(top, Align::LEFT, caption(), name);
            self.write(bottom, Align::LEFT, style, value);
        }
    }

    fn table_row<const N: usize>(&mut self, style: Type, cells: [Phrase; N]) {
        let row = self.row(style.size + 6.0 + self.theme().text_growth);
        let (name, figures) = row.split_left_right_at_fraction(if N > 3 { 0.3 } else { 0.42 });
        for (index, cell) in cells.into_iter().enumerate() {
            match index.checked_sub(1) {
                None => self.write(name, Align::LEFT, style, cell),
                Some(index) => {
                    self.write(figures.column(index, N - 1, 2.0), Align::RIGHT, style, cell)
                }
            };
        }
    }

    fn keycap(&mut self, label: impl Into<Phrase>) {
        let label = label.into();
        let width = self.measure(bold(12.0), label.clone()).x;
        let (cap, colours) =
            (self.allocate_space(vec2((width + 14.0).max(24.0), 24.0)).1, self.colours());
        self.painter().rect_filled(cap, 5, colours.raised);
        self.outline(cap, 5, 1.0, colours.raised.lerp_to_gamma(colours.muted, 0.2));
        self.write(cap, Align::Center, bold(12.0), label);
    }

    fn pill(&mut self, style: Type, phrase: impl Into<Phrase>) {
        let text = self.wrapped(style, phrase, self.available_width() - 20.0);
        let rect = self.allocate_space(text.size() + vec2(20.0, 5.0)).1;
        self.painter().rect_filled(rect, 12, self.colours().raised);
        self.put_text(rect.center() - text.size() / 2.0, text);
    }

    fn progress(&mut self, done: f32) {
        self.add(egui::ProgressBar::new(done).desired_height(6.0).fill(self.colours().accent));
    }

    fn tooltip(&self, about: Rect, phrase: impl Into<Phrase>) {
        Shared::with(self.ctx(), |shared| shared.tooltip = Some((about, phrase.into())));
    }
}

/// Draws the tooltip that a widget asked for in this pass. egui's own would be on another layer,
/// in the host's style.
pub(super) fn show_tooltip(ui: &Ui) {
    let Some((about, phrase)) = Shared::with(ui.ctx(), |shared| shared.tooltip.take()) else {
        return;
    };
    let text = ui.wrapped(body(14.0), phrase, 280.0);
    let (size, room) = (text.size() + vec2(20.0, 10.0), ui.max_rect().shrink(4.0));
    let below = about.bottom() + 6.0;
    let top = if below + size.y > room.bottom() { about.top() - 6.0 - size.y } else { below };
    let left = (about.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
    let rect = Rect::from_min_size(pos2(left, top), size);
    ui.well(rect);
    ui.put_text(rect.min + vec2(10.0, 5.0), text);
}
