//! Text fields.

use bevy_egui::egui::{self, Align, Rect, TextEdit, Ui, vec2};

use super::paint::Paint;
use super::rows::Rows;
use super::theme::{self, body};
use super::words::Words;
use crate::kit::text::Phrase;

pub(crate) struct Field<'a> {
    text: &'a mut String,
    hint: Phrase,
    most: usize,
    multiline: bool,
    secret: bool,
    on_paper: bool,
    focus: bool,
}

impl<'a> Field<'a> {
    /// A field for at most `most` characters.
    pub(crate) fn new(text: &'a mut String, hint: impl Into<Phrase>, most: usize) -> Self {
        let hint = hint.into();
        Self { text, hint, most, multiline: false, secret: false, on_paper: false, focus: false }
    }

    pub(crate) fn multiline(self) -> Self {
        Self { multiline: true, ..self }
    }

    pub(crate) fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    pub(crate) fn on_paper(self) -> Self {
        Self { on_paper: true, ..self }
    }

    /// Takes the keyboard now, if `focus`.
    pub(crate) fn focus_if(self, focus: bool) -> Self {
        Self { focus, ..self }
    }

    /// Draws the field, and says whether the player pressed Enter in it.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        let (fill, edge, ink, faint, accent) = match self.on_paper {
            true => (theme::PORCELAIN, theme::CREASE, theme::INK, theme::SOFT, theme::PINE),
            false => (theme::WELL, theme::LINE, theme::TEXT, theme::MUTED, theme::JADE),
        };
        ui.painter().rect_filled(rect, 8, fill);
        let inner = rect.shrink2(vec2(12.0, if self.multiline { 8.0 } else { 0.0 }));
        let hint = egui::RichText::new(ui.say(self.hint)).color(faint);
        let edit = match self.multiline {
            true => TextEdit::multiline(self.text),
            // Enter keeps the focus, so that one can go on typing.
            false => TextEdit::singleline(self.text).vertical_align(Align::Center).return_key(None),
        };
        let edit = edit
            .frame(egui::Frame::NONE)
            .font(body(16.0).font())
            .text_color(ink)
            .hint_text(hint)
            .password(self.secret)
            .char_limit(self.most)
            .desired_width(inner.width())
            .min_size(inner.size());
        let response = match self.multiline {
            true => ui.scrolling(inner, "field", false, |ui| ui.add(edit)),
            false => {
                let mut line = ui.inside(inner);
                line.visuals_mut().text_cursor.stroke.color = accent;
                line.add(edit)
            }
        };
        if self.focus && ui.is_enabled() {
            response.request_focus();
        }
        let focused = ui.memory(|memory| memory.has_focus(response.id));
        ui.outline(rect, 8, if focused { 2.0 } else { 1.0 }, if focused { accent } else { edge });
        focused && entered(ui, response.id) && !self.multiline
    }
}

/// Whether Enter was pressed, other than to end an input method's composition.
fn entered(ui: &Ui, field: egui::Id) -> bool {
    let was_composing: bool = ui.data(|data| data.get_temp(field)).unwrap_or(false);
    let (mut composing, mut touched, mut enter) = (was_composing, false, false);
    ui.input(|input| {
        for event in &input.events {
            match event {
                egui::Event::Ime(egui::ImeEvent::Preedit { text, .. }) => {
                    composing = !text.is_empty();
                    touched |= composing;
                }
                egui::Event::Ime(egui::ImeEvent::Commit(_)) => (composing, touched) = (false, true),
                egui::Event::Key { key: egui::Key::Enter, pressed: true, .. } => enter = true,
                _ => {}
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(field, composing));
    enter && !was_composing && !touched
}
