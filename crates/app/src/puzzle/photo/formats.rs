//! Gets the pixels, the colour profile and the Exif data out of a PNG, JPEG or WebP.

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::webp::WebPDecoder;
use image::{ImageDecoder, ImageFormat, RgbaImage};
use moxcms::ColorProfile;

use super::colour;
use super::shrink::Shrinker;
use crate::kit::prelude::*;
use crate::puzzle::photo_limits::{broken, check_size};

/// What the PNG decoder may allocate for a profile, Exif data and one row together.
const PNG_ALLOWANCE: usize = 16 << 20;
/// Deflate cannot pack more bytes than this into one.
const MOST_INFLATION: usize = 1032;
/// The first column, first row, column step and row step of each pass of an interlaced PNG.
const INTERLACED_PASSES: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

/// A picture at the size that is kept, with its colours and orientation still as in the file.
pub(super) struct Shrunk<'a> {
    pub pixels: RgbaImage,
    /// The decoder has made RGB of it, without regard to the profile.
    pub was_cmyk: bool,
    pub profile: Option<ColorProfile>,
    /// Empty if the file has none.
    pub exif: Cow<'a, [u8]>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Shrunk<'_>, Phrase> {
    let other = |name: String| Err(phrase!("puzzle-picture-format", format = name));
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => read_png(bytes),
        Ok(ImageFormat::Jpeg) => read_jpeg(bytes),
        Ok(ImageFormat::WebP) => read_webp(bytes),
        Ok(format) => other(format!("{format:?}").to_uppercase()),
        Err(_) => match bytes.get(4..11) {
            Some(b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf") => other("HEIC".to_owned()),
            _ => Err("puzzle-picture-unknown".into()),
        },
    }
}

fn read_png(bytes: &[u8]) -> Result<Shrunk<'_>, Phrase> {
    let limits = png::Limits { bytes: PNG_ALLOWANCE };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), limits);
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(|_| broken())?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(|_| broken())?;
    let profile = png_profile(bytes, reader.info())?;

    let mut shrinker = Shrinker::new(width, height, reader.output_color_type().0.samples());
    let passes = if reader.info().interlaced { &INTERLACED_PASSES[..] } else { &[[0, 0, 1, 1]] };
    // A pass that starts beyond the right edge has no rows in the file.
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width as usize) {
        for y in (top..height as usize).step_by(down) {
            let row = reader.next_row().ok().flatten().ok_or_else(broken)?;
            shrinker.add(y, left, across, row.data());
        }
    }
    // Asking for one more row makes the decoder verify the last checksum.
    reader.next_row().map_err(|_| broken())?;
    // Some programs put this after the pixels, where the decoder has not looked.
    let exif = png_chunk(bytes, b"eXIf").unwrap_or_default().into();
    Ok(Shrunk { pixels: shrinker.finish(), was_cmyk: false, profile, exif })
}

fn png_profile(bytes: &[u8], info: &png::Info) -> Result<Option<ColorProfile>, Phrase> {
    // The decoder drops a profile that outgrows the allowance just as it drops a damaged one,
    // without an error. The packed length tells whether it can have been the former.
    let packed = png_chunk(bytes, b"iCCP").unwrap_or_default();
    if info.icc_profile.is_none() && packed.len() > PNG_ALLOWANCE / MOST_INFLATION {
        return Err(broken());
    }
    Ok(info.icc_profile.as_deref().and_then(colour::parse).or_else(|| {
        let codes = info.coding_independent_code_points?;
        colour::from_codes(codes.color_primaries, codes.transfer_function)
    }))
}

fn read_jpeg(bytes: &[u8]) -> Result<Shrunk<'_>, Phrase> {
    let mut decoder = JpegDecoder::new(Cursor::new(bytes)).map_err(|_| broken())?;
    let profile = decoder.icc_profile().ok().flatten().and_then(|icc| colour::parse(&icc));
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default().into();
    let was_cmyk = jpeg_channels(bytes) == Some(4);
    Ok(Shrunk { pixels: read_whole(decoder)?, was_cmyk, profile, exif })
}

fn read_webp(bytes: &[u8]) -> Result<Shrunk<'_>, Phrase> {
    let pixels = read_whole(WebPDecoder::new(Cursor::new(bytes)).map_err(|_| broken())?)?;
    // Not through the decoder, which allocates whatever length a chunk claims, up to 4 GB.
    let profile = webp_chunk(bytes, b"ICCP").and_then(colour::parse);
    let exif = webp_chunk(bytes, b"EXIF").unwrap_or_default().into();
    Ok(Shrunk { pixels, was_cmyk: false, profile, exif })
}

/// For the decoders that cannot give a row at a time. Both give 8 bits a channel.
fn read_whole(decoder: impl ImageDecoder) -> Result<RgbaImage, Phrase> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let channels = usize::from(decoder.color_type().channel_count());
    let mut whole = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut whole).map_err(|_| broken())?;
    let mut shrinker = Shrinker::new(width, height, channels);
    for (y, row) in whole.chunks_exact(width as usize * channels).enumerate() {
        shrinker.add(y, 0, 1, row);
    }
    Ok(shrinker.finish())
}

/// Each segment is a marker and a length. The one that starts the frame counts the channels.
fn jpeg_channels(bytes: &[u8]) -> Option<u8> {
    let mut rest = bytes.get(2..)?;
    loop {
        match *rest.first_chunk()? {
            [0xFF, 0xC0..=0xC2, _, _] => return rest.get(9).copied(),
            [0xFF, _, high, low] => {
                rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?;
            }
            _ => return None,
        }
    }
}

/// After the signature, each chunk is a length, a name, the data and a checksum.
fn png_chunk<'a>(bytes: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = bytes.get(8..)?;
    loop {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let (data, after) = rest.get(8..)?.split_at_checked(length)?;
        if rest[4..8] == *name {
            return Some(data);
        }
        rest = after.get(4..)?;
    }
}

/// After the header, each chunk is a name, a length and the data, padded to an even length.
fn webp_chunk<'a>(bytes: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = bytes.get(12..)?;
    loop {
        let length = u32::from_le_bytes(*rest.get(4..)?.first_chunk()?) as usize;
        let (data, after) = rest[8..].split_at_checked(length)?;
        if rest.starts_with(name) {
            return Some(data);
        }
        rest = after.get(length % 2..)?;
    }
}
