//! The puzzle's panels and dialogs.

mod editor;
mod pictures;
mod records;
mod results;
mod setup;
mod side;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(super) use self::{setup::choose_size, side::remark, side::status_line};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

pub(super) const SETUP: Dialog = Dialog("puzzle-new");
pub(super) const SETTINGS: Dialog = Dialog("puzzle-settings");
pub(super) const TABLE: Dialog = Dialog("puzzle-table");
const PICTURES: Dialog = Dialog("puzzle-pictures");
const EDITOR: Dialog = Dialog("puzzle-editor");

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Panels, (side::draw, records::draw));
    let dialogs = (
        setup::draw_setup.run_if(SETUP.shown()),
        setup::draw_settings.run_if(SETTINGS.shown()),
        pictures::draw.run_if(PICTURES.shown()),
        editor::draw.run_if(EDITOR.shown()),
        results::draw.run_if(Dialog::RESULTS.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}
