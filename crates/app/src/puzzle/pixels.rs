//! The pixels of the puzzle's pictures. `pixels_in_browser.rs` has the same functions.

use std::path::Path;

use image::DynamicImage;

use super::photo;
use crate::kit::text::Phrase;

/// An upright, opaque JPEG of the picture in a file.
pub(super) async fn import(path: &Path) -> Result<Vec<u8>, Phrase> {
    photo::import(path)
}

pub(super) async fn decode(bytes: &[u8]) -> Option<DynamicImage> {
    photo::decode(bytes).ok()
}

/// One of the built-in pictures.
pub(super) async fn scene(index: usize) -> Option<DynamicImage> {
    decode(teahouse_assets::SCENES[index]).await
}
