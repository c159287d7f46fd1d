//! The dialog that rebinds keys and gamepad buttons.

use bevy::prelude::*;

use crate::kit::input::KeyboardLayout;
use crate::kit::ui::KeyRow;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::CONTROLS;
use crate::tetris::keys::{Bindings, KeyProfile, Keys};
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
        let keys = bindings.get(*profile);
        let clashes =
            Vec::from_iter(keys.controls().filter(|it| bindings.conflicts(*profile, *it)));
        let waiting = match *listening {
            Listening::Binding(of, action, slot) if of == *profile => Some((action, slot)),
            _ => None,
        };
        for action in Keys::usual(*profile).all_actions() {
            let waiting = waiting.filter(|it| it.0 == action).map(|it| it.1);
            let controls = [0, 1, 2].map(|slot| keys.slot(action, slot));
            let row = KeyRow {
                name: action.name(),
                controls,
                waiting,
                clashes: &clashes,
                layout: &layout,
            };
            if let Some(slot) = row.show(ui) {
                *listening = if waiting == Some(slot) {
                    Listening::No
                } else {
                    Listening::Binding(*profile, action, slot)
                };
            }
        }
        let clash = clashes.last().map(|control| layout.label(*control));
        if KeyRow::foot(ui, waiting.map(|it| it.1), clash, "tetris-keys-note") {
            *bindings.get_mut(*profile) = Keys::usual(*profile);
        }
    });
    sync(&listening, &mut screen.dialogs);
}
