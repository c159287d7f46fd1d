//! The panels and dialogs.

mod badge;
mod buttons;
mod endings;
mod guesses;
mod library;
mod moves;
mod records;
#[cfg(feature = "online")]
mod remote;
mod scene;
mod screen;
mod seats;
mod setup;
mod turn;

use bevy::prelude::*;

use super::dialogs::{LAST_SKIP, LIBRARY, SETUP};
use super::game::Siguo;
use crate::army::{DRAW, RESIGN};
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let panels =
        (screen::draw.run_if(is_main::<Siguo>), records::draw.run_if(RecordsPage::shows::<Siguo>));
    add_panel(app, UiSystems::Panels, panels);
    let of_the_game = (
        library::draw.run_if(LIBRARY.shown()),
        endings::confirm_resignation.run_if(RESIGN.shown()),
        endings::confirm_last_skip.run_if(LAST_SKIP.shown()),
        endings::confirm_draw.run_if(DRAW.shown()),
        endings::draw_results.run_if(Dialog::RESULTS.shown()),
    );
    let dialogs = (setup::draw.run_if(SETUP.shown()), of_the_game.run_if(is_main::<Siguo>));
    add_panel(app, UiSystems::Dialogs, dialogs);
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
