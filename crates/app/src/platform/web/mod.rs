//! A browser. Each file calls the script of its name in the folder `web` of the repository.

pub(crate) mod clipboard;
pub(crate) mod desktop;
pub(crate) mod dialogs;
pub(crate) mod fields;
pub(crate) mod files;
pub(crate) mod page;
pub(crate) mod pictures;
pub(crate) mod searches;
pub(crate) mod sounds;
pub(crate) mod suspend;
pub(crate) mod threads;
