//! The game's own dialogs.

use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("tetris-new");
pub(super) const SETTINGS: Dialog = Dialog("tetris-settings");
pub(super) const TABLE: Dialog = Dialog("tetris-table");
pub(super) const CONTROLS: Dialog = Dialog("tetris-controls");
pub(super) const POSITION: Dialog = Dialog("tetris-position");
pub(super) const QUIZ: Dialog = Dialog("tetris-paste-quiz");
pub(super) const REVIEW: Dialog = Dialog("tetris-review");
