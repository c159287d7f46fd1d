//! The puzzle's panels and dialogs.

mod editor;
mod pictures;
mod records;
#[cfg(feature = "online")]
mod remote;
mod results;
mod setup;
mod side;
mod status;

use bevy::prelude::*;

use super::dialogs::*;
use super::game::Puzzle;
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        UiSystems::Panels,
        (side::draw.run_if(is_main::<Puzzle>), records::draw.run_if(RecordsPage::shows::<Puzzle>)),
    );
    let dialogs = (
        setup::draw_setup.run_if(SETUP.shown()),
        setup::draw_settings.run_if(SETTINGS.shown()),
        pictures::draw.run_if(PICTURES.shown()),
        editor::draw.run_if(EDITOR.shown()),
        results::draw.run_if(Dialog::RESULTS.shown().and_then(is_main::<Puzzle>)),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
