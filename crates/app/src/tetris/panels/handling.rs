//! The dialog for the handling, with a field to try it in.

use std::num::NonZeroU8;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::tetris::{self as rules, Cell, RotationSystem, SoftDrop};

use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::{CONTROLS, SETTINGS};
use crate::tetris::settings::{ARR, DAS, GUARD, Settings, Thumbs};
use crate::tetris::trial::{Listening, sync};
use crate::tetris::view::Art;

const SIDE: f32 = 16.0;
/// The soft drop's slider ends with instant.
const INSTANT: u32 = 41;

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
                ui.spacing_mut().item_spacing.y = 4.0;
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
    let well = ui.row(21.0 * SIDE + 8.0).at_most(10.0 * SIDE + 8.0, f32::INFINITY);
    ui.well(well);
    let trying = match &*listening {
        Listening::Trying(game, _) => Some(game),
        _ => None,
    };
    let button = match trying {
        Some(game) => {
            trial_field(ui, well.shrink(4.0), game, blocks);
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
    let time =
        |ms: u32| if ms == 0 { "tetris-instant".into() } else { phrase!("kit-ms", count = ms) };
    Setting::new("tetris-das").slide(ui, &mut settings.das_ms, DAS, 1, time);
    Setting::new("tetris-arr").slide(ui, &mut settings.arr_ms, ARR, 1, time);
    let before = match settings.soft_drop {
        SoftDrop::Times(times) => u32::from(times.get()).min(INSTANT - 1),
        SoftDrop::Instant => INSTANT,
    };
    let mut speed = before;
    let times = |speed| {
        if speed == INSTANT { "tetris-instant".into() } else { format!("{speed}×").into() }
    };
    Setting::new("tetris-soft-drop").slide(ui, &mut speed, 1..=INSTANT, 1, times);
    if speed != before {
        let times = NonZeroU8::new(speed as u8).filter(|_| speed < INSTANT);
        settings.soft_drop = times.map_or(SoftDrop::Instant, SoftDrop::Times);
    }
    let guard = |ms: u32| if ms == 0 { "kit-none".into() } else { phrase!("kit-ms", count = ms) };
    let setting = Setting::new("tetris-guard").note("tetris-guard-note");
    setting.slide(ui, &mut settings.drop_guard_ms, GUARD, 10, guard);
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
    Setting::new("tetris-finesse-tips").switch(ui, &mut settings.finesse_tips);
    let when = [
        (Thumbs::OnPhones, "tetris-on-phones"),
        (Thumbs::Always, "tetris-always"),
        (Thumbs::Never, "tetris-never"),
    ];
    Setting::new("tetris-thumbs").choose(ui, &mut settings.thumb_buttons, when);
    Setting::new("tetris-mirror").switch(ui, &mut settings.mirror_thumbs);
}

fn trial_field(ui: &Ui, well: Rect, game: &rules::Game, blocks: Blocks) {
    let block = |(x, y): (i32, i32)| {
        Rect::from_min_size(
            well.left_bottom() + vec2(x as f32, -1.0 - y as f32) * SIDE,
            vec2(SIDE, SIDE),
        )
    };
    let rows = 0..=game.visible_height();
    for (x, y) in rows.clone().flat_map(|y| (0..rules::Field::WIDTH).map(move |x| (x, y))) {
        blocks.cell(ui, block((x, y)), game.field().cell(x, y));
    }
    if let Some((piece, cells)) = game.active() {
        for cell in cells.into_iter().filter(|cell| rows.contains(&cell.1)) {
            blocks.cell(ui, block(cell), Cell::Piece(piece));
        }
    }
}
