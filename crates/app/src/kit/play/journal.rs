//! Writes a game to its file as it is played.
//!
//! A file has one writer in its life: a continued game is copied to a new file, and the old one
//! goes once the copy is safe. So two running programs never write one file, and nothing is ever
//! appended to a torn line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::game::Game;
use super::recording::{EXTENSION, Recording, is_game_file, line};
use crate::kit::storage::{Disk, replace};

pub(super) fn unfinished_folder<G: Game>(disk: &Disk) -> PathBuf {
    disk.path("games").join(G::CARD.id).join("unfinished")
}

pub(super) fn finished_folder<G: Game>(disk: &Disk) -> PathBuf {
    disk.path("games").join(G::CARD.id).join("finished")
}

/// The names of the game files in a folder, in order.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| is_game_file(Path::new(name)))
        .collect();
    names.sort_unstable();
    names
}

/// Whether another running program is playing the game in this file.
pub(super) fn is_in_use(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

pub(super) struct Journal {
    disk: Disk,
    /// The files of unfinished games that this one takes the place of.
    replaces: Vec<PathBuf>,
    /// Set by the first write. A game that nobody plays leaves no file and replaces nothing.
    name: Option<String>,
    /// Used by the disk thread only. Empty after a failure, which is reported once.
    file: Arc<Mutex<Option<File>>>,
}

impl Journal {
    pub(super) fn new(disk: Disk, replaces: Vec<PathBuf>) -> Self {
        Self { disk, replaces, name: None, file: Arc::default() }
    }

    /// Every file that holds this game, or one that it replaces, until it is finished.
    pub(super) fn files<G: Game>(&self) -> Vec<PathBuf> {
        let own = self.name.iter().map(|name| unfinished_folder::<G>(&self.disk).join(name));
        own.chain(self.replaces.iter().cloned()).collect()
    }

    /// Writes the recording's newest entry.
    pub(super) fn append<G: Game>(&mut self, recording: &Recording<G>) {
        let Some(name) = &self.name else { return self.rewrite(recording) };
        let (slot, text) = (self.file.clone(), line(&recording.log.last()));
        self.disk.write(unfinished_folder::<G>(&self.disk).join(name), move |_| {
            let Ok(mut slot) = slot.lock() else { return Ok(()) };
            let Some(mut file) = slot.take() else { return Ok(()) };
            file.write_all(text.as_bytes())?;
            *slot = Some(file);
            Ok(())
        });
    }

    /// Writes the whole recording to a new file.
    pub(super) fn rewrite<G: Game>(&mut self, recording: &Recording<G>) {
        self.replaces = self.files::<G>();
        let name = self.name.insert(new_name());
        let (slot, recording, old) = (self.file.clone(), recording.clone(), self.replaces.clone());
        self.disk.write(unfinished_folder::<G>(&self.disk).join(name), move |path| {
            let Ok(mut slot) = slot.lock() else { return Ok(()) };
            *slot = None;
            replace(path, recording.text(None).as_bytes())?;
            let file = File::options().read(true).append(true).open(path)?;
            // Some file systems have no locks. The game is still saved there.
            let _ = file.try_lock();
            *slot = Some(file);
            remove(&old)
        });
    }

    /// Files the game among the finished ones, and gives its name there.
    pub(super) fn finish<G: Game>(self, recording: &Recording<G>) -> String {
        let (recording, old) = (recording.clone(), self.files::<G>());
        let name = self.name.unwrap_or_else(new_name);
        self.disk.write(finished_folder::<G>(&self.disk).join(&name), move |path| {
            drop(self.file);
            // Written afresh, which also mends a file that a full disk cut short.
            replace(path, recording.text(None).as_bytes())?;
            remove(&old)
        });
        name
    }
}

/// Names sort by the time they were given.
fn new_name() -> String {
    let now = chrono::Utc::now().format("%Y%m%d-%H%M%S%3f");
    format!("{now}-{:08x}.{EXTENSION}", rand::random::<u32>())
}

fn remove(paths: &[PathBuf]) -> io::Result<()> {
    paths.iter().filter(|path| path.exists() && !is_in_use(path)).try_for_each(fs::remove_file)
}
