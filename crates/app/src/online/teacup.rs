//! Each person is shown as a teacup.

use bevy_egui::egui::Color32;

use crate::kit::ui::theme;

/// The colour of a person's teacup, the same on every screen.
pub(super) fn tint(name: &str) -> Color32 {
    const TINTS: [Color32; 6] =
        [theme::JADE, theme::GOLD, theme::SKY, theme::CORAL, theme::LILAC, theme::HOME];
    TINTS[crc32fast::hash(name.as_bytes()) as usize % TINTS.len()]
}
