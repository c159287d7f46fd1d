//! Writes a game to its file as it is played.
//!
//! A file has one writer in its life: a continued game is copied to a new file, and the old one
//! goes once the copy is safe. So two running programs never write one file, and nothing is ever
//! appended to a torn line.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::attachment::Attachment;
use super::recording::{EXTENSION, Recording, is_game_file, line};
use super::traits::Recorded;
use crate::kit::storage::Disk;
use crate::platform::files::{self, Appender, read_at_most, remove, replace};
use crate::platform::time::unix_ms;

/// The folders that a game's files are in.
#[derive(Clone, Copy)]
pub(super) enum Folder {
    Unfinished,
    /// Unfinished games whose place a newer one has taken.
    Earlier,
    Finished,
    /// Finished games that the player has deleted, and may want back.
    Deleted,
}

impl Folder {
    pub(super) fn path<G: Recorded>(self, disk: &Disk) -> PathBuf {
        let name = ["unfinished", "earlier", "finished", "deleted"][self as usize];
        disk.path("games").join(G::ID).join(name)
    }

    /// The game files in it, oldest first.
    pub(super) fn list<G: Recorded>(self, disk: &Disk) -> impl Iterator<Item = PathBuf> + use<G> {
        files::list(&self.path::<G>(disk)).into_iter().filter(|path| is_game_file(path))
    }
}

#[derive(Default)]
pub(super) struct Journal {
    /// Where it is written, inside the game's folder. `None` is with the unfinished games.
    folder: Option<PathBuf>,
    /// The files that held this game before.
    old_files: Vec<PathBuf>,
    /// Set by the first write. A game that nobody plays leaves no file.
    path: Option<PathBuf>,
    /// Used by the disk's thread only.
    writer: Arc<Mutex<Writer>>,
}

/// All that it takes to write the game again, after a full disk or a deleted folder.
#[derive(Default)]
struct Writer {
    text: String,
    attachment: Option<(PathBuf, Vec<u8>)>,
    old_files: Vec<PathBuf>,
    /// Absent until the whole text is in it.
    file: Option<Appender>,
    /// The player has been told that saving fails.
    failing: bool,
}

impl Writer {
    fn append(&mut self, path: &Path, line: &str) -> io::Result<()> {
        self.text.push_str(line);
        self.file.take_if(|file| file.append(line).is_err());
        let result = if self.file.is_some() { Ok(()) } else { self.write_whole(path) };
        if std::mem::replace(&mut self.failing, result.is_err()) { Ok(()) } else { result }
    }

    fn write_whole(&mut self, path: &Path) -> io::Result<()> {
        if let Some((path, bytes)) = self.attachment.as_ref().filter(|it| !files::exists(&it.0)) {
            replace(path, bytes)?;
        }
        replace(path, self.text.as_bytes())?;
        self.file = Some(Appender::open(path)?);
        remove(&self.old_files)
    }
}

impl Journal {
    pub(super) fn new(old_files: Vec<PathBuf>) -> Self {
        Self { old_files, ..Self::default() }
    }

    pub(super) fn in_folder(self, parts: &[&str]) -> Self {
        Self { folder: Some(parts.iter().collect()), ..self }
    }

    /// Every file that may hold this game, the newest first.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.path.iter().chain(&self.old_files).cloned().collect()
    }

    /// Writes the recording's entries from `first` on.
    pub(super) fn append<G: Recorded>(
        &mut self,
        recording: &Recording<G>,
        first: usize,
        disk: &Disk,
    ) {
        let Some(path) = self.path.clone() else { return self.rewrite(recording, disk) };
        let lines: String = recording.log[first..].iter().map(line).collect();
        self.queue(disk, path, move |writer, path| writer.append(path, &lines));
    }

    /// Writes the whole recording to a new file.
    pub(super) fn rewrite<G: Recorded>(&mut self, recording: &Recording<G>, disk: &Disk) {
        let own = self.folder.as_ref().map(|it| disk.path("games").join(G::ID).join(it));
        let path = own.unwrap_or_else(|| Folder::Unfinished.path::<G>(disk)).join(new_name());
        (self.old_files, self.path) = (self.files(), Some(path.clone()));
        let (recording, old_files) = (recording.clone(), self.old_files.clone());
        let attachment = G::attachment(&recording.start).map(|it| it.path(disk));
        self.queue(disk, path, move |writer, path| {
            let read =
                |path: PathBuf| Some((path.clone(), read_at_most(&path, Attachment::LIMIT).ok()?));
            *writer =
                Writer { attachment: attachment.and_then(read), old_files, ..Writer::default() };
            writer.append(path, &recording.text(None))
        });
    }

    /// Files the game among the finished ones, and gives its name there.
    pub(super) fn finish<G: Recorded>(self, recording: &Recording<G>, disk: &Disk) -> String {
        let (recording, old_files) = (recording.clone(), self.files());
        let name = self.path.as_deref().map_or_else(new_name, name_of);
        self.queue(disk, Folder::Finished.path::<G>(disk).join(&name), move |writer, path| {
            (writer.text, writer.old_files, writer.file) = (recording.text(None), old_files, None);
            writer.write_whole(path)
        });
        name
    }

    pub(super) fn delete(self, disk: &Disk) {
        let files = self.files();
        if let Some(path) = files.first().cloned() {
            self.queue(disk, path, move |writer, _| {
                writer.file = None;
                remove(&files)
            });
        }
    }

    fn queue(
        &self,
        disk: &Disk,
        path: PathBuf,
        work: impl FnOnce(&mut Writer, &Path) -> io::Result<()> + Send + 'static,
    ) {
        let writer = self.writer.clone();
        disk.write(path, move |path| writer.lock().map_or(Ok(()), |mut it| work(&mut it, path)));
    }
}

/// Names sort by the time they were given.
pub(super) fn new_name() -> String {
    let now = chrono::DateTime::from_timestamp_millis(unix_ms()).unwrap_or_default();
    format!("{}-{:08x}.{EXTENSION}", now.format("%Y%m%d-%H%M%S%3f"), rand::random::<u32>())
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
