//! The dialog that rebinds keys and gamepad buttons.

use bevy::prelude::*;

use crate::kit::input::KeyboardLayout;
use crate::kit::ui::KeyRows;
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
        let keys = bindings.get(*profile);
        let clashes =
            Vec::from_iter(keys.controls().filter(|it| bindings.conflicts(*profile, *it)));
        let waiting = match *listening {
            Listening::Binding(of, action, slot) if of == *profile => Some((action, slot)),
            _ => None,
        };
        let rows = KeyRows { keys, waiting, clashes, layout: &layout };
        match rows.show(ui, Keys::usual(*profile).all_actions(), KeyAction::name) {
            None => {}
            pressed if pressed == waiting => *listening = Listening::No,
            Some((action, slot)) => *listening = Listening::Binding(*profile, action, slot),
        }
        if rows.foot(ui, "tetris-keys-note") {
            *bindings.get_mut(*profile) = Keys::usual(*profile);
        }
    });
    sync(&listening, &mut screen.dialogs);
}
