//! The program's one permanent camera, and the size of its interface.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiContexts;

use crate::kit::stage::{color, ui_camera};
use crate::kit::theme::Theme;

/// The window that the screens are designed for.
const DESIGN: Vec2 = Vec2::new(1280.0, 800.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera)
        .add_systems(Update, (grow_with_window, describe_on_request));
}

fn spawn_camera(mut commands: Commands) {
    let clear_color = ClearColorConfig::Custom(color(Theme::TEAHOUSE.ground[1]));
    commands
        .spawn((Name::new("Teahouse interface"), ui_camera(Camera { clear_color, ..default() })));
}

/// A larger window shows the same screens larger, in steps, because each size has its own glyphs.
fn grow_with_window(window: Single<&Window, With<PrimaryWindow>>, mut contexts: EguiContexts) {
    let zoom = (((window.size() / DESIGN).min_element() * 8.0).floor() / 8.0).max(1.0);
    if let Ok(context) = contexts.ctx_mut() {
        context.set_zoom_factor(zoom);
    }
}

/// egui would describe every frame for a screen reader, whether or not there is one.
fn describe_on_request(requested: Res<AccessibilityRequested>, mut contexts: EguiContexts) {
    match contexts.ctx_mut() {
        Ok(context) if requested.get() => context.enable_accesskit(),
        Ok(context) => context.disable_accesskit(),
        Err(_) => {}
    }
}
