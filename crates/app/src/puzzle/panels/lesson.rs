//! The lessons: their list, and what stands round the board during one.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::status::{remark, status_line};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::Advice;
use crate::puzzle::dialogs::LESSON_LIST;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::{Intent, PlayerInput};
use crate::puzzle::layout::{Company, Grid, scaffold};
use crate::puzzle::lessons::LESSONS;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::Start;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<Puzzle>, &Advice, &PlayerInput, Has<Live>), With<MainGame>>,
) {
    let (game, advice, input, live) = *main;
    let Some((lesson, exercise)) = game.start().lesson else { return };
    let (name, exercises) = (LESSONS[lesson].title, LESSONS[lesson].exercises);
    let (text, next) = match (live, exercise + 1 == exercises.len(), lesson + 1 == LESSONS.len()) {
        (true, ..) => (exercises[exercise].text, "kit-next"),
        (_, false, _) => ("puzzle-well-done", "kit-next"),
        (_, true, false) => ("puzzle-lesson-done", "puzzle-next-lesson"),
        (_, true, true) => ("puzzle-all-lessons-done", "puzzle-on-your-own"),
    };
    let explain = |ui: &mut Ui, size: f32| {
        ui.pair(
            (title(size + 6.0), name),
            (body(14.0).muted(), format!("{} / {}", exercise + 1, exercises.len())),
        );
        ui.paragraph(if live { body(size) } else { bold(size).tone(Tone::Accent) }, text);
    };
    let (is_portrait, mut pressed) = (screen.stage.form() == Form::Portrait, None);
    scaffold(&screen.stage, Grid::new(game.board.size()), Company::Lesson).show(
        &mut screen,
        |ui, slot| match slot {
            Slot::Above => {
                ui.scrolling(ui.max_rect().shrink2(vec2(8.0, 6.0)), "lesson", false, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    explain(ui, 14.0);
                })
            }
            Slot::Below => status_line(ui, advice.board(game), remark(advice, input, false)),
            Slot::Status if !is_portrait => ui.paper_card(Margin::same(16), |ui| explain(ui, 17.0)),
            Slot::Actions => {
                let main = match live {
                    true => (
                        Button::new(if advice.has_hints_on() {
                            "puzzle-hints-off"
                        } else {
                            "kit-hint"
                        })
                        .icon(Icon::Hint),
                        Intent::Hint,
                    ),
                    false => (Button::new(next).icon(Icon::Arrow).primary(), Intent::Next),
                };
                let retry = (Button::new("puzzle-retry-short").icon(Icon::Restart), Intent::Retry);
                let buttons = [main, retry].map(|(it, intent)| (it, Some(intent)));
                pressed = Button::bar(
                    ui,
                    buttons
                        .into_iter()
                        .chain([(Button::new(LESSON_LIST.0).icon(Icon::Book), None)]),
                );
            }
            _ => {}
        },
    );
    match pressed {
        Some(Some(intent)) => commands.trigger(intent),
        Some(None) => screen.dialogs.open(LESSON_LIST),
        None => {}
    }
}

pub(super) fn draw_list(mut commands: Commands, mut screen: Screen, settings: Res<Settings>) {
    let chosen = screen.dialog(LESSON_LIST, 420.0, |ui| {
        ui.paragraph(body(15.0), "puzzle-learn-note");
        let buttons = LESSONS.iter().enumerate().map(|(index, lesson)| {
            let button = Button::new(lesson.title).icon(if index < settings.lessons_done {
                Icon::Check
            } else {
                Icon::Book
            });
            (
                if index == settings.lessons_done {
                    button.primary().first_focus()
                } else {
                    button
                },
                index,
            )
        });
        Button::each(ui, buttons)
    });
    if let Some(start) = chosen.and_then(|lesson| Start::of_lesson(lesson, 0)) {
        commands.open_game::<Puzzle>(Opening::Start(start));
    }
}
