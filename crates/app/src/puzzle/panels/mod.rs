//! The puzzle's panels and dialogs.

mod calendar;
mod details;
mod editor;
mod framing;
mod lesson;
mod petals;
mod pictures;
mod records;
#[cfg(feature = "online")]
mod remote;
mod result;
mod session;
mod settings;
mod setup;
mod side;
mod solve_list;
mod stars;
mod status;
mod trend;

use bevy::prelude::*;

use super::dialogs::*;
use super::game::Puzzle;
use crate::kit::play::OwnResults;
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Puzzle>, OwnResults>().add_plugins(stars::plugin);
    add_panel(app, UiSystems::Scenery, petals::draw);
    let beside_the_board = (side::draw, result::draw, session::draw, lesson::draw);
    add_panel(
        app,
        UiSystems::Panels,
        (
            beside_the_board.run_if(is_main::<Puzzle>),
            records::draw.run_if(RecordsPage::shows::<Puzzle>),
        ),
    );
    let dialogs = (
        setup::draw_setup.run_if(SETUP.shown()),
        settings::draw.run_if(SETTINGS.shown()),
        settings::draw_keys.run_if(KEYS.shown()),
        pictures::draw.run_if(PICTURES.shown()),
        framing::draw.run_if(FRAMING.shown()),
        editor::draw.run_if(EDITOR.shown()),
        calendar::draw_dialog.run_if(DAILY.shown()),
        calendar::confirm_retry.run_if(RETRY_DAILY.shown()),
        lesson::draw_list.run_if(LESSON_LIST.shown()),
        details::draw.run_if(DETAILS.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
