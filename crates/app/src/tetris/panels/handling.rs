//! The dialog for the handling, with a field to try it in.

use std::num::NonZeroU8;

use bevy::prelude::*;
use teahouse_rules::tetris::{Handling, RotationSystem, SoftDrop};

use super::pieces::Blocks;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::{CONTROLS, SETTINGS};
use crate::tetris::settings::{ARR, DAS, DAS_CUT, GUARD, Settings, Thumbs};
use crate::tetris::trial::{Listening, sync};
use crate::tetris::view::Art;

const SIDE: f32 = 16.0;
const FASTEST_SOFT_DROP: u32 = 100;

pub(super) fn draw(
    mut screen: Screen,
    mut settings: ResMut<Settings>,
    mut listening: ResMut<Listening>,
    art: Res<Art>,
) {
    let blocks = Blocks::new(&mut screen, &art, settings.patterns);
    let rebind = screen.dialog(SETTINGS, 720.0, |ui| {
        if ui.available_width() < 600.0 {
            sliders(ui, &mut settings);
            switches(ui, &mut settings);
            return trial(ui, &mut listening, &settings, blocks);
        }
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 10.0 * SIDE - 32.0);
                ui.spacing_mut().item_spacing.y = 6.0;
                sliders(ui, &mut settings);
                switches(ui, &mut settings);
            });
            ui.add_space(16.0);
            ui.vertical(|ui| trial(ui, &mut listening, &settings, blocks)).inner
        })
        .inner
    });
    sync(&listening, &mut screen.dialogs);
    screen.dialogs.open_if(rebind.then_some(CONTROLS));
}

/// Says whether the player wants to change the keys.
fn trial(ui: &mut Ui, listening: &mut Listening, settings: &Settings, blocks: Blocks) -> bool {
    // A field that has been clicked needs the keys that the try has taken.
    if ui.ctx().text_edit_focused() && matches!(listening, Listening::Trying(..)) {
        *listening = Listening::No;
    }
    let well = ui.row(21.0 * SIDE + 8.0).at_most(10.0 * SIDE + 8.0, f32::INFINITY);
    ui.well(well);
    let trying = match &*listening {
        Listening::Trying(game, _) => Some(game),
        _ => None,
    };
    let button = match trying {
        Some(game) => {
            blocks.field(ui, well.shrink(4.0), game.field(), game.active());
            Button::new("tetris-stop-trying")
        }
        None => {
            ui.inside(well.shrink(16.0)).paragraph(body(13.0).muted(), "tetris-try-note");
            Button::new("tetris-try").primary().first_focus()
        }
    };
    if button.show(ui) {
        *listening = if trying.is_some() { Listening::No } else { Listening::trial(settings) };
    }
    Button::new("tetris-keys").icon(Icon::Keyboard).show(ui)
}

fn sliders(ui: &mut Ui, settings: &mut Settings) {
    Setting::slide_or_type(ui, "tetris-das", &mut settings.das_ms, DAS);
    Setting::slide_or_type(ui, "tetris-arr", &mut settings.arr_ms, ARR);
    Setting::slide_or_type(ui, "tetris-das-cut", &mut settings.das_cut_ms, DAS_CUT);
    Setting::slide_or_type(ui, "tetris-guard", &mut settings.drop_guard_ms, GUARD);
    ui.paragraph(body(13.0).muted(), "tetris-handling-note");
    if let SoftDrop::Times(times) = &mut settings.soft_drop {
        let before = u32::from(times.get()).min(FASTEST_SOFT_DROP);
        let mut speed = before;
        Setting::slide_or_type(ui, "tetris-soft-drop-speed", &mut speed, 1..=FASTEST_SOFT_DROP);
        *times = NonZeroU8::new(speed as u8).filter(|_| speed != before).unwrap_or(*times);
    }
    let mut is_instant = settings.soft_drop == SoftDrop::Instant;
    Setting::new("tetris-instant").switch(ui, &mut is_instant);
    if is_instant != (settings.soft_drop == SoftDrop::Instant) {
        settings.soft_drop =
            if is_instant { SoftDrop::Instant } else { Handling::default().soft_drop };
    }
}

fn switches(ui: &mut Ui, settings: &mut Settings) {
    ui.rule();
    let systems =
        [(RotationSystem::Srs, "SRS".to_owned()), (RotationSystem::SrsPlus, "SRS+".to_owned())];
    Setting::new("tetris-kicks").choose(ui, &mut settings.rotation, systems);
    Setting::new("tetris-half-turns")
        .note("tetris-next-game-note")
        .switch(ui, &mut settings.half_turns);
    ui.rule();
    Setting::new("tetris-patterns").switch(ui, &mut settings.patterns);
    Setting::new("tetris-expert-figures").switch(ui, &mut settings.expert_figures);
    if settings.expert_figures {
        Setting::new("tetris-finesse-tips").switch(ui, &mut settings.finesse_tips);
    }
    let when = [
        (Thumbs::OnPhones, "tetris-on-phones"),
        (Thumbs::Always, "tetris-always"),
        (Thumbs::Never, "tetris-never"),
    ];
    Setting::new("tetris-thumbs").choose(ui, &mut settings.thumb_buttons, when);
    Setting::new("tetris-mirror").switch(ui, &mut settings.mirror_thumbs);
}
