//! Presses and releases of keys and gamepad buttons, in the order in which they happened.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::control::Control;
use super::layout::{KeyboardLayout, letter_of};
use super::pad::PadEdge;

/// A press or release for the game that has the keys. Releases arrive even in a pause, so that no
/// key sticks.
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameButton {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// What was pressed or let go.
    pub button: ButtonEvent,
}

/// A press or release of a key or a gamepad button.
#[derive(Clone, Copy, Debug)]
pub struct ButtonEvent {
    /// The key by its place, for steering.
    pub control: Control,
    /// The key by its letter, in lower case, for shortcuts.
    pub(crate) letter: Option<char>,
    /// Down, and not up.
    pub pressed: bool,
    /// The system repeated a held key.
    pub repeat: bool,
    /// Ctrl or Command was down.
    pub(crate) command: bool,
    pub(crate) shift: bool,
    pub(crate) alt: bool,
}

/// Button events that have yet to be given to anybody, each with the key's own event.
#[derive(Resource, Default)]
pub(super) struct Pending(pub VecDeque<(ButtonEvent, Option<KeyboardInput>)>);

/// The modifier keys that are down: their places, and what the layout makes of them.
#[derive(Resource, Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    pub(super) fn follow(&mut self, event: &KeyboardInput) {
        self.0.retain(|(place, _)| *place != event.key_code);
        let key = &event.logical_key;
        let modifies = [Key::Control, Key::Super, Key::Meta, Key::Shift, Key::Alt, Key::AltGraph];
        if event.state.is_pressed() && modifies.contains(key) {
            self.0.push((event.key_code, key.clone()));
        }
    }

    /// Sets the event's modifiers. A key in `bound` has a job of its own, and modifies nothing.
    pub(super) fn apply(&self, button: &mut ButtonEvent, bound: &[Control]) {
        let any = |keys: &[Key]| {
            let mut free = self.0.iter().filter(|it| !bound.contains(&Control::Key(it.0)));
            free.any(|(_, key)| keys.contains(key))
        };
        button.command = any(&[Key::Control, Key::Super, Key::Meta]);
        (button.shift, button.alt) = (any(&[Key::Shift]), any(&[Key::Alt]));
    }

    /// Shows `layout` what a key is called, if no modifier disguises it.
    pub(super) fn teach(&self, layout: &mut ResMut<KeyboardLayout>, event: &KeyboardInput) {
        if event.state.is_pressed() && self.0.iter().all(|(_, key)| *key == Key::Control) {
            KeyboardLayout::learn(layout, event);
        }
    }
}

/// Queues this frame's presses and releases, if they are meant for the games' window.
pub(super) fn collect_buttons(
    mut keys: MessageReader<KeyboardInput>,
    mut pads: MessageReader<PadEdge>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut pending: ResMut<Pending>,
) {
    let (entity, window) = *window;
    let button = |control, letter, pressed, repeat| ButtonEvent {
        control,
        letter,
        pressed,
        repeat,
        command: false,
        shift: false,
        alt: false,
    };
    for event in keys.read().filter(|event| event.window == entity) {
        let (control, pressed) = (Control::Key(event.key_code), event.state.is_pressed());
        let button = button(control, letter_of(event), pressed, event.repeat);
        pending.0.push_back((button, Some(event.clone())));
    }
    // A gamepad reports to every program, whichever has the focus.
    for edge in pads.read().filter(|edge| window.focused || !edge.pressed) {
        pending.0.push_back((button(Control::Pad(edge.button), None, edge.pressed, false), None));
    }
}

/// The release of a modifier may go to another window.
pub(super) fn forget_modifiers(
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut modifiers: ResMut<Modifiers>,
) {
    if focus_lost.read().count() > 0 {
        modifiers.0.clear();
    }
}
