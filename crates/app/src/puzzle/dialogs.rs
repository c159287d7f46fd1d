//! The game's own dialogs.

use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("puzzle-new");
pub(super) const SETTINGS: Dialog = Dialog("puzzle-settings");
pub(super) const TABLE: Dialog = Dialog("puzzle-table");
pub(super) const PICTURES: Dialog = Dialog("puzzle-pictures");
pub(super) const EDITOR: Dialog = Dialog("puzzle-editor");
pub(super) const FRAMING: Dialog = Dialog("puzzle-framing");
pub(super) const KEYS: Dialog = Dialog("puzzle-keys");
pub(super) const DAILY: Dialog = Dialog("puzzle-daily");
pub(super) const LESSON_LIST: Dialog = Dialog("puzzle-lessons");
pub(super) const DETAILS: Dialog = Dialog("puzzle-details");
pub(super) const RETRY_DAILY: Dialog = Dialog("puzzle-retry-daily");
