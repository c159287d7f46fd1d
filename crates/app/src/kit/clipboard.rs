//! Copy and paste, which tell the player what came of them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::notice::Notice;
use super::text::Phrase;
use crate::platform::clipboard::SystemClipboard;

#[derive(SystemParam)]
pub(crate) struct Clipboard<'w> {
    system: SystemClipboard<'w>,
    notices: MessageWriter<'w, Notice>,
}

impl Clipboard<'_> {
    /// Copies `text`, and shows the phrase with the key `done`.
    pub(crate) fn copy(&mut self, text: &str, done: &'static str) {
        if self.system.set(text) {
            self.notices.write(Notice::done(done));
        }
    }

    /// Tells the player why nothing was copied or pasted.
    pub(crate) fn refuse(&mut self, why: Phrase) {
        self.notices.write(Notice::Problem(why));
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        let text = self.system.get().filter(|text| !text.trim().is_empty());
        if text.is_none() {
            self.notices.write(Notice::problem("kit-clipboard-empty"));
        }
        text
    }
}
