//! A text field in a browser. The page's own element does the editing, and egui keeps its place and
//! its turn at the focus.

use bevy::prelude::*;
use bevy_egui::egui::text_edit::TextEditState;
use bevy_egui::egui::{self, Id, Sense, TextEdit, Ui};

use super::canvas::{Canvas, Shared};
use super::style::Themed;
use super::words::Words;
use crate::platform::{fields, page};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, finish_frame);
}

fn finish_frame(canvas: Res<Canvas>) {
    fields::sweep();
    if canvas.context.is_some() {
        page::reveal();
    }
}

pub(super) struct PageField {
    pub id: Id,
    pub name: &'static str,
    pub hint: &'static str,
    pub most: usize,
    pub multiline: bool,
    pub secret: bool,
    pub size: f32,
}

impl PageField {
    /// Says whether the player pressed Enter in it.
    pub(super) fn show(self, ui: &mut Ui, rect: egui::Rect, text: &mut String) -> bool {
        let Self { id, name, hint, most, multiline, secret, size } = self;
        ui.interact(rect, id, Sense::focusable_noninteractive());
        // This is how the rest of the kit tells a text field from a button.
        TextEdit::store_state(ui.ctx(), id, TextEditState::default());
        let to_page = egui::emath::TSTransform::from_scaling(ui.ctx().zoom_factor())
            * Shared::with(ui.ctx(), |shared| shared.to_egui);
        let edges = |it: egui::Rect| [it.left(), it.top(), it.right(), it.bottom()];
        let changes = fields::show(&fields::Field {
            name,
            label: ui.say(name),
            hint: ui.say(hint),
            text,
            most,
            multiline,
            secret,
            focused: ui.memory(|memory| memory.has_focus(id)),
            rect: edges(to_page * rect),
            visible: edges(to_page * rect.intersect(ui.clip_rect())),
            size: size * to_page.scaling,
            colour: ui.colours().text.to_hex(),
        });
        match changes.focused {
            Some(true) => ui.memory_mut(|memory| memory.request_focus(id)),
            Some(false) => ui.memory_mut(|memory| memory.surrender_focus(id)),
            None => {}
        }
        if let Some(typed) = changes.text {
            *text = typed.chars().take(most).collect();
            ui.ctx().request_repaint();
        }
        changes.entered
    }
}
