//! The system's file dialogs. They block, so call them from a job.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};

pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    /// This desktop has no file dialog.
    Unavailable,
}

/// Asks for a file to open. There is no filter, because files are told by content and not by name.
pub(crate) fn choose_file(title: &str) -> Choice {
    ask(|| AsyncFileDialog::new().set_title(title).pick_file())
}

/// Asks where to save a file.
pub(crate) fn choose_target(title: &str, name: &str) -> Choice {
    ask(|| AsyncFileDialog::new().set_title(title).set_file_name(name).save_file())
}

fn ask<F: Future<Output = Option<FileHandle>>>(dialog: impl FnOnce() -> F) -> Choice {
    // `rfd` reports a missing dialog as a cancelled one, but no person cancels this quickly.
    const TOO_QUICK: Duration = Duration::from_millis(400);
    let opened = Instant::now();
    match block_on(dialog()) {
        Some(file) => Choice::File(file.path().to_owned()),
        None if opened.elapsed() < TOO_QUICK => Choice::Unavailable,
        None => Choice::Cancelled,
    }
}
