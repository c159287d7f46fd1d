//! The rows of a dialog that rebinds keys. Each action has two keys and a gamepad button.

use bevy_egui::egui::Ui;

use super::button::Button;
use super::prelude::*;
use crate::kit::input::{Control, KeyTable, KeyboardLayout};
use crate::kit::text::phrase;

pub(crate) struct KeyRows<'a, A: Ord> {
    pub keys: &'a KeyTable<A>,
    /// The action and the slot that wait for a press.
    pub waiting: Option<(A, usize)>,
    /// The controls that have two jobs.
    pub clashes: Vec<Control>,
    pub layout: &'a KeyboardLayout,
}

impl<A: Ord + Copy> KeyRows<'_, A> {
    /// Gives the action and the slot that were pressed.
    pub(crate) fn show(
        &self,
        ui: &mut Ui,
        actions: Vec<A>,
        name: fn(A) -> &'static str,
    ) -> Option<(A, usize)> {
        ui.spacing_mut().item_spacing.y = 4.0;
        actions.into_iter().filter_map(|it| Some((it, self.row(ui, it, name(it))?))).max()
    }

    fn row(&self, ui: &mut Ui, action: A, name: &'static str) -> Option<usize> {
        let is_narrow = ui.available_width() < 500.0;
        if is_narrow {
            ui.text(body(15.0), name);
        }
        let mut row = ui.row(ui.target());
        if !is_narrow {
            ui.write(row.with_max_x(row.left() + 190.0), Align::LEFT, body(15.0), name);
            row.min.x += 190.0;
        }
        let pressed = (0..3).filter(|&slot| {
            let key = match self.keys.slot(action, slot) {
                _ if self.waiting == Some((action, slot)) => Button::new("…".to_owned()).primary(),
                Some(it) if self.clashes.contains(&it) => {
                    Button::new(self.layout.label(it)).danger()
                }
                Some(it) => Button::new(self.layout.label(it)),
                None => Button::new(format::or_dash(None)),
            };
            let key = if slot == 2 { key.icon(Icon::Gamepad) } else { key };
            key.first_focus().of(name).at(ui, row.column(slot, 3, 6.0))
        });
        pressed.max()
    }

    /// The foot of the dialog, under its rows. Says whether the player wants the usual keys back.
    pub(crate) fn foot(&self, ui: &mut Ui, note: &'static str) -> bool {
        let clash = self.clashes.last().map(|control| self.layout.label(*control));
        let (tone, note) = match (self.waiting, clash) {
            (Some((_, 2)), _) => (Tone::Accent, "kit-press-button".into()),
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
