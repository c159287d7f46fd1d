//! Prepares pixels for the two renderers.

use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use image::DynamicImage;

/// A texture that stays smooth when it is drawn small, as a tile is on a 20x20 board.
pub(crate) fn with_mipmaps(pixels: &DynamicImage) -> Image {
    const LEVELS: u32 = 5;
    let mut level = DynamicImage::from(pixels.to_rgba8());
    let mut image = Image::from_dynamic(level.clone(), true, RenderAssetUsages::default());
    let count = LEVELS.min(pixels.width().min(pixels.height()).max(1).ilog2() + 1);
    for _ in 1..count {
        level = level.thumbnail_exact(level.width() / 2, level.height() / 2);
        image.data.get_or_insert_default().extend_from_slice(level.as_bytes());
    }
    image.texture_descriptor.mip_level_count = count;
    // Whatever default the host has chosen.
    image.sampler = ImageSampler::linear();
    image
}

/// A copy for egui, which wants colours already multiplied by their alpha. An opaque picture
/// needs none.
pub(crate) fn premultiplied(image: &Image) -> Option<Image> {
    static DIMMED: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let dim = |value: u8, alpha: u8| {
            let linear = Srgba::gamma_function(f32::from(value) / 255.0) * f32::from(alpha) / 255.0;
            (Srgba::gamma_function_inverse(linear) * 255.0).round() as u8
        };
        (0..=255).flat_map(|alpha| (0..=255).map(move |value| dim(value, alpha))).collect()
    });
    image.data.as_ref()?.as_chunks().0.iter().find(|[_, _, _, alpha]| *alpha < u8::MAX)?;
    let mut copy = Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..image.clone() };
    let dimmed = DIMMED.as_slice();
    for [red, green, blue, alpha] in copy.data.get_or_insert_default().as_chunks_mut().0 {
        let row = (*alpha as usize) << 8;
        *red = dimmed[row | *red as usize];
        *green = dimmed[row | *green as usize];
        *blue = dimmed[row | *blue as usize];
    }
    Some(copy)
}
