//! Writes a game to its file as it is played.
//!
//! A file has one writer in its life: a continued game is copied to a new file, and the old one
//! goes once the copy is safe. So two running programs never write one file, and nothing is ever
//! appended to a torn line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::exchange::Attachment;
use super::game::Game;
use super::recording::{EXTENSION, Recording, is_game_file, line};
use crate::kit::storage::{Disk, is_in_use, read_at_most, replace};

/// The folders that a game's files are in.
#[derive(Clone, Copy)]
pub(super) enum Folder {
    Unfinished,
    /// Unfinished games whose place a newer one has taken.
    Earlier,
    Finished,
}

impl Folder {
    pub(super) fn path<G: Game>(self, disk: &Disk) -> PathBuf {
        let name = ["unfinished", "earlier", "finished"][self as usize];
        disk.path("games").join(G::CARD.id).join(name)
    }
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

pub(super) struct Journal {
    disk: Disk,
    /// The files that held this game before.
    old_files: Vec<PathBuf>,
    /// Set by the first write. A game that nobody plays leaves no file.
    name: Option<String>,
    /// Used by the disk thread only.
    writer: Arc<Mutex<Writer>>,
}

/// All that it takes to write the game again, after a full disk or a deleted folder.
#[derive(Default)]
struct Writer {
    text: String,
    attachment: Option<(PathBuf, Vec<u8>)>,
    old_files: Vec<PathBuf>,
    /// Absent until the whole text is in it.
    file: Option<File>,
    /// The player has been told that saving fails.
    failing: bool,
}

impl Writer {
    fn append(&mut self, path: &Path, line: &str) -> io::Result<()> {
        self.text.push_str(line);
        let result = match self.file.take().filter(|_| path.exists()) {
            Some(mut file) => file.write_all(line.as_bytes()).map(|()| self.file = Some(file)),
            None => self.write_whole(path),
        };
        if std::mem::replace(&mut self.failing, result.is_err()) { Ok(()) } else { result }
    }

    fn write_whole(&mut self, path: &Path) -> io::Result<()> {
        if let Some((path, bytes)) = self.attachment.as_ref().filter(|it| !it.0.exists()) {
            replace(path, bytes)?;
        }
        replace(path, self.text.as_bytes())?;
        let file = File::options().read(true).append(true).open(path)?;
        // Some file systems have no locks. The game is still saved there.
        let _ = file.try_lock();
        self.file = Some(file);
        remove(&self.old_files)
    }
}

impl Journal {
    pub(super) fn new(disk: Disk, old_files: Vec<PathBuf>) -> Self {
        Self { disk, old_files, name: None, writer: Arc::default() }
    }

    /// Every file that may hold this game, the newest first.
    pub(super) fn files<G: Game>(&self) -> Vec<PathBuf> {
        let own = self.name.iter().map(|name| Folder::Unfinished.path::<G>(&self.disk).join(name));
        own.chain(self.old_files.iter().cloned()).collect()
    }

    /// Writes the recording's newest entry.
    pub(super) fn append<G: Game>(&mut self, recording: &Recording<G>) {
        let Some(name) = &self.name else { return self.rewrite(recording) };
        let line = line(&recording.log.last());
        self.queue(Folder::Unfinished.path::<G>(&self.disk).join(name), move |writer, path| {
            writer.append(path, &line)
        });
    }

    /// Writes the whole recording to a new file.
    pub(super) fn rewrite<G: Game>(&mut self, recording: &Recording<G>) {
        self.old_files = self.files::<G>();
        let path = Folder::Unfinished.path::<G>(&self.disk).join(self.name.insert(new_name()));
        let (recording, old_files) = (recording.clone(), self.old_files.clone());
        let attachment = G::attachment(&recording.start).map(|it| it.path(&self.disk));
        self.queue(path, move |writer, path| {
            let read = |path: PathBuf| Some((read_at_most(&path, Attachment::LIMIT).ok()?, path));
            let attachment = attachment.and_then(read).map(|(bytes, path)| (path, bytes));
            *writer = Writer { attachment, old_files, ..Writer::default() };
            writer.append(path, &recording.text(None))
        });
    }

    /// Files the game among the finished ones, and gives its name there.
    pub(super) fn finish<G: Game>(self, recording: &Recording<G>) -> String {
        let (recording, old_files) = (recording.clone(), self.files::<G>());
        let name = self.name.clone().unwrap_or_else(new_name);
        self.queue(Folder::Finished.path::<G>(&self.disk).join(&name), move |writer, path| {
            (writer.text, writer.old_files, writer.file) = (recording.text(None), old_files, None);
            writer.write_whole(path)
        });
        name
    }

    fn queue(
        &self,
        path: PathBuf,
        work: impl FnOnce(&mut Writer, &Path) -> io::Result<()> + Send + 'static,
    ) {
        let writer = self.writer.clone();
        self.disk
            .write(path, move |path| writer.lock().map_or(Ok(()), |mut it| work(&mut it, path)));
    }
}

/// Names sort by the time they were given.
pub(super) fn new_name() -> String {
    let now = chrono::Utc::now().format("%Y%m%d-%H%M%S%3f");
    format!("{now}-{:08x}.{EXTENSION}", rand::random::<u32>())
}

/// Removes those of the files that no other running program is playing.
pub(super) fn remove(paths: &[PathBuf]) -> io::Result<()> {
    paths.iter().filter(|path| path.exists() && !is_in_use(path)).try_for_each(fs::remove_file)
}
