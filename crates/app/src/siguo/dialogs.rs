//! The game's own dialogs.

use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("siguo-new");
pub(super) const TABLE: Dialog = Dialog("siguo-table");
pub(super) const LIBRARY: Dialog = Dialog("siguo-library");
pub(super) const LAST_SKIP: Dialog = Dialog("siguo-skip");
