//! The dialog for a new puzzle.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Difficulty, Size};

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::{DAILY, EDITOR, LESSON_LIST, PICTURES, SETUP};
use crate::puzzle::game::Puzzle;
use crate::puzzle::records::size_name;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::{Mode, Origin};

pub(super) fn draw_setup(
    mut commands: Commands,
    mut screen: Screen,
    mut settings: ResMut<Settings>,
) {
    let next = screen.dialog(SETUP, 480.0, |ui| {
        Choices::new(Mode::ALL.map(|mode| (mode, mode.words().0))).show(ui, &mut settings.mode);
        ui.paragraph(body(13.0).muted(), settings.mode.words().1);
        choose_size(ui, &mut settings.size);
        if settings.mode == Mode::Casual {
            choose_shuffle(ui, &mut settings);
        } else if settings.mode.is_timed() {
            let limits = [0, 5, 8, 15, 30].map(|it| {
                (
                    it,
                    if it == 0 {
                        "puzzle-no-limit".into()
                    } else {
                        phrase!("kit-seconds", count = it)
                    },
                )
            });
            Setting::new("puzzle-inspection").note("puzzle-inspection-note").choose(
                ui,
                &mut settings.inspection,
                limits,
            );
        }
        if Button::new("kit-start").icon(Icon::Play).primary().first_focus().show(ui) {
            commands.open_game::<Puzzle>(Opening::Deal);
        }
        let others = [
            (Button::new(LESSON_LIST.0).icon(Icon::Book), LESSON_LIST),
            (Button::new(DAILY.0).icon(Icon::Calendar), DAILY),
            (Button::new("puzzle-picture").icon(Icon::Picture), PICTURES),
            (Button::new("puzzle-enter").icon(Icon::Edit), EDITOR),
        ];
        Button::bar(ui, others.map(|(it, dialog)| (it.stacked(), dialog)))
    });
    screen.dialogs.open_if(next);
}

fn choose_shuffle(ui: &mut Ui, settings: &mut Settings) {
    let graded = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(Origin::Graded);
    let shuffles = graded.into_iter().chain([Origin::Random]).map(|it| (it, it.name()));
    Choices::new(shuffles).show(ui, &mut settings.shuffle);
    let note = match settings.shuffle {
        Origin::Graded(it) => phrase!("puzzle-graded-note", count = it.distance(settings.size)),
        _ => "puzzle-random-note".into(),
    };
    ui.paragraph(body(13.0).muted(), note);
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
