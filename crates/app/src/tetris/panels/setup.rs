//! The dialog for a new game.

use bevy::prelude::*;
use teahouse_rules::tetris::{OneTo, StartLevel};

use crate::kit::play::Saves;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::dialogs::{SETTINGS, SETUP};
use crate::tetris::game::Tetris;
use crate::tetris::settings::{PACE, Settings};
use crate::tetris::start::Kind;

/// The pace that suits each level of the computer.
const USUAL_PACE: [u32; 5] = [24, 42, 66, 96, 150];

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    mut settings: ResMut<Settings>,
    saves: Res<Saves<Tetris>>,
) {
    let next = screen.dialog(SETUP, 600.0, |ui| {
        Choices::new(Kind::ALL.map(|kind| (kind, kind.name()))).show(ui, &mut settings.mode);
        ui.scope(|ui| {
            // The same height for every mode keeps the buttons from jumping under the pointer.
            ui.set_min_height(if ui.is_for_fingers() { 160.0 } else { 240.0 });
            ui.paragraph(body(14.0).muted(), settings.mode.words().1);
            options(ui, &mut settings);
        });
        let saved = saves.latest(Some(settings.mode.name()));
        let mut buttons = vec![(
            Button::new("kit-start").icon(Icon::Play).primary().first_focus(),
            Some(Opening::Deal),
        )];
        buttons.extend(saved.map(|it| (Button::new("kit-continue"), Some(Opening::Continue(it)))));
        buttons.push((Button::new("tetris-controls-short").icon(Icon::Sliders), None));
        match Button::bar(ui, buttons)? {
            Some(opening) => commands.open_game::<Tetris>(opening),
            None => return Some(SETTINGS),
        }
        None
    });
    screen.dialogs.open_if(next);
}

fn options(ui: &mut Ui, settings: &mut Settings) {
    match settings.mode {
        Kind::Marathon => {
            let mut level = settings.level.get();
            Setting::new("tetris-start-level").step(ui, &mut level, StartLevel::RANGE, 1);
            settings.level = OneTo::clamped(level);
            let lengths = [(false, "tetris-150-lines"), (true, "tetris-endless")];
            Setting::new("tetris-length").choose(ui, &mut settings.endless, lengths);
        }
        Kind::Dig => {
            let rows = [10, 18, 40, 100].map(|rows| (OneTo::clamped(rows), rows));
            Setting::new("tetris-rows").choose(ui, &mut settings.dig_rows, rows);
        }
        Kind::Versus => {
            let rivals = [(false, "kit-computer"), (true, "kit-person")];
            Setting::new("kit-opponent").choose(ui, &mut settings.two_players, rivals);
            first_to(ui, settings);
            if settings.two_players {
                let note = if ui.is_for_fingers() {
                    "tetris-two-players-small"
                } else {
                    "tetris-two-players-note"
                };
                return ui.paragraph(body(14.0).muted(), note);
            }
            let levels = (1..=5).map(|level| (OneTo::clamped(level), level));
            if let Some(level) =
                Setting::new("kit-level").press(ui, &settings.computer_level, levels)
            {
                (settings.computer_level, settings.computer_pace) =
                    (level, USUAL_PACE[level.get() as usize - 1]);
            }
            let per_second = |pace| format!("{:.1}", pace as f32 / 60.0).into();
            Setting::new("tetris-pieces-per-second").slide(
                ui,
                &mut settings.computer_pace,
                PACE,
                6,
                per_second,
            );
        }
        Kind::Sprint | Kind::Ultra | Kind::Classic | Kind::Practice => {}
    }
}

pub(in crate::tetris) fn first_to(ui: &mut Ui, settings: &mut Settings) {
    let rounds = [1, 2, 3, 5, 7].map(|rounds| (OneTo::clamped(rounds), rounds));
    Setting::new("tetris-first-to").choose(ui, &mut settings.first_to, rounds);
}
