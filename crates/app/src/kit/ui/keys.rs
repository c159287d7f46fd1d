//! Gives egui the keys that belong to our widgets, and no others.
//!
//! bevy_egui would give it every key, with the modifiers as they are at the end of the frame. Then
//! Tab would lead out of a game, and a quick Ctrl+V would type a "v".

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, Event};
use bevy_egui::helpers::bevy_to_egui_key;
use bevy_egui::{EguiInput, PrimaryEguiContext};

use super::canvas::Canvas;
use crate::kit::dialog::Dialogs;
use crate::kit::input::{ButtonEvent, Control, Focus, GameButton, UiButtonEvent};
use crate::kit::page::AlwaysOpen;
use crate::kit::{GameSystems, KitSystems};
use crate::platform::clipboard::SystemClipboard;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_keys.after(KitSystems::Devices).before(GameSystems::Input))
        .add_observer(take_focus_from_buttons);
}

/// A key that plays shows that the player is done with the buttons.
fn take_focus_from_buttons(
    event: On<GameButton>,
    canvas: Res<Canvas>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(context) =
        canvas.context.as_ref().filter(|_| event.button.pressed && !dialogs.any())
    {
        context.memory_mut(|memory| memory.stop_text_input());
        dialogs.lower_sheet();
    }
}

fn give_keys(
    mut buttons: MessageReader<UiButtonEvent>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    (canvas, focus, dialogs): (Res<Canvas>, Res<Focus>, Res<Dialogs>),
    launcher: Option<Res<AlwaysOpen>>,
    mut clipboard: SystemClipboard,
) {
    if canvas.context.is_none() || canvas.is_frozen || *focus == Focus::Host {
        return buttons.clear();
    }
    // In play, the keys that no widget of ours answers are left for a host's own shortcuts.
    let in_play = *focus == Focus::None && !dialogs.any() && launcher.is_none();
    input.events.retain(|event| match event {
        Event::Key { key: egui::Key::Tab | egui::Key::Enter | egui::Key::Space, .. } => false,
        Event::Key { .. } => in_play,
        _ => !matches!(event, Event::Text(_) | Event::Copy | Event::Cut),
    });
    for UiButtonEvent(button, event) in buttons.read() {
        input.events.extend(key_event(button, event.as_ref()));
        input.events.extend(match (button.letter, event) {
            _ if !button.pressed => None,
            // Ctrl with Alt is how Windows types the third symbol of a key.
            (_, Some(event)) if !button.command || button.alt => text_of(event).map(Event::Text),
            (Some('c'), _) => Some(Event::Copy),
            (Some('x'), _) => Some(Event::Cut),
            (Some('v'), _) => clipboard.get().map(Event::Paste),
            _ => None,
        });
    }
}

fn text_of(event: &KeyboardInput) -> Option<String> {
    let text = match (&event.text, &event.logical_key) {
        (Some(text), _) | (_, Key::Character(text)) => text,
        (_, Key::Space) => " ",
        _ => return None,
    };
    (!text.contains(char::is_control)).then(|| text.to_owned())
}

/// In menus a gamepad presses the keys that egui already understands.
fn key_event(button: &ButtonEvent, event: Option<&KeyboardInput>) -> Option<Event> {
    let key = match button.control {
        Control::Pad(GamepadButton::Select) => egui::Key::Tab,
        Control::Pad(GamepadButton::DPadUp) => egui::Key::ArrowUp,
        Control::Pad(GamepadButton::DPadDown) => egui::Key::ArrowDown,
        Control::Pad(GamepadButton::DPadLeft) => egui::Key::ArrowLeft,
        Control::Pad(GamepadButton::DPadRight) => egui::Key::ArrowRight,
        Control::Pad(GamepadButton::South) => egui::Key::Enter,
        Control::Pad(GamepadButton::East) => egui::Key::Escape,
        Control::Pad(_) => return None,
        Control::Key(place) => bevy_to_egui_key(&event?.logical_key)
            .or_else(|| bevy_egui::helpers::bevy_to_egui_physical_key(&place))?,
    };
    let (ButtonEvent { pressed, command, shift, alt, .. }, mac) =
        (*button, cfg!(target_os = "macos"));
    let modifiers =
        egui::Modifiers { alt, shift, command, ctrl: command && !mac, mac_cmd: command && mac };
    Some(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}
