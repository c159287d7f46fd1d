//! The window's icon, which Bevy leaves to winit.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let pixels = image::load_from_memory(teahouse_assets::ICON)?.into_rgba8();
    let icon = Icon::from_rgba(pixels.to_vec(), pixels.width(), pixels.height())?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}
