//! Writes a game to its file as it is played.
//!
//! A file has one writer in its life: a continued game is copied to a new file, and the old one
//! goes once the copy is safe. So two running programs never write one file, and nothing is ever
//! appended to a torn line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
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

/// Whether the player has yet to be told that saving fails.
#[derive(Clone, Copy, PartialEq)]
enum Failure {
    News,
    Known,
}

pub(super) struct Journal {
    disk: Disk,
    /// The files of unfinished games that this one takes the place of.
    replaces: Vec<PathBuf>,
    /// Set by the first write. A game that nobody plays leaves no file and replaces nothing.
    name: Option<String>,
    /// Used by the disk thread only. Empty after a failure.
    file: Arc<Mutex<Option<File>>>,
    /// Set by a failure, and taken by the next action, which writes the whole game again.
    behind: Arc<AtomicBool>,
}

impl Journal {
    pub(super) fn new(disk: Disk, replaces: Vec<PathBuf>) -> Self {
        Self { disk, replaces, name: None, file: Arc::default(), behind: Arc::default() }
    }

    /// Every file that holds this game, or one that it replaces, until it is finished.
    pub(super) fn files<G: Game>(&self) -> Vec<PathBuf> {
        let own = self.name.iter().map(|name| unfinished_folder::<G>(&self.disk).join(name));
        own.chain(self.replaces.iter().cloned()).collect()
    }

    /// Writes the recording's newest entry.
    pub(super) fn append<G: Game>(&mut self, recording: &Recording<G>) {
        if self.name.is_none() {
            return self.rewrite(recording);
        }
        if self.behind.swap(false, Ordering::Relaxed) {
            return self.write_whole(recording, Failure::Known);
        }
        let text = line(&recording.log.last());
        self.write::<G>(Failure::News, move |_, file| {
            file.map(|mut file| file.write_all(text.as_bytes()).map(|()| file)).transpose()
        });
    }

    /// Writes the whole recording to a new file.
    pub(super) fn rewrite<G: Game>(&mut self, recording: &Recording<G>) {
        self.replaces = self.files::<G>();
        self.name = Some(new_name());
        self.write_whole(recording, Failure::News);
    }

    fn write_whole<G: Game>(&self, recording: &Recording<G>, failure: Failure) {
        let (recording, old) = (recording.clone(), self.replaces.clone());
        self.write::<G>(failure, move |path, previous| {
            drop(previous);
            replace(path, recording.text(None).as_bytes())?;
            let file = File::options().read(true).append(true).open(path)?;
            // Some file systems have no locks. The game is still saved there.
            let _ = file.try_lock();
            remove(&old).map(|()| Some(file))
        });
    }

    /// Queues work that takes the open file and gives it back.
    fn write<G: Game>(
        &self,
        failure: Failure,
        work: impl FnOnce(&Path, Option<File>) -> io::Result<Option<File>> + Send + 'static,
    ) {
        let Some(name) = &self.name else { return };
        let (slot, behind) = (self.file.clone(), self.behind.clone());
        self.disk.write(unfinished_folder::<G>(&self.disk).join(name), move |path| {
            let Ok(mut slot) = slot.lock() else { return Ok(()) };
            let result = work(path, slot.take()).map(|file| *slot = file);
            behind.fetch_or(result.is_err(), Ordering::Relaxed);
            if failure == Failure::Known { Ok(()) } else { result }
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
