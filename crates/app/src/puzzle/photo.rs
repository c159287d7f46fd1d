//! Reads a player's own picture, and makes the copy that games keep.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use crate::kit::prelude::*;
use crate::kit::storage::read_at_most;
use crate::kit::ui::theme;

const MOST_MEGABYTES: u64 = 100;
const MOST_MEGAPIXELS: u64 = 110;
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
        written.map(|()| jpeg).map_err(|_| "puzzle-picture-broken".into())
    });
    copy.map_err(|cause| phrase!("kit-cannot-open", file = path, cause = cause))
}

/// The picture in these bytes: upright, opaque and no larger than is kept.
pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, Phrase> {
    let broken = |_| Phrase::from("puzzle-picture-broken");
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes)?);
    reader.limits(Limits::no_limits());
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(too_large());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(broken)?;
    // Before scaling, or the hidden colour of clear pixels would bleed into their neighbours.
    if picture.has_alpha() {
        picture = on_paper(picture);
    }
    if width.max(height) > KEPT_SIDE {
        picture = picture.thumbnail(KEPT_SIDE, KEPT_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8().into())
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, Phrase> {
    let other = |name: String| Err(phrase!("puzzle-picture-format", format = name));
    match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => Ok(format),
        Ok(format) => other(format!("{format:?}").to_uppercase()),
        Err(_) => match bytes.get(4..11) {
            Some(b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf") => other("HEIC".to_owned()),
            _ => Err("puzzle-picture-unknown".into()),
        },
    }
}

fn on_paper(picture: DynamicImage) -> DynamicImage {
    let mut pixels = picture.into_rgba8();
    for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = u16::from(std::mem::replace(&mut pixel[3], u8::MAX));
        for (value, paper) in pixel.iter_mut().zip(&theme::PAPER.to_array()[..3]) {
            *value = ((u16::from(*value) * alpha + u16::from(*paper) * (255 - alpha)) / 255) as u8;
        }
    }
    pixels.into()
}

fn too_large() -> Phrase {
    phrase!("puzzle-picture-large", megabytes = MOST_MEGABYTES, megapixels = MOST_MEGAPIXELS)
}

#[cfg(test)]
mod tests {
    use image::{GenericImageView, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

    use super::*;
    use crate::kit::Language;

    fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn complaint(bytes: &[u8]) -> String {
        Language::English.say(&decode(bytes).unwrap_err())
    }

    #[test]
    fn each_format_is_told_by_its_content() {
        for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
            assert_eq!(decode(&encoded(RgbImage::new(6, 4), format)).unwrap().dimensions(), (6, 4));
        }
    }

    #[test]
    fn a_photo_taken_sideways_comes_upright() {
        let left_white = RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]));
        let turn_clockwise = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new(&mut jpeg);
        encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
        left_white.write_with_encoder(encoder).unwrap();
        let upright = decode(&jpeg).unwrap();
        assert_eq!(upright.dimensions(), (16, 32));
        assert!(upright.get_pixel(8, 2)[0] > 200 && upright.get_pixel(8, 30)[0] < 50);
    }

    #[test]
    fn clear_pixels_become_paper() {
        let clear = encoded(RgbaImage::from_pixel(2, 2, Rgba([255, 0, 0, 0])), ImageFormat::Png);
        assert_eq!(decode(&clear).unwrap().get_pixel(0, 0).0, theme::PAPER.to_array());
    }

    #[test]
    fn a_long_thin_picture_keeps_a_pixel_of_height() {
        let strip = decode(&encoded(RgbImage::new(8000, 1), ImageFormat::Png)).unwrap();
        assert_eq!(strip.dimensions(), (KEPT_SIDE, 1));
    }

    #[test]
    fn refusals_name_their_cause() {
        assert!(complaint(b"\0\0\0\x18ftypheic\0\0\0\0").contains("HEIC"));
        assert!(complaint(b"GIF89a......").contains("GIF"));
        assert!(complaint(b"").contains("not a picture"));
        let mut png = encoded(RgbImage::new(64, 64), ImageFormat::Png);
        assert!(complaint(&png[..png.len() / 2]).contains("damaged"));

        png[16..24].copy_from_slice(&[0, 0, 0x80, 0, 0, 0, 0x80, 0]);
        let checksum = crc32fast::hash(&png[12..29]).to_be_bytes();
        png[29..33].copy_from_slice(&checksum);
        assert!(complaint(&png).contains("110 megapixels"));
    }
}
