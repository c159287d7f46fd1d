//! A labelled control: side by side where there is room, and else the label above.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Id, Rect, Ui, lerp, pos2, vec2};

use super::button::Button;
use super::choice::Choices;
use super::control::{Role, focus_ring, pressable};
use super::divide::Divide;
use super::field::Field;
use super::flow::Flow;
use super::icon::Icon;
use super::paint::Paint;
use super::slider::Slider;
use super::style::{FINGER, Themed, Tone, Type, body, bold};
use super::words::Words;
use crate::kit::text::{Phrase, phrase};

const LABEL: Type = body(15.0);

pub(crate) struct Setting {
    label: Phrase,
    note: Option<Phrase>,
}

impl Setting {
    pub(crate) fn new(label: impl Into<Phrase>) -> Self {
        Self { label: label.into(), note: None }
    }

    /// A line of explanation underneath.
    pub(crate) fn note(self, note: impl Into<Phrase>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Draws the label, and gives the room for a control of `width` at its right.
    fn beside(&self, ui: &mut Ui, width: f32) -> Rect {
        let label = ui.wrapped(LABEL, self.label.clone(), ui.available_width() - width - 8.0);
        let height = ui.target().max(40.0);
        let row = ui.row(label.size().y.max(height));
        ui.put_text(row.left_center() - vec2(0.0, label.size().y / 2.0), label);
        row.with_min_x(row.right() - width).at_most(width, height)
    }

    /// The same if the label leaves `least`, with up to `share` of the row, so that a dialog's
    /// controls line up. Otherwise the label goes above, and the control is to follow.
    fn beside_or_above(&self, ui: &mut Ui, least: f32, share: f32) -> Option<Rect> {
        let left = ui.available_width() - ui.measure(LABEL, self.label.clone()).x - 9.0;
        if left >= least {
            return Some(self.beside(ui, (ui.available_width() * share).clamp(least, left)));
        }
        ui.paragraph(LABEL, self.label.clone());
        ui.add_space(-4.0);
        None
    }

    fn add_note(self, ui: &mut Ui, lift: f32) {
        if let Some(note) = self.note {
            ui.add_space(-lift);
            ui.paragraph(body(13.0).muted(), note);
        }
    }

    pub(crate) fn choose<T: PartialEq, P: Into<Phrase>>(
        self,
        ui: &mut Ui,
        value: &mut T,
        choices: impl IntoIterator<Item = (T, P)>,
    ) {
        if let Some(pressed) = self.press(ui, value, choices) {
            *value = pressed;
        }
    }

    /// Gives the choice that was pressed, which may be the chosen one.
    pub(crate) fn press<T: PartialEq, P: Into<Phrase>>(
        self,
        ui: &mut Ui,
        chosen: &T,
        choices: impl IntoIterator<Item = (T, P)>,
    ) -> Option<T> {
        let choices = Choices::new(choices);
        let (across, share) =
            (choices.len(), if ui.available_width() < 400.0 { 0.82 } else { 0.7 });
        let pressed = match self.beside_or_above(ui, choices.width(ui), share) {
            Some(room) => choices.press_at(ui, room, across, chosen),
            None => choices.press(ui, chosen),
        };
        self.add_note(ui, 4.0);
        pressed
    }

    pub(crate) fn switch(self, ui: &mut Ui, on: &mut bool) {
        let room = self.beside(ui, 44.0);
        let (row, track) = (room.with_min_x(ui.max_rect().left()), room.at_most(44.0, 24.0));
        let response = pressable(ui, row, Role::Switch(*on), self.label.clone());
        *on ^= response.clicked();
        let (along, colours) = (ui.animate_bool_with_time(response.id, *on, 0.08), ui.colours());
        ui.painter().rect_filled(track, 12, colours.well.lerp_to_gamma(colours.accent, along));
        ui.outline(track, 12, 1.0, colours.line.lerp_to_gamma(colours.accent, along));
        let knob = pos2(lerp(track.left() + 12.0..=track.right() - 12.0, along), track.center().y);
        ui.painter().circle_filled(
            knob,
            9.0,
            colours.muted.lerp_to_gamma(colours.on_accent, along),
        );
        focus_ring(ui, &response.with_new_rect(track), 12);
        self.add_note(ui, 10.0);
    }

    /// A number between a minus and a plus.
    pub(crate) fn step(self, ui: &mut Ui, value: &mut u32, range: RangeInclusive<u32>, by: u32) {
        let side = ui.target().max(36.0);
        let room = self.beside(ui, 3.0 * side + 16.0).at_most(f32::INFINITY, side);
        let button = |icon, label, enabled| {
            Button::square(icon, label).of(self.label.clone()).enabled(enabled)
        };
        if button(Icon::Minus, "kit-less", *value > *range.start()).at(ui, room.column(0, 3, 8.0)) {
            *value = value.saturating_sub(by).max(*range.start());
        }
        if button(Icon::Plus, "kit-more", *value < *range.end()).at(ui, room.column(2, 3, 8.0)) {
            *value = (*value + by).min(*range.end());
        }
        ui.write(room.column(1, 3, 0.0), Align::Center, bold(18.0), *value);
        self.add_note(ui, 4.0);
    }

    /// A slider beside a field, in which its value can be typed. `name` is the key of its label.
    pub(crate) fn slide_or_type(
        ui: &mut Ui,
        name: &'static str,
        value: &mut u32,
        range: RangeInclusive<u32>,
    ) {
        let room =
            Self::new(name).beside_or_above(ui, 200.0, 0.55).unwrap_or_else(|| ui.row(FINGER));
        let (track, figure) = room.split_left_right_at_x(room.right() - 68.0);
        let (least, most) = (*range.start(), *range.end());
        let slider = Slider::new(name.into(), least.into()..=most.into(), 1);
        let moved = slider.at(ui, track.with_max_x(track.right() - 4.0), (*value).into()).to;
        *value = moved.map_or(*value, |to| to as u32);
        // What was typed stays, even if it is no number yet, until the slider moves or it is out of sight.
        let id = Id::new(("typed", name));
        let typed = ui.data(|data| data.get_temp::<(String, u32, u64)>(id));
        let pass = ui.ctx().cumulative_pass_nr();
        let typed = typed.filter(|it| it.1 == *value && it.2 + 1 == pass);
        let mut text = typed.map_or_else(|| value.to_string(), |it| it.0);
        Field::new(&mut text, [name, "kit-number-hint"], 8).show(
            &mut ui.inside(
                figure
                    .at_most(f32::INFINITY, FINGER)
                    .expand2(vec2(0.0, (FINGER - figure.height()).max(0.0) / 2.0)),
            ),
        );
        match whole_number(&text).filter(|number| range.contains(number)) {
            Some(number) => *value = number,
            None => ui.paragraph(
                body(13.0).tone(Tone::Red),
                phrase!("kit-number-wanted", least = least, most = most, value = *value),
            ),
        }
        ui.data_mut(|data| data.insert_temp(id, (text, *value, pass)));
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
        let room = self.beside_or_above(ui, 220.0, 0.62).unwrap_or_else(|| ui.row(ui.target()));
        let (track, figure) = room.split_left_right_at_x(room.right() - 68.0);
        let range = u64::from(*range.start())..=u64::from(*range.end());
        let slider = Slider::new(self.label.clone(), range, by.into());
        if let Some(moved) = slider.at(ui, track, (*value).into()).to {
            *value = moved as u32;
        }
        ui.write(figure, Align::RIGHT, bold(14.0), reading(*value));
        self.add_note(ui, 6.0);
    }
}

/// A Chinese input method may give the digits in their wide forms.
fn whole_number(text: &str) -> Option<u32> {
    let digit = |it: char| {
        "０１２３４５６７８９"
            .chars()
            .position(|wide| wide == it)
            .map(|at| at as u32)
            .or(it.to_digit(10))
    };
    let mut digits = text.trim().chars().map(digit);
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit?))
}
