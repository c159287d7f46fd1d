//! Which dialogs are open. A dialog pauses the game and takes its keys.

use bevy::prelude::*;
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
}

/// A dialog, known by the key of its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dialog(pub &'static str);

impl Dialog {
    pub(crate) const PAUSE: Self = Self("kit-paused");
    pub(crate) const HELP: Self = Self("kit-help");
    pub(crate) const SETTINGS: Self = Self("kit-settings");
    pub(crate) const RESULTS: Self = Self("kit-results");
    /// Asks before leaving an online table.
    pub(crate) const LEAVE: Self = Self("kit-leave-table");

    /// A run condition: this dialog is the one on screen.
    pub(crate) fn shown(self) -> impl Fn(Res<Dialogs>) -> bool + Clone {
        move |dialogs| dialogs.top() == Some(self)
    }
}

/// How far a phone's sheet is open.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum SheetStop {
    Closed,
    #[default]
    Half,
    Full,
}

impl SheetStop {
    pub(crate) const ALL: [Self; 3] = [Self::Closed, Self::Half, Self::Full];
}

/// A stack: closing a dialog returns to the one that opened it.
#[derive(Resource, Default)]
pub(crate) struct Dialogs {
    stack: Vec<Dialog>,
    /// The main game's sheet.
    pub sheet: SheetStop,
    /// The dialog on top wants keys as they are, Escape too, as when one is being rebound.
    pub takes_raw_keys: bool,
    /// The dialog on top opened by itself, and takes no keys until play has been still for a
    /// moment from this time.
    pub(super) unasked_since: Option<Duration>,
}

impl Dialogs {
    pub(crate) fn top(&self) -> Option<Dialog> {
        self.stack.last().copied()
    }

    pub(crate) fn any(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Whether a dialog or a full sheet hides the board.
    pub(crate) fn hide_board(&self) -> bool {
        self.any() || self.sheet == SheetStop::Full
    }

    /// Shows the board again, for something that has happened on it.
    pub(crate) fn lower_sheet(&mut self) {
        if self.sheet == SheetStop::Full {
            self.sheet = SheetStop::Half;
        }
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.stack.retain(|open| *open != dialog);
        self.stack.push(dialog);
        (self.takes_raw_keys, self.unasked_since) = (false, None);
    }

    /// Opens a dialog that the player did not ask for, who may be typing or still playing.
    pub(crate) fn open_unasked(&mut self, dialog: Dialog, now: Duration) {
        self.open(dialog);
        self.unasked_since = Some(now);
    }

    pub(crate) fn is_unasked(&self) -> bool {
        self.unasked_since.is_some()
    }

    pub(crate) fn open_if(&mut self, dialog: Option<Dialog>) {
        if let Some(dialog) = dialog {
            self.open(dialog);
        }
    }

    pub(crate) fn close(&mut self) {
        self.stack.pop();
        (self.takes_raw_keys, self.unasked_since) = (false, None);
    }

    pub(crate) fn close_all(&mut self) {
        *self = Self::default();
    }
}
