//! The dialogs for the controls and for their keys.

use bevy::prelude::*;

use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::kit::ui::{Button, KeyRows};
use crate::puzzle::dialogs::{KEYS, SETTINGS};
use crate::puzzle::keys::{KeyAction, Keys, Rebinding};
use crate::puzzle::settings::{LONGEST_SLIDE_MS, Settings};

pub(super) fn draw(mut screen: Screen, mut settings: ResMut<Settings>) {
    let rebinds = screen.dialog(SETTINGS, 500.0, |ui| {
        let reading =
            |ms: u32| if ms == 0 { "kit-none".into() } else { phrase!("kit-ms", count = ms) };
        Setting::new("puzzle-slide-time").slide(
            ui,
            &mut settings.slide_ms,
            0..=LONGEST_SLIDE_MS,
            10,
            reading,
        );
        Setting::new("puzzle-invert")
            .note("puzzle-invert-note")
            .switch(ui, &mut settings.invert_keys);
        Setting::new("puzzle-hover")
            .note("puzzle-hover-note")
            .switch(ui, &mut settings.hover_to_move);
        let mut colours = (settings.fringe && !settings.grids, settings.grids);
        let schemes = [
            ((false, false), "puzzle-wood"),
            ((true, false), "puzzle-fringe"),
            ((false, true), "puzzle-grids"),
        ];
        Setting::new("puzzle-colours").note("puzzle-colours-note").choose(
            ui,
            &mut colours,
            schemes,
        );
        (settings.fringe, settings.grids) = colours;
        Setting::new("puzzle-picture-numbers").switch(ui, &mut settings.numbers_on_picture);
        Button::new(KEYS.0).icon(Icon::Keyboard).show(ui)
    });
    screen.dialogs.open_if(rebinds.then_some(KEYS));
}

pub(super) fn draw_keys(
    mut screen: Screen,
    mut keys: ResMut<Keys>,
    mut rebinding: ResMut<Rebinding>,
    layout: Res<KeyboardLayout>,
) {
    screen.dialog(KEYS, 600.0, |ui| {
        let clashes = keys.controls().filter(|it| keys.actions(*it).count() > 1).collect();
        let rows = KeyRows { keys: &keys, waiting: rebinding.0, clashes, layout: &layout };
        if let Some(pressed) = rows.show(ui, Keys::default().all_actions(), KeyAction::name) {
            rebinding.0 = Some(pressed).filter(|it| rows.waiting != Some(*it));
        }
        if rows.foot(ui, "puzzle-keys-note") {
            *keys = Keys::default();
        }
    });
    rebinding.0.take_if(|_| screen.dialogs.top() != Some(KEYS));
    screen.dialogs.takes_raw_keys = rebinding.0.is_some();
}
