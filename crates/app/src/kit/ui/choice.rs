//! Values side by side, of which at most one is chosen.

use bevy_egui::egui::{Align, Rect, Ui, vec2};

use super::control::{Role, focus_ring, pressable};
use super::divide::Divide;
use super::flow::Flow;
use super::paint::Paint;
use super::style::{Themed, body, bold};
use super::words::Words;
use crate::kit::text::Phrase;

const RIM: f32 = 4.0;

pub(crate) struct Choices<T>(Vec<(T, Phrase)>);

impl<T: PartialEq> Choices<T> {
    pub(crate) fn new<P: Into<Phrase>>(choices: impl IntoIterator<Item = (T, P)>) -> Self {
        Self(choices.into_iter().map(|(value, label)| (value, label.into())).collect())
    }

    pub(crate) fn show(self, ui: &mut Ui, value: &mut T) {
        if let Some(pressed) = self.press(ui, value) {
            *value = pressed;
        }
    }

    /// Draws them with `chosen` lit, on as many lines as they need, and gives the one that was
    /// pressed, which may be the lit one.
    pub(crate) fn press(self, ui: &mut Ui, chosen: &T) -> Option<T> {
        let (widths, room) = (self.widths(ui), ui.available_width() - 2.0 * RIM);
        let fits = |across: &usize| widths.chunks(*across).all(|it| it.iter().sum::<f32>() <= room);
        let mut shares = (1..=widths.len()).map(|lines| widths.len().div_ceil(lines));
        let across = shares.find(fits).unwrap_or(1);
        let lines = widths.len().div_ceil(across);
        let rect = ui.row(ui.target().max(40.0) * lines as f32);
        self.press_at(ui, rect, across, chosen)
    }

    /// The width of all on one line.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        self.widths(ui).iter().sum::<f32>() + 2.0 * RIM
    }

    fn widths(&self, ui: &Ui) -> Vec<f32> {
        let width = |label: &Phrase| ui.measure(bold(14.0), label.clone()).x + 10.0;
        self.0.iter().map(|it| width(&it.1).max(ui.target())).collect()
    }

    pub(super) fn press_at(self, ui: &mut Ui, rect: Rect, across: usize, chosen: &T) -> Option<T> {
        ui.well(rect);
        let (widths, theme, mut pressed) = (self.widths(ui), ui.theme(), None);
        let (lines, mut choices) = (widths.len().div_ceil(across), self.0.into_iter());
        for (line, widths) in widths.chunks(across).enumerate() {
            let row = rect.shrink2(vec2(RIM, 0.0)).line(line, lines, 0.0);
            // Each gets the room for its label and an equal share of what is left.
            let spare = (row.width() - widths.iter().sum::<f32>()) / widths.len() as f32;
            let mut left = row.left();
            for (width, (value, label)) in widths.iter().zip(&mut choices) {
                let cell = row.with_min_x(left).with_max_x(left + width + spare);
                left = cell.right();
                let response = pressable(ui, cell, Role::Choice(value == *chosen), label.clone());
                let face = cell.shrink2(vec2(0.0, RIM));
                let style = if value == *chosen {
                    let lit = if ui.is_on_paper() { theme.dark } else { theme.paper };
                    ui.plate(face, 6, lit.fill, lit.shade);
                    bold(14.0).tint(lit.text)
                } else if response.hovered() {
                    ui.painter().rect_filled(face, 6, ui.colours().fill);
                    body(14.0)
                } else {
                    body(14.0).muted()
                };
                ui.write(face, Align::Center, style, label);
                focus_ring(ui, &response.clone().with_new_rect(face), 6);
                if response.clicked() {
                    pressed = Some(value);
                }
            }
        }
        pressed
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}
