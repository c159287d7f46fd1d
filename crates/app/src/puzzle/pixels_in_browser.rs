//! `pixels.rs` for a browser, which reads whatever its device's camera writes.

use std::path::Path;

use image::DynamicImage;

use super::photo_limits::{KEPT_SIDE, broken, cannot_open, read};
use crate::kit::text::Phrase;
use crate::kit::theme::Theme;
use crate::platform::pictures;

/// In the order of `teahouse_assets::SCENES`.
const SCENES: [&str; 4] = ["lake", "koi", "lanterns", "tea"];

pub(super) async fn import(path: &Path) -> Result<Vec<u8>, Phrase> {
    let file = read(path).map_err(|cause| cannot_open(path, cause))?;
    let jpeg = pictures::jpeg(&file, KEPT_SIDE, &Theme::TEAHOUSE.paper.fill.to_hex()).await;
    jpeg.ok_or_else(|| cannot_open(path, broken()))
}

pub(super) async fn decode(bytes: &[u8]) -> Option<DynamicImage> {
    pictures::decode(bytes, KEPT_SIDE).await.map(Into::into)
}

pub(super) async fn scene(index: usize) -> Option<DynamicImage> {
    decode(&pictures::fetch(&format!("pictures/puzzle/scene-{}.jpg", SCENES[index])).await?).await
}
