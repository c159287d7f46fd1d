//! Junqi's panels and dialogs.

mod armies;
mod columns;
mod moves;
mod records;
mod results;
mod review;
mod setup;
mod turn;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(super) use self::{columns::Far, results::verdict, setup::clock_and_rules};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

pub(super) const SETUP: Dialog = Dialog("junqi-new");
pub(super) const TABLE: Dialog = Dialog("junqi-table");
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
}
