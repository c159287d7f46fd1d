//! Gives egui the keys that belong to our widgets, and no others.
//!
//! bevy_egui would give it every key, with the modifiers as they are at the end of the frame. Then
//! Tab would lead out of a game, and a quick Ctrl+V would type a "v".

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, Event};
use bevy_egui::helpers::bevy_to_egui_key;
use bevy_egui::{EguiClipboard, EguiContext, EguiInput, PrimaryEguiContext};

use super::pass::Canvas;
use crate::kit::dialog::Dialogs;
use crate::kit::input::{Control, Focus, Stroke, UiStroke};
use crate::kit::{GameSystems, KitSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_keys.after(KitSystems::Devices).before(GameSystems::Input));
}

fn give_keys(
    (mut strokes, mut played): (MessageReader<UiStroke>, MessageReader<Stroke>),
    egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    (canvas, focus, dialogs): (Res<Canvas>, Res<Focus>, Res<Dialogs>),
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    let (mut context, mut input) = egui.into_inner();
    let was_played = played.read().filter(|stroke| stroke.pressed).count() > 0;
    if canvas.context.is_none() || *focus == Focus::Host {
        return strokes.clear();
    }
    if was_played && *focus == Focus::Button && !dialogs.any() {
        context.get_mut().memory_mut(|memory| memory.stop_text_input());
    }
    // In play, the keys that no widget of ours answers are left for a host's own shortcuts.
    let in_play = *focus == Focus::None && !dialogs.any() && !canvas.always_open;
    input.events.retain(|event| match event {
        Event::Key { key: egui::Key::Tab | egui::Key::Enter | egui::Key::Space, .. } => false,
        Event::Key { .. } => in_play,
        _ => !matches!(event, Event::Text(_) | Event::Copy | Event::Cut),
    });
    for UiStroke(stroke, event) in strokes.read() {
        input.events.extend(key_event(stroke, event.as_ref()));
        input.events.extend(match (stroke.letter, event) {
            _ if !stroke.pressed => None,
            // Ctrl with Alt is how Windows types the third symbol of a key.
            (_, Some(event)) if !stroke.command || stroke.alt => text_of(event).map(Event::Text),
            (Some('c'), _) => Some(Event::Copy),
            (Some('x'), _) => Some(Event::Cut),
            (Some('v'), _) => clipboard.as_mut().and_then(|it| it.get_text()).map(Event::Paste),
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
fn key_event(stroke: &Stroke, event: Option<&KeyboardInput>) -> Option<Event> {
    let key = match stroke.control {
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
    let (Stroke { pressed, command, shift, alt, .. }, mac) = (*stroke, cfg!(target_os = "macos"));
    let modifiers =
        egui::Modifiers { alt, shift, command, ctrl: command && !mac, mac_cmd: command && mac };
    Some(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}
