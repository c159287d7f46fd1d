//! Files, which the page holds in memory and copies to IndexedDB. A failure there comes later, by
//! [`next_failure`].

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

mod js {
    use super::*;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        pub(super) fn list(folder: &str) -> Vec<String>;
        pub(super) fn exists(path: &str) -> bool;
        pub(super) fn size(path: &str) -> Option<f64>;
        pub(super) fn read(path: &str) -> Vec<u8>;
        pub(super) fn write(path: &str, contents: &[u8]);
        pub(super) fn append(path: &str, contents: &[u8]);
        pub(super) fn remove(path: &str);
        #[wasm_bindgen(js_name = isInUse)]
        pub(super) fn is_in_use(path: &str) -> bool;
        #[wasm_bindgen(js_name = nextFailure)]
        pub(super) fn next_failure() -> Option<String>;
    }
}

/// Why the browser keeps nothing more, once for each time that it stops.
pub(crate) fn next_failure() -> Option<ErrorKind> {
    let is_full = js::next_failure()? == "QuotaExceededError";
    Some(if is_full { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied })
}

pub(crate) fn user_folder() -> Option<PathBuf> {
    Some("teahouse".into())
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    js::list(&folder.to_string_lossy()).iter().map(|name| folder.join(name)).collect()
}

pub(crate) fn exists(path: &Path) -> bool {
    js::exists(&path.to_string_lossy())
}

pub(crate) fn remove(paths: &[PathBuf]) -> io::Result<()> {
    paths.iter().filter(|it| !is_in_use(it)).for_each(|it| js::remove(&it.to_string_lossy()));
    Ok(())
}

pub(crate) fn move_into(folder: &Path, file: &Path) -> io::Result<()> {
    replace(&folder.join(file.file_name().unwrap_or_default()), &read_at_most(file, u64::MAX)?)?;
    remove(&[file.to_owned()])
}

pub(crate) struct Appender(PathBuf);

impl Appender {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        Ok(Self(path.to_owned()))
    }

    /// Fails if another tab has deleted the file.
    pub(crate) fn append(&mut self, text: &str) -> io::Result<()> {
        let append = || js::append(&self.0.to_string_lossy(), text.as_bytes());
        exists(&self.0).then(append).ok_or(ErrorKind::NotFound.into())
    }
}

pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    js::write(&path.to_string_lossy(), contents);
    Ok(())
}

/// Whether another tab has written this file since this one opened.
pub(crate) fn is_in_use(path: &Path) -> bool {
    js::is_in_use(&path.to_string_lossy())
}

/// A transaction leaves none.
pub(crate) fn remove_leftovers(_folder: &Path, _name: &str) {}

pub(crate) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let path = path.to_string_lossy();
    match js::size(&path).ok_or(ErrorKind::NotFound)? {
        size if size > limit as f64 => Err(ErrorKind::FileTooLarge.into()),
        _ => Ok(js::read(&path)),
    }
}
