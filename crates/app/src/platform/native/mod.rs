//! Linux, Windows and macOS.

pub(crate) mod clipboard;
pub(crate) mod desktop;
pub(crate) mod dialogs;
pub(crate) mod files;
pub(crate) mod fonts;
pub(crate) mod suspend;
pub(crate) mod threads;
