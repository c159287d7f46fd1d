//! Junqi's panels and dialogs.

mod armies;
mod columns;
mod moves;
mod players;
mod records;
#[cfg(feature = "online")]
mod remote;
mod results;
mod review;
mod setup;
mod turn;

use bevy::prelude::*;

use super::dialogs::*;
use super::game::Junqi;
use crate::army::{DRAW, RESIGN};
use crate::kit::prelude::*;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        UiSystems::Panels,
        (columns::draw.run_if(is_main::<Junqi>), records::draw.run_if(RecordsPage::shows::<Junqi>)),
    );
    let dialogs = (
        setup::draw_setup.run_if(SETUP.shown()),
        setup::draw_rules.run_if(RULES.shown()),
        results::confirm_resignation.run_if(RESIGN.shown()),
        results::confirm_draw.run_if(DRAW.shown()),
        results::draw.run_if(Dialog::RESULTS.shown().and_then(is_main::<Junqi>)),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
