//! Files. All of this blocks, so after start-up it is called from a job or the disk's thread.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The folder that `TEAHOUSE_DATA_DIR` names, or else the user's own.
pub(crate) fn user_folder() -> Option<PathBuf> {
    match std::env::var_os("TEAHOUSE_DATA_DIR") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(directories::ProjectDirs::from("", "", "teahouse")?.data_dir().into()),
    }
}

/// What is in a folder, in the order of the names. A missing folder is empty.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_unstable();
    paths
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// Removes those of the files that are there, and that no other running program is writing.
pub(crate) fn remove(paths: &[PathBuf]) -> io::Result<()> {
    paths.iter().filter(|path| path.exists() && !is_in_use(path)).try_for_each(fs::remove_file)
}

pub(crate) fn move_into(folder: &Path, file: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::rename(file, folder.join(file.file_name().unwrap_or_default()))
}

/// A file that is open for adding to, and [in use](is_in_use) until this is dropped.
pub(crate) struct Appender(File, PathBuf);

impl Appender {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).append(true).open(path)?;
        // Some file systems have no locks. Writing still works there.
        let _ = file.try_lock();
        Ok(Self(file, path.to_owned()))
    }

    /// Fails if the file has been deleted, which the system would not mind.
    pub(crate) fn append(&mut self, text: &str) -> io::Result<()> {
        fs::metadata(&self.1)?;
        self.0.write_all(text.as_bytes())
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
    let mut paths = list(folder);
    paths.retain(|path| {
        let found = path.file_name().unwrap_or_default().to_string_lossy();
        found.starts_with(&format!(".{name}")) && path.extension().is_some_and(|it| it.len() == 6)
    });
    // One that stays does no harm.
    let _ = remove(&paths);
}

/// Reads a file of at most `limit` bytes, without reading all of a longer or endless one.
pub(crate) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}
