//! What a camera's Exif data says about showing the picture.

use image::metadata::Orientation;
use moxcms::ColorProfile;

const EXIF_DIRECTORY: u16 = 0x8769;
const INTEROPERABILITY_DIRECTORY: u16 = 0xA005;
const INTEROPERABILITY_INDEX: u16 = 1;
const COLOUR_SPACE: u16 = 0xA001;
const SRGB: u16 = 1;

pub(super) fn orientation(exif: &[u8]) -> Orientation {
    Orientation::from_exif_chunk(without_label(exif)).unwrap_or(Orientation::NoTransforms)
}

/// A camera set to Adobe RGB embeds no profile. It writes the index "R03" instead.
pub(super) fn profile(exif: &[u8]) -> Option<ColorProfile> {
    let exif = without_label(exif);
    let big_endian = exif.starts_with(b"MM");
    let short = |bytes: &[u8]| {
        let read = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        bytes.first_chunk().copied().map(read)
    };
    // A directory is a count, then entries of 12 bytes that start with a tag and end with a value.
    let value = |pointer: &[u8], tag: u16| {
        let read = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
        let directory = exif.get(read(*pointer.first_chunk()?) as usize..)?;
        let mut entries = directory.get(2..)?.chunks_exact(12).take(short(directory)?.into());
        entries.find(|entry| short(entry) == Some(tag)).map(|entry| &entry[8..])
    };
    let directory = value(exif.get(4..)?, EXIF_DIRECTORY)?;
    let index = value(value(directory, INTEROPERABILITY_DIRECTORY)?, INTEROPERABILITY_INDEX)?;
    // An editor that converts to sRGB may leave the index behind.
    let is_srgb = value(directory, COLOUR_SPACE).and_then(short) == Some(SRGB);
    (index == b"R03\0" && !is_srgb).then(ColorProfile::new_adobe_rgb)
}

/// Programs that convert a JPEG often copy its label along with the data.
fn without_label(exif: &[u8]) -> &[u8] {
    exif.strip_prefix(b"Exif\0\0").unwrap_or(exif)
}
