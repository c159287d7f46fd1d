//! Reads a player's own picture, and makes the copy that games keep.

mod colour;
mod exif;
mod formats;
mod shrink;
#[cfg(test)]
mod tests;

use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbImage, RgbaImage};

use crate::kit::prelude::*;
use crate::kit::storage::read_at_most;
use crate::kit::ui::theme;

const MOST_MEGABYTES: u64 = 100;
const MOST_MEGAPIXELS: u64 = 110;
/// A PNG is read a few rows at a time, so its width decides how much memory that takes.
const MOST_WIDTH: u32 = 1_000_000;
/// The longest side of the copy. Boards are never drawn much larger.
const KEPT_SIDE: u32 = 1600;

/// An upright, opaque JPEG of the picture in a file.
pub(super) fn import(path: &Path) -> Result<Vec<u8>, Phrase> {
    let read = read_at_most(path, MOST_MEGABYTES << 20).map_err(|error| match error.kind() {
        std::io::ErrorKind::FileTooLarge => too_large(),
        _ => Phrase::from(&error),
    });
    let copy = read.and_then(|bytes| decode(&bytes)).and_then(|picture| {
        let mut jpeg = Vec::new();
        let written = picture.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 90));
        written.map(|()| jpeg).map_err(|_| broken())
    });
    copy.map_err(|cause| phrase!("kit-cannot-open", file = path, cause = cause))
}

/// The picture in these bytes: upright, opaque, in sRGB and no larger than is kept.
pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, Phrase> {
    let formats::Shrunk { mut pixels, was_cmyk, profile, exif } = formats::read(bytes)?;
    if let Some(profile) = profile.or_else(|| exif::profile(&exif)) {
        colour::convert_to_srgb(&mut pixels, &profile, was_cmyk);
    }
    // After the conversion, because the paper's colour is sRGB already.
    let mut picture = DynamicImage::from(on_paper(&pixels));
    picture.apply_orientation(exif::orientation(&exif));
    Ok(picture)
}

fn on_paper(pixels: &RgbaImage) -> RgbImage {
    let paper = theme::PAPER.to_array();
    let mut opaque = RgbImage::new(pixels.width(), pixels.height());
    for (to, from) in opaque.as_chunks_mut::<3>().0.iter_mut().zip(pixels.as_chunks::<4>().0) {
        let alpha = u16::from(from[3]);
        for (channel, value) in to.iter_mut().enumerate() {
            let mixed =
                u16::from(from[channel]) * alpha + u16::from(paper[channel]) * (255 - alpha);
            *value = (mixed / 255) as u8;
        }
    }
    opaque
}

fn check_size(width: u32, height: u32) -> Result<(), Phrase> {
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

fn broken() -> Phrase {
    "puzzle-picture-broken".into()
}

fn too_large() -> Phrase {
    phrase!("puzzle-picture-large", megabytes = MOST_MEGABYTES, megapixels = MOST_MEGAPIXELS)
}
