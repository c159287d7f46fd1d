//! A lesson: positions on the real board, each with one move to make.

use bevy_egui::egui::vec2;

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(crate) struct Step {
    /// These two are in the game's own notation.
    pub position: &'static str,
    pub action: &'static str,
    /// The keys of what is said before the move, and after it.
    pub task: &'static str,
    pub outcome: &'static str,
}

/// Where the player is in a lesson.
pub(crate) struct Lesson {
    pub steps: &'static [Step],
    pub step: usize,
    pub is_done: bool,
    /// Why the last try did nothing.
    pub remark: Option<Phrase>,
}

pub(crate) enum LessonButton {
    /// Opens this step.
    Step(usize),
    Finish,
}

impl Lesson {
    /// The room for its words over the board, in portrait.
    pub(crate) const HEIGHT: f32 = 128.0;

    pub(crate) fn show(&self, screen: &mut Screen, scaffold: &Scaffold) -> Option<LessonButton> {
        let (is_portrait, mut pressed) = (screen.stage.form() == Form::Portrait, None);
        scaffold.show(screen, |ui, slot| match slot {
            Slot::Above => {
                ui.scrolling(ui.max_rect().shrink2(vec2(8.0, 6.0)), "lesson", false, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    self.explain(ui, 14.0);
                });
            }
            Slot::Status if !is_portrait => {
                ui.paper_card(Margin::same(16), |ui| self.explain(ui, 16.0));
            }
            Slot::Actions => pressed = self.buttons(ui),
            _ => {}
        });
        pressed
    }

    fn explain(&self, ui: &mut Ui, size: f32) {
        let progress = format!("{} / {}", self.step + 1, self.steps.len());
        ui.pair((title(size + 6.0), "army-lesson"), (body(14.0).muted(), progress));
        let step = &self.steps[self.step];
        if self.is_done {
            return ui.paragraph(body(size).tone(Tone::Accent), step.outcome);
        }
        ui.paragraph(body(size), step.task);
        if let Some(remark) = self.remark.clone() {
            ui.paragraph(body(size).tone(Tone::Red), remark);
        }
    }

    fn buttons(&self, ui: &mut Ui) -> Option<LessonButton> {
        let (label, next) = match self.step + 1 == self.steps.len() {
            true => ("army-first-game", LessonButton::Finish),
            false => ("kit-next", LessonButton::Step(self.step + 1)),
        };
        let again = Button::new("army-step-again").icon(Icon::Restart).enabled(self.is_done);
        let on = Button::new(label).icon(Icon::Arrow).primary_if(self.is_done);
        Button::bar(ui, [(again, LessonButton::Step(self.step)), (on, next)])
    }
}
