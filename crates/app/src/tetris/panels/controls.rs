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
        Choices::new(profiles).row(ui, &mut profile);
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut clash = None;
        for action in Keys::usual(*profile).0.into_keys() {
            clash =
                action_row(ui, (&bindings, &layout), *profile, action, &mut listening).or(clash);
        }
        let (colour, note) = match (&*listening, clash) {
            (Listening::Binding(_, _, 2), _) => (theme::JADE, "tetris-press-button".into()),
            (Listening::Binding(..), _) => (theme::JADE, "tetris-press-key".into()),
            (_, Some(control)) => (theme::CORAL, phrase!("tetris-conflict", key = control)),
            _ => (theme::MUTED, "tetris-keys-note".into()),
        };
        let mut foot = ui.row(44.0);
        if Button::new("tetris-reset-keys")
            .show(ui, foot.cut_right(120.0, 12.0).at_most(120.0, 34.0))
        {
            *bindings.get_mut(*profile) = Keys::usual(*profile);
        }
        ui.inside(foot).paragraph(body(13.0).tint(colour), note);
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
    let (mut row, mut clash) = (ui.row(32.0), None);
    ui.write(row.cut_left(190.0, 8.0), Align::LEFT, body(15.0), action.name());
    for (slot, rect) in row.columns::<3>(6.0).into_iter().enumerate() {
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
        if key.show(ui, rect) {
            *listening =
                if waiting { Listening::No } else { Listening::Binding(profile, action, slot) };
        }
    }
    clash
}
