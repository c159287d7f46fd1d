//! The card that teaches a key in the first game.

use bevy_egui::egui::Rect;

use crate::kit::input::KeyboardLayout;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::keys::Keys;
use crate::tetris::tutor::STEPS;

/// Says whether the player wants no more of it.
pub(super) fn card(
    ui: &mut Ui,
    room: Rect,
    step: usize,
    keys: &Keys,
    keyboard: &KeyboardLayout,
) -> bool {
    ui.scrolling(room, "tutor", false, |ui| {
        ui.paper_card(Margin::symmetric(12, 8), |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            let skips = ui.across_from_right(32.0, |ui| {
                let skips = Button::tool(Icon::Close, "tetris-skip-lesson").show(ui);
                let controls =
                    STEPS[step].actions.iter().filter_map(|action| keys.slot(*action, 0));
                ui.rest(|ui| controls.for_each(|control| ui.keycap(keyboard.label(control))));
                skips
            });
            ui.paragraph(body(14.0), STEPS[step].words[0]);
            ui.progress(step as f32 / STEPS.len() as f32);
            skips
        })
    })
}
