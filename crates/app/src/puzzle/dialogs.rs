//! The game's own dialogs.

use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("puzzle-new");
pub(super) const SETTINGS: Dialog = Dialog("puzzle-settings");
pub(super) const TABLE: Dialog = Dialog("puzzle-table");
pub(super) const PICTURES: Dialog = Dialog("puzzle-pictures");
pub(super) const EDITOR: Dialog = Dialog("puzzle-editor");
