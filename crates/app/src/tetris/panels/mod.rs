//! Tetris's panels and dialogs.

mod asked;
mod callout;
mod cards;
mod controls;
mod custom;
mod drills;
mod handling;
mod narrow;
mod options;
mod pieces;
mod practice;
mod records;
#[cfg(feature = "online")]
mod remote;
mod results;
mod review;
mod scenery;
mod screen;
mod setup;
mod solo;
mod tutor;
mod versus;

use bevy::prelude::*;

use super::dialogs::*;
use super::game::Tetris;
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Scenery, scenery::draw.run_if(is_main::<Tetris>));
    add_panel(
        app,
        UiSystems::Panels,
        (
            screen::draw.run_if(is_main::<Tetris>),
            records::draw.run_if(RecordsPage::shows::<Tetris>),
        )
            .chain(),
    );
    let dialogs = (
        setup::draw.run_if(SETUP.shown()),
        handling::draw.run_if(SETTINGS.shown()),
        controls::draw.run_if(CONTROLS.shown()),
        practice::draw_position.run_if(POSITION.shown()),
        drills::draw_quiz.run_if(QUIZ.shown()),
        review::draw.run_if(REVIEW.shown()),
        results::draw.run_if(Dialog::RESULTS.shown().and_then(is_main::<Tetris>)),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
