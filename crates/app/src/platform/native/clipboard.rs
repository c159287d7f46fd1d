//! The system's clipboard. Without a renderer there is none.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

#[derive(SystemParam)]
pub(crate) struct SystemClipboard<'w>(Option<ResMut<'w, EguiClipboard>>);

impl SystemClipboard<'_> {
    pub(crate) fn get(&mut self) -> Option<String> {
        self.0.as_mut()?.get_text()
    }

    /// Says whether there was a clipboard to take it.
    pub(crate) fn set(&mut self, text: &str) -> bool {
        self.0.as_mut().map(|clipboard| clipboard.set_text(text)).is_some()
    }
}
