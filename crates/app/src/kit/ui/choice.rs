//! Widgets that choose: segments, switches and steppers, and the labelled rows that hold them.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Rect, Ui, lerp, pos2, vec2};

use super::button::{Button, pressable};
use super::cut::Cut;
use super::icon::Icon;
use super::paint::Paint;
use super::rows::Rows;
use super::slider::Slider;
use super::theme::{self, body, bold};
use super::words::Words;
use crate::kit::text::Phrase;

/// Values side by side, of which at most one is chosen.
pub(crate) struct Choices<T>(Vec<(T, Phrase)>);

impl<T: PartialEq> Choices<T> {
    pub(crate) fn new<P: Into<Phrase>>(choices: impl IntoIterator<Item = (T, P)>) -> Self {
        Self(choices.into_iter().map(|(value, label)| (value, label.into())).collect())
    }

    /// Draws them with `chosen` lit, and gives the one that the player picked instead.
    pub(crate) fn pick(self, ui: &mut Ui, rect: Rect, chosen: &T) -> Option<T> {
        self.press(ui, rect, chosen).filter(|pressed| pressed != chosen)
    }

    /// As [`Self::pick`], but the lit one can be pressed too.
    pub(crate) fn press(self, ui: &mut Ui, rect: Rect, chosen: &T) -> Option<T> {
        ui.well(rect);
        let mut rest = rect.shrink(4.0);
        // Each gets the room for its label and an equal share of what is left.
        let width = |(_, label): &(T, Phrase)| {
            ui.line(bold(14.0), label.clone(), f32::INFINITY).size().x + 8.0
        };
        let widths: Vec<f32> = self.0.iter().map(width).collect();
        let spare = (rest.width() - widths.iter().sum::<f32>()) / widths.len() as f32;
        let mut picked = None;
        for ((value, label), width) in self.0.into_iter().zip(widths) {
            let cell = rest.cut_left(width + spare, 0.0);
            let response = pressable(ui, cell, true);
            let style = if value == *chosen {
                ui.plate(cell, 6, theme::PAPER, theme::SHADE);
                bold(14.0).tint(theme::INK)
            } else if response.hovered() {
                ui.plate(cell, 6, theme::PANEL, theme::PANEL);
                body(14.0)
            } else {
                body(14.0).muted()
            };
            ui.write(cell.shrink2(vec2(3.0, 0.0)), Align::Center, style, label);
            ui.focus_ring(&response, 6, theme::JADE);
            if response.clicked() {
                picked = Some(value);
            }
        }
        picked
    }

    pub(crate) fn show(self, ui: &mut Ui, rect: Rect, value: &mut T) {
        if let Some(picked) = self.pick(ui, rect, value) {
            *value = picked;
        }
    }

    pub(crate) fn row(self, ui: &mut Ui, value: &mut T) {
        let rect = ui.row(40.0);
        self.show(ui, rect, value);
    }
}

/// A row with a label at the left, a widget at the right, and perhaps a line of explanation.
pub(crate) struct Setting {
    label: Phrase,
    note: Option<Phrase>,
}

impl Setting {
    pub(crate) fn new(label: impl Into<Phrase>) -> Self {
        Self { label: label.into(), note: None }
    }

    pub(crate) fn note(self, note: impl Into<Phrase>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Draws the words, and gives the room for a widget that takes `share` of the width.
    pub(crate) fn room(self, ui: &mut Ui, share: f32) -> Rect {
        let mut row = ui.row(40.0);
        let room = row.cut_right(row.width() * share, 8.0);
        ui.write(row, Align::LEFT, body(15.0), self.label);
        if let Some(note) = self.note {
            ui.add_space(if share < 0.3 { -14.0 } else { -4.0 });
            ui.paragraph(body(13.0).muted(), note);
        }
        room
    }

    pub(crate) fn choose<T: PartialEq, P: Into<Phrase>>(
        self,
        ui: &mut Ui,
        value: &mut T,
        choices: impl IntoIterator<Item = (T, P)>,
    ) {
        let room = self.room(ui, 0.7);
        Choices::new(choices).show(ui, room, value);
    }

    pub(crate) fn switch(self, ui: &mut Ui, on: &mut bool) {
        let mut room = self.room(ui, 0.2);
        let row = room.with_min_x(ui.max_rect().left());
        let track = room.cut_right(44.0, 0.0).at_most(44.0, 24.0);
        let response = pressable(ui, row, true);
        *on ^= response.clicked();
        let along = ui.animate_bool_with_time(response.id, *on, 0.08);
        let fill = theme::WELL.lerp_to_gamma(theme::JADE, along);
        ui.plate(track, 12, fill, fill);
        ui.outline(track, 12, 1.0, theme::LINE.lerp_to_gamma(theme::JADE, along));
        let knob = pos2(lerp(track.left() + 12.0..=track.right() - 12.0, along), track.center().y);
        ui.painter().circle_filled(knob, 9.0, theme::MUTED.lerp_to_gamma(theme::PORCELAIN, along));
        ui.focus_ring(&response.with_new_rect(track), 12, theme::JADE);
    }

    /// A number between a minus and a plus.
    pub(crate) fn step(self, ui: &mut Ui, value: &mut u32, range: RangeInclusive<u32>, by: u32) {
        let mut room = self.room(ui, 0.5).at_most(f32::INFINITY, 36.0);
        let (more, number, less) =
            (room.cut_right(36.0, 0.0), room.cut_right(56.0, 0.0), room.cut_right(36.0, 0.0));
        if Button::square(Icon::Minus, "kit-less").enabled(*value > *range.start()).show(ui, less) {
            *value = value.saturating_sub(by).max(*range.start());
        }
        if Button::square(Icon::Plus, "kit-more").enabled(*value < *range.end()).show(ui, more) {
            *value = (*value + by).min(*range.end());
        }
        ui.write(number, Align::Center, bold(18.0), *value);
    }

    /// A slider, with its value in the words that `reading` gives.
    pub(crate) fn slide(
        self,
        ui: &mut Ui,
        value: &mut u32,
        range: RangeInclusive<u32>,
        by: u32,
        reading: impl Fn(u32) -> Phrase,
    ) {
        let mut room = self.room(ui, 0.62);
        let figure = room.cut_right(64.0, 4.0);
        let range = u64::from(*range.start())..=u64::from(*range.end());
        if let Some(moved) = Slider::new(range, by.into()).show(ui, room, (*value).into()).to {
            *value = moved as u32;
        }
        ui.write(figure, Align::RIGHT, bold(14.0), reading(*value));
    }
}
