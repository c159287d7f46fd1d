//! The game's own dialogs.

use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("junqi-new");
pub(super) const TABLE: Dialog = Dialog("junqi-table");
pub(super) const RULES: Dialog = Dialog("junqi-house-rules");
