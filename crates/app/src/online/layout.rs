//! The lobby's columns.

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// The height of the chat's sheet when it is half open.
pub(super) const HALF_CHAT: f32 = 462.0;

pub(super) struct LobbyColumns {
    pub tables: egui::Rect,
    /// Absent in portrait, where the chat is a sheet.
    pub chat: Option<egui::Rect>,
    /// Only in a wide window. Elsewhere the head count opens the list.
    pub people: Option<egui::Rect>,
}

impl LobbyColumns {
    pub(super) fn new(stage: &Stage) -> Self {
        let (all, gutter) = (stage.content(), stage.gutter());
        if stage.form() == Form::Portrait {
            return Self {
                tables: all.with_max_y(all.bottom() - CLOSED_SHEET),
                chat: None,
                people: None,
            };
        }
        let people = (stage.form() == Form::Wide).then(|| all.with_min_x(all.right() - 208.0));
        let rest = people.map_or(all, |people| all.with_max_x(people.left() - gutter));
        let (tables, chat) =
            rest.split_left_right_at_x(rest.left() + (rest.width() * 0.55).min(560.0));
        Self { tables, chat: Some(chat.with_min_x(chat.left() + gutter)), people }
    }
}
