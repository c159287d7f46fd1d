//! The options of each mode.

use teahouse_rules::tetris::{OneTo, StartLevel, SurvivalPace};

use crate::kit::ui::prelude::*;
use crate::tetris::contest::pace_name;
use crate::tetris::records::Statistics;
use crate::tetris::settings::{PACE, SPRINT_LINES, Settings};
use crate::tetris::start::Kind;

/// The pace that suits each level of the computer.
const USUAL_PACE: [u32; 5] = [24, 42, 66, 96, 150];

pub(super) fn draw(
    ui: &mut Ui,
    settings: &mut Settings,
    statistics: &Statistics,
    set_name: &mut String,
) {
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
        Kind::Sprint => {
            Setting::new("tetris-lines").choose(
                ui,
                &mut settings.sprint_lines,
                SPRINT_LINES.map(|it| (it, it)),
            );
        }
        Kind::Survival => {
            let paces = [SurvivalPace::Easy, SurvivalPace::Normal, SurvivalPace::Hard];
            Setting::new("tetris-pace").choose(
                ui,
                &mut settings.survival,
                paces.map(|it| (it, pace_name(it))),
            );
        }
        Kind::Drills => super::drills::choose(ui, &mut settings.drill, &statistics.drills_passed),
        Kind::Custom => super::custom::draw(ui, settings, set_name),
        Kind::Ultra | Kind::Relaxed | Kind::Classic | Kind::Practice => {}
    }
}

pub(super) fn first_to(ui: &mut Ui, settings: &mut Settings) {
    let rounds = [1, 2, 3, 5, 7].map(|rounds| (OneTo::clamped(rounds), rounds));
    Setting::new("tetris-first-to").choose(ui, &mut settings.first_to, rounds);
}
