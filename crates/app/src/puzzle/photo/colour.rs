//! Converts a picture from its colour profile to sRGB, which is what the screen is given.

use image::RgbaImage;
use moxcms::{
    CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients, TransferCharacteristics,
    TransformOptions,
};

/// The tags of an ICC profile that say what its colours are.
const NEEDED_TAGS: [&[u8; 4]; 10] =
    [b"rXYZ", b"gXYZ", b"bXYZ", b"rTRC", b"gTRC", b"bTRC", b"kTRC", b"A2B0", b"wtpt", b"cicp"];

/// An ICC profile, unless it is unreadable.
pub(super) fn parse(icc: &[u8]) -> Option<ColorProfile> {
    // Repeated tags and translated descriptions can all point at the same bytes, and the parser
    // would copy those each time. It skips a tag whose name is blank.
    let mut icc = icc.to_vec();
    let (count, table) = icc.get_mut(128..)?.split_first_chunk_mut()?;
    let mut unseen = NEEDED_TAGS.to_vec();
    for tag in table.chunks_exact_mut(12).take(u32::from_be_bytes(*count) as usize) {
        match unseen.iter().position(|name| tag.starts_with(*name)) {
            Some(index) => _ = unseen.swap_remove(index),
            None => tag[..4].fill(0),
        }
    }
    ColorProfile::new_from_slice(&icc).ok()
}

/// The profile that a PNG names by the numbers of ITU-T H.273.
pub(super) fn from_codes(primaries: u8, transfer: u8) -> Option<ColorProfile> {
    Some(ColorProfile::new_from_cicp(CicpProfile {
        color_primaries: primaries.try_into().ok()?,
        transfer_characteristics: transfer.try_into().ok()?,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    }))
}

/// Leaves the pixels as they are if the profile is damaged or does not describe them.
pub(super) fn convert_to_srgb(pixels: &mut RgbaImage, profile: &ColorProfile, was_cmyk: bool) {
    let pixels = pixels.as_chunks_mut().0;
    let colours = converted(pixels, profile, was_cmyk).unwrap_or_default();
    for (pixel, colour) in pixels.iter_mut().zip(colours) {
        pixel[..3].copy_from_slice(&colour);
    }
}

fn converted(pixels: &[[u8; 4]], profile: &ColorProfile, was_cmyk: bool) -> Option<Vec<[u8; 3]>> {
    use TransferCharacteristics::{Hlg, Smpte2084};
    // Without tone mapping, an HDR picture would come out nearly black.
    if profile.cicp.is_some_and(|it| matches!(it.transfer_characteristics, Hlg | Smpte2084)) {
        return None;
    }
    let is_grey = |pixel: &[u8; 4]| pixel[0] == pixel[1] && pixel[1] == pixel[2];
    let space = profile.color_space;
    let layout = match (space, was_cmyk) {
        // moxcms has one layout for any four channels.
        (DataColorSpace::Rgb, false) | (DataColorSpace::Cmyk, true) => Layout::Rgba,
        (DataColorSpace::Gray, false) if pixels.iter().all(is_grey) => Layout::Gray,
        _ => return None,
    };
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, options).ok()?;
    let convert = |pixels: &[[u8; 4]]| {
        let source: Vec<u8> = match space {
            DataColorSpace::Gray => pixels.iter().map(|pixel| pixel[0]).collect(),
            DataColorSpace::Cmyk => pixels.iter().flat_map(inks).collect(),
            _ => pixels.as_flattened().to_vec(),
        };
        let mut result = vec![[0; 3]; pixels.len()];
        transform.transform(&source, result.as_flattened_mut()).ok().map(|()| result)
    };
    let greys = convert(&[0, 64, 128, 192, 255].map(|grey| [grey, grey, grey, u8::MAX]))?;
    if runs_from_black_to_white(&greys) { convert(pixels) } else { None }
}

/// The CMYK that the JPEG decoder turns into this colour. Several do, so this is an estimate: the
/// one with the most black.
fn inks(&[red, green, blue, _]: &[u8; 4]) -> [u8; 4] {
    let lightest = red.max(green).max(blue);
    let ink = |value| (u16::from(lightest - value) * 255 / u16::from(lightest.max(1))) as u8;
    [ink(red), ink(green), ink(blue), u8::MAX - lightest]
}

/// A profile has no checksum that can be relied on, but damage shows in what it does to greys.
/// The margins are wide because black ink is only a dark grey.
fn runs_from_black_to_white(greys: &[[u8; 3]]) -> bool {
    let is_neutral = |grey: &[u8; 3]| grey[0].abs_diff(grey[1]).max(grey[2].abs_diff(grey[1])) < 12;
    greys.iter().all(is_neutral)
        && greys.is_sorted_by(|darker, lighter| darker[1] < lighter[1])
        && matches!(greys, [black, .., white] if black[1] < 80 && white[1] > 224)
}
