//! How large a picture may be, and what the player is told when it cannot be used.

use std::path::Path;

use crate::kit::prelude::*;
use crate::platform::files::read_at_most;

pub(super) const MOST_MEGABYTES: u64 = 100;

const MOST_MEGAPIXELS: u64 = 110;

/// A PNG is read a few rows at a time, so its width decides how much memory that takes.
#[cfg(not(target_family = "wasm"))]
const MOST_WIDTH: u32 = 1_000_000;

/// The longest side of the copy. Boards are never drawn much larger.
pub(super) const KEPT_SIDE: u32 = 1600;

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    read_at_most(path, MOST_MEGABYTES << 20).map_err(|error| match error.kind() {
        std::io::ErrorKind::FileTooLarge => too_large(),
        _ => Phrase::from(&error),
    })
}

pub(super) fn cannot_open(path: &Path, cause: Phrase) -> Phrase {
    phrase!("kit-cannot-open", file = path, cause = cause)
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn check_size(width: u32, height: u32) -> Result<(), Phrase> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        Err(too_large())
    } else if width > MOST_WIDTH {
        Err(phrase!("puzzle-picture-wide", pixels = MOST_WIDTH))
    } else if width == 0 || height == 0 {
        Err(broken())
    } else {
        Ok(())
    }
}

pub(super) fn broken() -> Phrase {
    "puzzle-picture-broken".into()
}

pub(super) fn too_large() -> Phrase {
    phrase!("puzzle-picture-large", megabytes = MOST_MEGABYTES, megapixels = MOST_MEGAPIXELS)
}
