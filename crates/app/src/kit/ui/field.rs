//! Text fields.

use bevy_egui::egui::{self, Align, FontId, TextEdit, Ui, vec2};

use super::flow::Flow;
use super::fonts::family;
use super::paint::Paint;
use super::style::{FINGER, Themed, body, font_of};
use super::words::Words;

pub(crate) struct Field<'a> {
    text: &'a mut String,
    /// The key of its accessible name, which is also its id: it keeps the focus whatever comes and
    /// goes round it, and from one screen to the next.
    name: &'static str,
    hint: &'static str,
    most: usize,
    /// The height of a field with several lines.
    multiline: Option<f32>,
    secret: bool,
    focus: bool,
}

impl<'a> Field<'a> {
    /// A field for at most `most` characters.
    pub(crate) fn new(text: &'a mut String, [name, hint]: [&'static str; 2], most: usize) -> Self {
        Self { text, name, hint, most, multiline: None, secret: false, focus: false }
    }

    pub(crate) fn multiline(self, height: f32) -> Self {
        Self { multiline: Some(height), ..self }
    }

    pub(crate) fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    /// Takes the keyboard now, if `focus`.
    pub(crate) fn focus_if(self, focus: bool) -> Self {
        Self { focus, ..self }
    }

    /// Draws the field, and says whether the player pressed Enter in it.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let (rect, multiline) =
            (ui.row(self.multiline.unwrap_or(FINGER)), self.multiline.is_some());
        let (colours, (face, size)) = (ui.colours(), font_of(ui, body(16.0)));
        ui.well(rect);
        let inner = rect.shrink2(vec2(12.0, if multiline { 8.0 } else { 0.0 }));
        let id = egui::Id::new(("teahouse field", self.name));
        if self.focus && ui.is_enabled() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        // Under a dialog, egui draws the text, and the page's element would be in front.
        #[cfg(target_family = "wasm")]
        if ui.is_enabled() {
            let Self { text, name, hint, most, secret, .. } = self;
            let field =
                super::page_field::PageField { id, name, hint, most, multiline, secret, size };
            let entered = field.show(ui, rect, text);
            show_focus(ui, id, rect);
            return entered;
        }
        if !multiline && ui.memory(|memory| memory.has_focus(id)) {
            trim_pasted_line_ends(ui);
        }
        let hint = ui.say(self.hint);
        let edit = match multiline {
            true => TextEdit::multiline(self.text),
            // Enter keeps the focus, so that one can go on typing.
            false => TextEdit::singleline(self.text).vertical_align(Align::Center).return_key(None),
        };
        let edit = edit
            .id(id)
            .frame(egui::Frame::NONE)
            .font(FontId::new(size, family(face)))
            .text_color(colours.text)
            .hint_text(hint)
            .password(self.secret)
            .char_limit(self.most)
            .desired_width(inner.width())
            .min_size(inner.size());
        let response = match multiline {
            true => ui.scrolling(inner, "field", false, |ui| ui.add(edit)),
            false => ui.inside(inner).add(edit),
        };
        let name = ui.say(self.name);
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
        let focused = show_focus(ui, response.id, rect);
        if focused {
            place_input_method(ui, self.secret);
        }
        focused && entered(ui, response.id) && !multiline
    }
}

/// Outlines the field if it has the focus, and says whether it has.
fn show_focus(ui: &mut Ui, id: egui::Id, rect: egui::Rect) -> bool {
    let focused = ui.memory(|memory| memory.has_focus(id));
    if focused {
        ui.outline(rect, ui.theme().spacing.button_radius, 2.0, ui.colours().accent);
    }
    focused
}

/// A copied line often brings its end along, which egui would turn into a space.
fn trim_pasted_line_ends(ui: &Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            if let egui::Event::Paste(text) = event {
                *text = text.trim_matches(['\r', '\n']).to_owned();
            }
        }
    });
}

/// Opens an input method's candidates under the caret. A password must not be composed in the clear.
fn place_input_method(ui: &Ui, secret: bool) {
    ui.output_mut(|output| {
        output.ime = output.ime.filter(|_| !secret);
        if let Some(ime) = &mut output.ime {
            // bevy_egui passes on `rect`, of which X11 takes only the top left corner.
            ime.rect = ime.cursor_rect.with_min_y(ime.cursor_rect.bottom());
        }
    });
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
