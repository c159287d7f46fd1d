//! The widgets of a game from another crate.

use bevy_egui::egui::Ui;

use crate::kit::text::Phrase;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

/// The panel beside a game's board, or under it on a phone. Text is given by its key. `A` is the
/// game's action.
pub struct Panel<A> {
    figures: Vec<(&'static str, Phrase)>,
    widgets: Vec<Widget<A>>,
}

enum Widget<A> {
    Text(&'static str),
    Button(&'static str, Option<A>),
}

impl<A> Panel<A> {
    /// A number under a caption. The figures stand together, after the clock.
    pub fn figure(&mut self, caption: &'static str, number: u64) {
        self.figures.push((caption, number.into()));
    }

    /// A paragraph.
    pub fn text(&mut self, text: &'static str) {
        self.widgets.push(Widget::Text(text));
    }

    /// A button that plays an action. With none it is disabled.
    pub fn button(&mut self, label: &'static str, action: Option<A>) {
        self.widgets.push(Widget::Button(label, action));
    }

    pub(super) fn new(time_ms: u64) -> Self {
        Self { figures: vec![("kit-time", format::clock(time_ms).into())], widgets: Vec::new() }
    }

    pub(super) fn show_figures(&self, ui: &mut Ui) {
        ui.figures(bold(34.0), self.figures.clone());
    }

    /// Gives the action of the button that was pressed.
    pub(super) fn show_widgets(&self, ui: &mut Ui, live: bool) -> Option<&A> {
        let mut pressed = None;
        for widget in &self.widgets {
            match widget {
                Widget::Text(text) => ui.paragraph(body(15.0).muted(), *text),
                Widget::Button(label, action) => {
                    if Button::new(*label).enabled(live && action.is_some()).show(ui) {
                        pressed = action.as_ref();
                    }
                }
            }
        }
        pressed
    }
}
