//! Devices, read once for all games and in the order in which things happened.

mod control;
mod layout;
mod owner;
mod pad;
mod pointer;
mod replay;
mod stroke;

use bevy::prelude::*;

pub(crate) use control::Control;
pub(crate) use layout::KeyboardLayout;
pub(crate) use owner::{Focus, RawStroke, Shortcut, UiStroke};
pub(crate) use pointer::{BoardPointer, Phase};
pub(crate) use stroke::Stroke;

use super::KitSystems;

pub(super) fn plugin(app: &mut App) {
    let keys = (stroke::collect_strokes, owner::route_strokes, stroke::forget_modifiers);
    app.add_message::<Stroke>()
        .add_message::<UiStroke>()
        .add_message::<RawStroke>()
        .add_message::<Shortcut>()
        .init_resource::<stroke::Pending>()
        .init_resource::<stroke::Modifiers>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<Focus>()
        .add_systems(Update, keys.chain().in_set(KitSystems::Devices))
        .add_plugins((pad::plugin, pointer::plugin, replay::plugin));
    #[cfg(target_os = "linux")]
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() && !super::is_wayland() {
        app.add_systems(Update, read_layout.in_set(KitSystems::Devices));
    }
}

/// Asks the display for its layout whenever the window gets the focus.
#[cfg(target_os = "linux")]
fn read_layout(
    mut focused: MessageReader<bevy::window::WindowFocused>,
    mut job: Local<Option<super::job::Job<Option<KeyboardLayout>>>>,
    mut layout: ResMut<KeyboardLayout>,
    jobs: super::job::Jobs,
) {
    if focused.read().any(|it| it.focused) {
        *job = Some(jobs.spawn(|_| KeyboardLayout::of_display()));
    }
    if let Some(Some(read)) = super::job::Job::finish(&mut job) {
        layout.set_if_neq(read);
    }
}
