//! Keeps the fcitx input method on from one visit to a text field to the next.
//!
//! The input method has to be off between them, or it would take the keys of play. On X11 winit
//! turns it off by ending its session with it, and fcitx starts each new one in English.

use bevy::prelude::*;

use crate::kit::input::{Focus, UiButtonEvent};
use crate::platform::desktop;

pub(super) fn plugin(app: &mut App) {
    if desktop::uses_fcitx_on_x11() {
        app.add_systems(PostUpdate, turn_on_again);
    }
}

fn turn_on_again(
    mut compositions: MessageReader<Ime>,
    mut buttons: MessageReader<UiButtonEvent>,
    focus: Res<Focus>,
    mut was_on: Local<bool>,
) {
    // With the input method on, a plain letter would have gone to it and not to us.
    let is_letter = |UiButtonEvent(it, _): &&UiButtonEvent| {
        it.pressed && !it.command && it.letter.is_some_and(|letter| letter.is_alphabetic())
    };
    if buttons.read().filter(is_letter).count() > 0 && *focus == Focus::TextField {
        *was_on = false;
    }
    for event in compositions.read() {
        match event {
            Ime::Commit { .. } => *was_on = true,
            Ime::Enabled { .. } if *was_on => desktop::turn_on_fcitx(),
            _ => {}
        }
    }
}
