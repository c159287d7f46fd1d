//! The dialogs for a new puzzle and for the controls.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Difficulty, Size};

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::platform::time::unix_ms;
use crate::puzzle::dialogs::{EDITOR, PICTURES, SETTINGS, SETUP};
use crate::puzzle::game::Puzzle;
use crate::puzzle::records::size_name;
use crate::puzzle::settings::{LONGEST_SLIDE_MS, Settings};
use crate::puzzle::start::Origin;

pub(super) fn draw_setup(
    mut commands: Commands,
    mut screen: Screen,
    mut settings: ResMut<Settings>,
) {
    let next = screen.dialog(SETUP, 480.0, |ui| {
        choose_size(ui, &mut settings.size);
        let graded = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(Origin::Graded);
        let shuffles = graded.into_iter().chain([Origin::Random]).map(|it| (it, it.name()));
        Choices::new(shuffles).show(ui, &mut settings.shuffle);
        let note = match settings.shuffle {
            Origin::Graded(it) => phrase!("puzzle-graded-note", count = it.distance(settings.size)),
            _ => "puzzle-random-note".into(),
        };
        ui.paragraph(body(13.0).muted(), note);
        if Button::new("kit-start").icon(Icon::Play).primary().first_focus().show(ui) {
            commands.open_game::<Puzzle>(Opening::Deal);
        }
        let others = [
            (Button::new("puzzle-daily").icon(Icon::Calendar), None),
            (Button::new("puzzle-picture").icon(Icon::Picture), Some(PICTURES)),
            (Button::new("puzzle-enter").icon(Icon::Edit), Some(EDITOR)),
        ];
        let next = Button::bar(ui, others)?;
        if next.is_none() {
            commands.open_game::<Puzzle>(Opening::Start(settings.daily(unix_ms() / 1000)));
        }
        next
    });
    screen.dialogs.open_if(next);
}

/// The usual sizes, and steppers for all the others.
pub(in crate::puzzle) fn choose_size(ui: &mut Ui, size: &mut Size) {
    let usual = (3..=7).filter_map(|side| Size::new(side, side).ok());
    Choices::new(usual.map(|size| (size, size_name(size)))).show(ui, size);
    step_size(ui, size);
}

pub(super) fn step_size(ui: &mut Ui, size: &mut Size) {
    let range = Size::MIN_SIDE as u32..=Size::MAX_SIDE as u32;
    let (mut width, mut height) = (size.width() as u32, size.height() as u32);
    Setting::new("puzzle-columns").step(ui, &mut width, range.clone(), 1);
    Setting::new("puzzle-rows").step(ui, &mut height, range, 1);
    *size = Size::new(width as usize, height as usize).unwrap_or(*size);
}

pub(super) fn draw_settings(mut screen: Screen, mut settings: ResMut<Settings>) {
    screen.dialog(SETTINGS, 500.0, |ui| {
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
        Setting::new("puzzle-fringe").note("puzzle-fringe-note").switch(ui, &mut settings.fringe);
        Setting::new("puzzle-picture-numbers").switch(ui, &mut settings.numbers_on_picture);
    });
}
