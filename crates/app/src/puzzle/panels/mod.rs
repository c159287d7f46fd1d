//! The puzzle's panels and dialogs.

mod editor;
mod pictures;
mod records;
#[cfg(feature = "online")]
mod remote;
mod results;
mod setup;
mod side;

use bevy::prelude::*;

use super::game::{SETTINGS, SETUP, TABLE};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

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
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
