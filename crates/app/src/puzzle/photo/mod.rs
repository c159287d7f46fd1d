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

use super::photo_limits::{broken, cannot_open, read};
use crate::kit::prelude::*;
use crate::kit::theme::Theme;

/// An upright, opaque JPEG of the picture in a file.
pub(super) fn import(path: &Path) -> Result<Vec<u8>, Phrase> {
    let copy = read(path).and_then(|bytes| decode(&bytes)).and_then(|picture| {
        let mut jpeg = Vec::new();
        let written = picture.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 90));
        written.map(|()| jpeg).map_err(|_| broken())
    });
    copy.map_err(|cause| cannot_open(path, cause))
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
    let paper = Theme::TEAHOUSE.paper.fill.to_array();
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
