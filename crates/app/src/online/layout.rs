//! The lobby's three columns.

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

pub(super) struct Columns {
    pub tables: egui::Rect,
    pub chat: egui::Rect,
    /// Absent in a small window, where the head count opens the list.
    pub people: Option<egui::Rect>,
}

impl Columns {
    pub(super) fn new(stage: &Stage) -> Self {
        let mut chat = stage.content().at_most(1232.0, 1100.0);
        let people = (!stage.is_compact()).then(|| chat.cut_right(208.0, theme::GUTTER));
        let tables = chat.cut_left(if chat.width() > 900.0 { 560.0 } else { 320.0 }, theme::GUTTER);
        Self { tables, chat, people }
    }
}
