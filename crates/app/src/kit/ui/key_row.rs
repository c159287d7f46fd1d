//! One action in a dialog that rebinds keys: its name, two keys and a gamepad button.

use bevy_egui::egui::Ui;

use super::button::Button;
use super::prelude::*;
use crate::kit::input::{Control, KeyboardLayout};
use crate::kit::text::{Phrase, phrase};

pub(crate) struct KeyRow<'a> {
    pub name: &'static str,
    pub controls: [Option<Control>; 3],
    /// The slot that waits for a press.
    pub waiting: Option<usize>,
    /// The controls that have two jobs.
    pub clashes: &'a [Control],
    pub layout: &'a KeyboardLayout,
}

impl KeyRow<'_> {
    /// Gives the slot that was pressed.
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let is_narrow = ui.available_width() < 500.0;
        if is_narrow {
            ui.text(body(15.0), self.name);
        }
        let mut row = ui.row(ui.target());
        if !is_narrow {
            ui.write(row.with_max_x(row.left() + 190.0), Align::LEFT, body(15.0), self.name);
            row.min.x += 190.0;
        }
        let pressed = (0..3).filter(|&slot| {
            let key = match self.controls[slot] {
                _ if self.waiting == Some(slot) => Button::new("…".to_owned()).primary(),
                Some(it) if self.clashes.contains(&it) => {
                    Button::new(self.layout.label(it)).danger()
                }
                Some(it) => Button::new(self.layout.label(it)),
                None => Button::new(format::or_dash(None)),
            };
            let key = if slot == 2 { key.icon(Icon::Gamepad) } else { key };
            key.first_focus().of(self.name).at(ui, row.column(slot, 3, 6.0))
        });
        pressed.max()
    }

    /// The foot of the dialog, under its rows. Says whether the player wants the usual keys back.
    pub(crate) fn foot(
        ui: &mut Ui,
        waiting: Option<usize>,
        clash: Option<Phrase>,
        note: &'static str,
    ) -> bool {
        let (tone, note) = match (waiting, clash) {
            (Some(2), _) => (Tone::Accent, "kit-press-button".into()),
            (Some(_), _) => (Tone::Accent, "kit-press-key".into()),
            (_, Some(control)) => (Tone::Red, phrase!("kit-key-conflict", key = control)),
            _ => (Tone::Muted, note.into()),
        };
        ui.across_from_right(48.0, |ui| {
            let resets = Button::new("kit-reset-keys").show(ui);
            ui.rest(|ui| ui.paragraph(body(13.0).tone(tone), note));
            resets
        })
    }
}
