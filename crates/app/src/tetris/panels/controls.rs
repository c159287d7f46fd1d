//! The dialog that rebinds keys and gamepad buttons.

use bevy::prelude::*;

use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::CONTROLS;
use crate::tetris::keys::{Bindings, KeyAction, KeyProfile, Keys};
use crate::tetris::trial::{Listening, sync};

pub(super) fn draw(
    mut screen: Screen,
    mut bindings: Bindings,
    mut listening: ResMut<Listening>,
    mut profile: Local<KeyProfile>,
    layout: Res<KeyboardLayout>,
) {
    screen.dialog(CONTROLS, 600.0, |ui| {
        let profiles = [
            (KeyProfile::Alone, "tetris-keys-alone"),
            (KeyProfile::Left, "tetris-keys-left"),
            (KeyProfile::Right, "tetris-keys-right"),
        ];
        Choices::new(profiles).show(ui, &mut profile);
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut clash = None;
        for action in Keys::usual(*profile).0.into_keys() {
            clash =
                action_row(ui, (&bindings, &layout), *profile, action, &mut listening).or(clash);
        }
        let (tone, note) = match (&*listening, clash) {
            (Listening::Binding(_, _, 2), _) => (Tone::Accent, "tetris-press-button".into()),
            (Listening::Binding(..), _) => (Tone::Accent, "tetris-press-key".into()),
            (_, Some(control)) => (Tone::Red, phrase!("tetris-conflict", key = control)),
            _ => (Tone::Muted, "tetris-keys-note".into()),
        };
        ui.across_from_right(48.0, |ui| {
            if Button::new("tetris-reset-keys").show(ui) {
                *bindings.get_mut(*profile) = Keys::usual(*profile);
            }
            ui.rest(|ui| ui.paragraph(body(13.0).tone(tone), note));
        });
    });
    sync(&listening, &mut screen.dialogs);
}

/// Gives the label of a control in this row that has two jobs.
fn action_row(
    ui: &mut Ui,
    (bindings, layout): (&Bindings, &KeyboardLayout),
    profile: KeyProfile,
    action: KeyAction,
    listening: &mut Listening,
) -> Option<Phrase> {
    let is_narrow = ui.available_width() < 500.0;
    if is_narrow {
        ui.text(body(15.0), action.name());
    }
    let (mut row, mut clash) = (ui.row(ui.target()), None);
    if !is_narrow {
        row.min.x += 190.0;
        ui.write(
            row.with_min_x(ui.max_rect().left()).with_max_x(row.left()),
            Align::LEFT,
            body(15.0),
            action.name(),
        );
    }
    for slot in 0..3 {
        let control = bindings.get(profile).slot(action, slot);
        let waiting = matches!(*listening, Listening::Binding(a, b, c) if (a, b, c) == (profile, action, slot));
        let label = control.map_or_else(|| format::or_dash(None).into(), |it| layout.label(it));
        let mut key = if waiting {
            Button::new("…".to_owned()).primary()
        } else {
            Button::new(label.clone())
        };
        if !waiting && control.is_some_and(|it| bindings.conflicts(profile, it)) {
            (key, clash) = (key.danger(), Some(label));
        }
        if slot == 2 {
            key = key.icon(Icon::Gamepad);
        }
        if action == KeyAction::Left && slot == 0 {
            key = key.first_focus();
        }
        if key.of(action.name()).at(ui, row.column(slot, 3, 6.0)) {
            *listening =
                if waiting { Listening::No } else { Listening::Binding(profile, action, slot) };
        }
    }
    clash
}
