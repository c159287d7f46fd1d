//! Tetris's panels and dialogs.

mod callout;
mod controls;
mod handling;
mod pieces;
mod practice;
mod records;
mod results;
mod setup;
mod solo;
mod versus;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(super) use self::{results::summarise, setup::first_to};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

pub(super) const SETUP: Dialog = Dialog("tetris-new");
pub(super) const SETTINGS: Dialog = Dialog("tetris-settings");
pub(super) const TABLE: Dialog = Dialog("tetris-table");
const CONTROLS: Dialog = Dialog("tetris-controls");
const POSITION: Dialog = Dialog("tetris-position");

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        UiSystems::Panels,
        (solo::draw, practice::draw, versus::draw, records::draw).chain(),
    );
    let dialogs = (
        setup::draw.run_if(SETUP.shown()),
        handling::draw.run_if(SETTINGS.shown()),
        controls::draw.run_if(CONTROLS.shown()),
        practice::draw_position.run_if(POSITION.shown()),
        results::draw.run_if(Dialog::RESULTS.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}
