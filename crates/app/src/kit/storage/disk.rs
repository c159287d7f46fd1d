//! One thread does all the writing, in order, so that no frame waits for the disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;

use super::{ReadStored, SaveSystems, Saving};
use crate::kit::Options;
use crate::kit::notice::Notice;
use crate::kit::text::phrase;
use crate::kit::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, open_folder.before(ReadStored))
        .add_systems(PostUpdate, report_failures)
        .add_systems(Saving, flush.run_if(on_message::<AppExit>).in_set(SaveSystems::Flush));
}

type Task = Box<dyn FnOnce() + Send>;

/// The data folder. This resource is absent when storage is off.
#[derive(Resource, Clone)]
pub(crate) struct Disk {
    folder: Arc<Path>,
    tasks: Sender<Task>,
    failures: Sender<Notice>,
    wake: Wake,
}

/// The frame loop's end of the thread. Dropping the app finishes what is queued.
#[derive(Resource)]
struct Writer {
    disk: Disk,
    failures: Mutex<Receiver<Notice>>,
}

impl Disk {
    pub(crate) fn path(&self, inside: impl AsRef<Path>) -> PathBuf {
        self.folder.join(inside)
    }

    /// Queues work on `path`. If it fails, the player is told.
    pub(crate) fn write(
        &self,
        path: PathBuf,
        work: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) {
        let (failures, wake) = (self.failures.clone(), self.wake.clone());
        let _ = self.tasks.send(Box::new(move || {
            if let Err(error) = work(&path) {
                let problem = phrase!("kit-cannot-save", file = path.as_path(), cause = &error);
                let _ = failures.send(Notice::Problem(problem));
                wake.ring();
            }
        }));
    }

    /// Blocks until all that is queued has been written.
    pub(crate) fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        let _ = self.tasks.send(Box::new(move || drop(done)));
        let _ = wait.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.disk.flush();
    }
}

/// Replaces a file in one step, so that a crash leaves the old one or the new one. A symbolic link
/// stays, and its target is replaced.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // The target of a link need not exist yet.
    let target = fs::canonicalize(path).or_else(|_| fs::read_link(path).map(|it| folder.join(it)));
    let mut file = AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
    // The lock tells another running copy that this is no leftover.
    let _ = file.try_lock();
    file.write_all(contents)?;
    file.commit()
}

/// Whether another running program has this file open for writing.
pub(crate) fn is_in_use(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

/// Removes the temporary files that a kill during [`replace`] left in `folder`, for the files whose
/// names start with `name`. Each is called `.NAME.` and six letters or digits.
pub(crate) fn remove_leftovers(folder: &Path, name: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, found) = (entry.path(), entry.file_name());
        let is_ours = found.to_string_lossy().starts_with(&format!(".{name}"));
        let is_temporary = path.extension().is_some_and(|ending| ending.len() == 6);
        if is_ours && is_temporary && !is_in_use(&path) {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
    }
}

/// Reads a file of at most `limit` bytes, without reading all of a longer or endless one.
pub(crate) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

fn open_folder(world: &mut World) {
    let Some(folder) = world.resource::<Options>().storage.folder() else { return };
    let wake = world.get_resource_or_init::<Wake>().clone();
    let (tasks, queue) = mpsc::channel::<Task>();
    let (failures, failed) = mpsc::channel();
    std::thread::spawn(move || queue.into_iter().for_each(|task| task()));
    let disk = Disk { folder: folder.into(), tasks, failures, wake };
    disk.write(disk.path(""), |folder| {
        remove_leftovers(folder, "settings.toml.");
        ["attachments", "exports"].iter().for_each(|it| remove_leftovers(&folder.join(it), ""));
        Ok(())
    });
    world.insert_resource(Writer { disk: disk.clone(), failures: Mutex::new(failed) });
    world.insert_resource(disk);
}

fn report_failures(writer: If<Res<Writer>>, mut notices: MessageWriter<Notice>) {
    let Ok(failures) = writer.failures.lock() else { return };
    for failure in failures.try_iter() {
        notices.write(failure);
        writer.disk.wake.soon();
    }
}

fn flush(disk: If<Res<Disk>>) {
    disk.flush();
}
