//! Junqi's panels and dialogs.

mod armies;
mod columns;
mod moves;
mod records;
#[cfg(feature = "online")]
mod remote;
mod results;
mod review;
mod setup;
mod turn;

use bevy::prelude::*;

use super::game::{SETUP, TABLE};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

const RULES: Dialog = Dialog("junqi-house-rules");
const RESIGN: Dialog = Dialog("junqi-resign");
const DRAW: Dialog = Dialog("junqi-offer-draw");

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Panels, (columns::draw, records::draw));
    let dialogs = (
        setup::draw_setup.run_if(SETUP.shown()),
        setup::draw_rules.run_if(RULES.shown()),
        results::confirm_resignation.run_if(RESIGN.shown()),
        results::confirm_draw.run_if(DRAW.shown()),
        results::draw.run_if(Dialog::RESULTS.shown()),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
    #[cfg(feature = "online")]
    app.add_plugins(remote::plugin);
}
