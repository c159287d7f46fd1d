//! Devices, read once for all games and in the order in which things happened.

mod button;
mod control;
mod holder;
mod key_table;
mod layout;
mod owner;
mod pad;
mod pointer;
mod replay;
mod surface;

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

pub use button::{ButtonEvent, GameButton};
pub use control::Control;
pub use holder::HasKeys;
pub(crate) use holder::KeyHolder;
pub(crate) use key_table::KeyTable;
pub(crate) use layout::{GameKeys, KeyboardLayout};
pub(crate) use owner::{Focus, RawButtonEvent, Shortcut, UiButtonEvent};
pub use pointer::{BoardPointer, PointerPhase};
pub(crate) use pointer::{Covered, HeldButton};
pub use surface::BoardSurface;

use super::KitSystems;
use super::job::{Job, Jobs};
use super::page::Shown;
use super::play::MainGame;

pub(super) fn plugin(app: &mut App) {
    let keys = (button::collect_buttons, owner::route_buttons, button::forget_modifiers);
    // `MinimalPlugins` has none of Bevy's.
    app.add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>()
        .add_message::<UiButtonEvent>()
        .add_message::<Shortcut>()
        .init_resource::<button::Pending>()
        .init_resource::<button::Modifiers>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<Focus>()
        .add_systems(Update, keys.chain().in_set(KitSystems::Devices))
        .add_plugins((pad::plugin, pointer::plugin, replay::plugin, surface::plugin))
        .add_observer(owner::give_to_game)
        .add_observer(holder::take_keys_from_others)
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
    (shown, mut is_stale): (Shown, Local<bool>),
    jobs: Jobs,
) {
    *is_stale |= focused.read().any(|it| it.focused);
    if shown.any() && std::mem::take(&mut *is_stale) {
        *job = Some(jobs.spawn(|_| KeyboardLayout::of_display()));
    }
    if let Some(read) = Job::finish(&mut job) {
        layout.0.extend(read.0);
    }
}
