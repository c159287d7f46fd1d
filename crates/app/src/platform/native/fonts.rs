//! Finds characters among the system's fonts.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphImageFormat};
use bevy_egui::egui::{ColorImage, FontData};
use fontdb::{Database, FaceInfo};

/// Each stays in memory, and a stranger's chat line can ask for any script.
const MOST_FONTS: usize = 12;

const EMOJI_PIXELS: u32 = 48;

#[derive(Default)]
pub(crate) struct Found {
    pub fonts: Vec<(String, FontData)>,
    /// egui draws only outlines, so an emoji of a colour font is drawn as a picture.
    pub emoji: Vec<(char, ColorImage)>,
}

/// Looks for these characters. `known` names the fonts that earlier searches gave.
pub(crate) fn search(mut missing: Vec<char>, known: &[String]) -> Found {
    static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    let mut faces: Vec<_> = SYSTEM.faces().collect();
    faces.sort_by_key(|face| distance_from_ours(face));
    let mut found = Found::default();
    for face in faces {
        let name = format!("teahouse-system-{}", face.post_script_name);
        let is_new = !known.contains(&name);
        if missing.is_empty() || is_new && known.len() + found.fonts.len() >= MOST_FONTS {
            continue;
        }
        SYSTEM.with_face_data(face.id, |bytes, index| {
            let Ok(font) = FontRef::try_from_slice_and_index(bytes, index) else { return };
            let before = missing.len();
            missing.retain(|&character| {
                let glyph = font.glyph_id(character);
                if glyph.0 == 0 || font.outline(glyph).is_some() {
                    return glyph.0 == 0;
                }
                let Some(pixels) = picture(&font, glyph) else { return true };
                found.emoji.push((character, pixels));
                false
            });
            if is_new && missing.len() < before {
                // Leaked, because egui keeps two copies of a font that it owns.
                let data = FontData::from_static(bytes.to_vec().leak());
                found.fonts.push((name, FontData { index, ..data }));
            }
        });
    }
    found
}

/// Ours is an upright sans-serif with the simplified forms of Chinese characters.
fn distance_from_ours(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.to_lowercase();
    let is_slanted = face.style != fontdb::Style::Normal;
    let is_plain = name.contains("sans") && !name.contains("mono") || name.contains("emoji");
    (is_slanted, face.weight.0.abs_diff(400), !is_plain, !name.contains("sc-"), name)
}

fn picture(font: &FontRef, glyph: ab_glyph::GlyphId) -> Option<ColorImage> {
    let stored = font.glyph_raster_image2(glyph, EMOJI_PIXELS as u16)?;
    let GlyphImageFormat::Png = stored.format else { return None };
    let pixels = image::load_from_memory(stored.data).ok()?;
    let pixels = pixels.thumbnail_exact(EMOJI_PIXELS, EMOJI_PIXELS).into_rgba8();
    Some(ColorImage::from_rgba_unmultiplied([EMOJI_PIXELS as usize; 2], &pixels))
}
