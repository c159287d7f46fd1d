//! Devices, read once for all games and in the order in which things happened.

mod button;
mod control;
mod layout;
mod owner;
mod pad;
mod pointer;
mod replay;

use bevy::prelude::*;
use bevy::window::WindowFocused;

pub(crate) use button::ButtonEvent;
pub(crate) use control::Control;
pub(crate) use layout::{GameKeys, KeyboardLayout};
pub(crate) use owner::{Focus, RawButtonEvent, Shortcut, UiButtonEvent};
pub(crate) use pointer::{BoardPointer, HeldButton, PointerPhase};

use super::KitSystems;
use super::job::{Job, Jobs};
use super::play::MainGame;

pub(super) fn plugin(app: &mut App) {
    let keys = (button::collect_buttons, owner::route_buttons, button::forget_modifiers);
    app.add_message::<UiButtonEvent>()
        .add_message::<Shortcut>()
        .init_resource::<button::Pending>()
        .init_resource::<button::Modifiers>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<Focus>()
        .add_systems(Update, keys.chain().in_set(KitSystems::Devices))
        .add_plugins((pad::plugin, pointer::plugin, replay::plugin))
        .register_required_components::<MainGame, GameKeys>();
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() {
        app.add_systems(Update, read_layout.in_set(KitSystems::Devices));
    }
}

/// Asks the display for its layout whenever the window gets the focus.
fn read_layout(
    mut focused: MessageReader<WindowFocused>,
    mut job: Local<Option<Job<KeyboardLayout>>>,
    mut layout: ResMut<KeyboardLayout>,
    jobs: Jobs,
) {
    if focused.read().any(|it| it.focused) {
        *job = Some(jobs.spawn(|_| KeyboardLayout::of_display()));
    }
    if let Some(read) = Job::finish(&mut job) {
        layout.0.extend(read.0);
    }
}
