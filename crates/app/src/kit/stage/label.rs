//! Short text on tiles and pieces, as sprites that stay sharp at any size.
//!
//! Bevy's own text would print a line to the terminal for every Chinese label in a host's debug
//! build, and would add minutes to ours.

use ab_glyph::{Font, FontArc, ScaleFont, point};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use image::RgbaImage;

use super::board::Aiming;
use super::color;
use super::drawn::{BoardRoot, PartOf};
use super::loading::{Fonts, Loading, Typeface, art_is_ready};
use super::sheet::{OpenSheet, Sheets, blank};
use crate::kit::active_theme::Themes;
use crate::kit::preferences::ActiveLanguage;
use crate::kit::text::Phrase;
use crate::kit::theme::Face;

/// A score is a new text at every change, so the cache is emptied now and then.
const MOST_KEPT: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_labels.after(Aiming).run_if(art_is_ready))
        .init_resource::<Cache>()
        .init_resource::<OpenSheet>()
        .add_systems(OnEnter(Loading::Idle), forget_labels);
}

/// One line of text, centred on its entity.
#[derive(Component, Reflect, Clone, PartialEq)]
#[reflect(opaque, Component)]
#[require(Sprite)]
pub(crate) struct Label {
    pub text: Phrase,
    pub face: Face,
    /// In board units.
    pub size: f32,
    pub colour: Color32,
    /// Longer text is set smaller.
    pub max_width: f32,
    /// How much its parents shrink it.
    pub scale: f32,
}

impl Label {
    pub(crate) fn new(text: impl Into<Phrase>, face: Face, size: f32, colour: Color32) -> Self {
        Self { text: text.into(), face, size, colour, max_width: f32::INFINITY, scale: 1.0 }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct LabelKey {
    text: String,
    face: Face,
    pixels: u32,
    dark: bool,
}

#[derive(Resource, Default)]
struct Cache(HashMap<LabelKey, Sprite>);

fn forget_labels(mut cache: ResMut<Cache>, mut sheets: Sheets) {
    cache.0.clear();
    sheets.close();
}

fn draw_labels(
    mut labels: Query<(Entity, Ref<Label>, &mut Sprite)>,
    (family, roots): (Query<&ChildOf>, Query<(Ref<BoardRoot>, &PartOf)>),
    (language, themes): (Res<ActiveLanguage>, Themes),
    (fonts, typefaces): (Res<Fonts>, Res<Assets<Typeface>>),
    mut sheets: Sheets,
    mut cache: ResMut<Cache>,
) {
    let all = roots.iter().any(|(root, _)| root.is_changed())
        || language.is_changed()
        || cache.0.len() > MOST_KEPT
        || labels.iter().all(|(_, label, _)| label.is_changed());
    if all {
        cache.0.clear();
        sheets.close();
    }
    for (entity, label, mut sprite) in labels.iter_mut().filter(|it| all || it.1.is_changed()) {
        let Ok((root, game)) = roots.get(family.root_ancestor(entity)) else { continue };
        // A little oversampling keeps strokes even wherever they fall between pixels.
        let (density, theme) = (1.4 * root.density, themes.of(game.0));
        let face = theme.fonts[label.face as usize];
        let Some(font) = fonts.get(face, &typefaces) else { continue };
        let key = LabelKey {
            text: language.say(&label.text),
            face,
            pixels: (label.size * label.scale * density).round().clamp(4.0, 256.0) as u32,
            dark: label.colour.intensity() < 0.5,
        };
        let scale = label.size / key.pixels as f32;
        let drawn = cache.0.entry(key).or_insert_with_key(|it| sheets.add(rasterise(font, it)));
        let size = drawn.custom_size.unwrap_or(Vec2::ONE) * scale;
        let custom_size = Some(size * (label.max_width / size.x).min(1.0));
        *sprite = Sprite { custom_size, color: color(label.colour), ..drawn.clone() };
    }
}

/// White letters on a clear ground, for the sprite to tint.
fn rasterise(font: &FontArc, key: &LabelKey) -> RgbaImage {
    let em = key.pixels as f32;
    let font = font.as_scaled(em * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0));
    let height = (em * 1.4).ceil();
    // This centres both digits and Chinese characters.
    let mut pen = point(1.0, height / 2.0 + em * 0.37);
    let mut outlines = Vec::new();
    for character in key.text.chars() {
        let mut glyph = font.scaled_glyph(character);
        glyph.position = pen;
        pen.x += font.h_advance(glyph.id);
        outlines.extend(font.outline_glyph(glyph));
    }
    let mut canvas = blank(UVec2::new(pen.x.ceil() as u32 + 1, height as u32));
    for outline in outlines {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
            // Sprites blend in linear light, which thins dark letters.
            let cover = if key.dark { cover.min(1.0) * (2.0 - cover.min(1.0)) } else { cover };
            if let Some(pixel) = canvas.get_pixel_mut_checked(x as u32, y as u32) {
                pixel[3] = pixel[3].saturating_add((cover * 255.0) as u8);
            }
        });
    }
    canvas
}
