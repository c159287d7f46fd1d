//! Copy and paste, which tell the player what came of them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::notice::Notice;

#[derive(SystemParam)]
pub(crate) struct Clipboard<'w> {
    system: Option<ResMut<'w, EguiClipboard>>,
    pub notices: MessageWriter<'w, Notice>,
}

impl Clipboard<'_> {
    /// Copies `text`, and shows the phrase with the key `done`.
    pub(crate) fn copy(&mut self, text: &str, done: &'static str) {
        if let Some(system) = &mut self.system {
            system.set_text(text);
            self.notices.write(Notice::done(done));
        }
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        let text = self.system.as_mut()?.get_text().filter(|text| !text.trim().is_empty());
        if text.is_none() {
            self.notices.write(Notice::problem("kit-clipboard-empty"));
        }
        text
    }
}
