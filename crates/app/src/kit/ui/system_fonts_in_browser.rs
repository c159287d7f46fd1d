//! `system_fonts.rs` for a browser, which does not give out its fonts. A blank font leaves room for
//! the characters that ours lack, and the browser draws each run of them there.

use std::iter::Peekable;
use std::str::Chars;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::epaint::text::Glyph;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{self, Color32, ColorImage, Context, Galley, Shape, TextureHandle};

use super::canvas::{Canvas, layer};
use super::paint::WHOLE;
use super::{UiSystems, add_panel, fonts};
use crate::kit::job::{Job, Jobs};
use crate::kit::theme::Face;
use crate::platform::pictures;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Glyphs, fill_in_glyphs);
}

/// A picture, by its text, its colour and its size in pixels.
type Pictures = HashMap<(String, Color32, [u32; 2]), TextureHandle>;

/// The program has only the part of the body font that its own text needs.
#[derive(Default)]
struct WholeFont {
    asked: bool,
    download: Option<Job<Option<Vec<u8>>>>,
}

impl WholeFont {
    /// If the download fails, the browser goes on drawing those characters.
    fn fetch_if(&mut self, is_needed: bool, context: &Context, jobs: &Jobs) {
        if is_needed && !std::mem::replace(&mut self.asked, true) {
            self.download =
                Some(jobs.spawn_async(async || pictures::fetch(Face::Body.file()).await));
        }
        if let Some(file) = Job::finish(&mut self.download).flatten()
            && ab_glyph::FontRef::try_from_slice(&file).is_ok()
        {
            fonts::replace(context, Face::Body, file.leak());
            context.request_repaint();
        }
    }
}

/// Looks through all the text of this pass. Only the pictures that are on screen are kept.
fn fill_in_glyphs(
    canvas: Res<Canvas>,
    jobs: Jobs,
    mut kept: Local<Pictures>,
    mut whole: Local<WholeFont>,
) {
    let Some(context) = &canvas.context else { return };
    let mut texts = Vec::new();
    context.graphics(|layers| {
        let shapes = layers.get(layer()).into_iter().flat_map(|it| it.all_entries()).enumerate();
        for (index, clipped) in shapes {
            if let Shape::Text(text) = &clipped.shape
                && !text.galley.text().is_ascii()
                && text.galley.rows.iter().flat_map(|row| &row.glyphs).any(is_blank)
            {
                texts.push((ShapeIdx(index), text.clone()));
            }
        }
    });
    whole.fetch_if(!texts.is_empty(), context, &jobs);
    let mut old = std::mem::take(&mut *kept);
    for (index, text) in texts {
        let shape = with_pictures(context, text, &mut old, &mut kept);
        context.graphics_mut(|layers| {
            layers.entry(layer()).mutate_shape(index, |it| it.shape = shape)
        });
    }
}

fn is_blank(glyph: &Glyph) -> bool {
    glyph.uv_rect.is_nothing() && !glyph.chr.is_whitespace() && !glyph.chr.is_ascii()
}

/// Finds the characters of blank glyphs in the text. The glyphs' own will not do: those of a
/// right-to-left word are reversed and repeated, and those of one emoji are all its first.
struct Words<'a> {
    rest: Peekable<Chars<'a>>,
    drawn: HashSet<char>,
}

impl<'a> Words<'a> {
    fn of(galley: &'a Galley) -> Self {
        let drawn = galley.rows.iter().flat_map(|row| &row.glyphs).filter(|it| !is_blank(it));
        Self { rest: galley.text().chars().peekable(), drawn: drawn.map(|it| it.chr).collect() }
    }

    fn next(&mut self, glyphs: &[Glyph]) -> String {
        let is_earlier = |it: &char| !glyphs.is_empty() && glyphs.iter().all(|own| own.chr != *it);
        while self.rest.next_if(is_earlier).is_some() {}
        let is_lacking = |it: &char| *it != '\n' && !self.drawn.contains(it);
        glyphs.iter().map_while(|_| self.rest.next_if(is_lacking)).collect()
    }
}

fn with_pictures(
    context: &Context,
    text: TextShape,
    old: &mut Pictures,
    kept: &mut Pictures,
) -> Shape {
    let (format, scale) = (&text.galley.job.sections[0].format, text.galley.pixels_per_point);
    let own = Some(format.color).filter(|it| *it != Color32::PLACEHOLDER);
    let colour = text.override_text_color.or(own).unwrap_or(text.fallback_color);
    let mut shapes = vec![Shape::Text(text.clone())];
    let mut words = Words::of(&text.galley);
    for row in &text.galley.rows {
        // Spaces go with their words, which a right-to-left script has in the other order.
        let runs = row.glyphs.split(|glyph| !is_blank(glyph) && glyph.chr != ' ');
        for run in runs {
            let (Some(first), Some(last)) =
                (run.iter().position(is_blank), run.iter().rposition(is_blank))
            else {
                continue;
            };
            let run = &run[first..=last];
            let (left, right) = (run[0].pos.x, run.iter().map(Glyph::max_x).fold(0.0, f32::max));
            let size =
                (egui::vec2(right - left, row.size.y) * scale).ceil().max(egui::Vec2::splat(1.0));
            let spelled = Vec::from_iter(run.split(|it| it.chr == ' ').map(|it| words.next(it)));
            let key = (spelled.join(" "), colour, [size.x as u32, size.y as u32]);
            let texture = kept.entry(key).or_insert_with_key(|key| {
                old.remove(key).unwrap_or_else(|| {
                    let (font, baseline) = (format.font_id.size * scale, run[0].pos.y * scale);
                    let pixels = pictures::text(&key.0, font, &colour.to_hex(), key.2, baseline);
                    let image =
                        ColorImage::from_rgba_unmultiplied(key.2.map(|it| it as usize), &pixels);
                    context.request_repaint();
                    context.load_texture("text", image, egui::TextureOptions::LINEAR)
                })
            });
            let corner = text.pos + row.pos.to_vec2() + egui::vec2(left, 0.0);
            let rect = egui::Rect::from_min_size((corner * scale).round() / scale, size / scale);
            let tint = Color32::WHITE.gamma_multiply(text.opacity_factor);
            shapes.push(Shape::image(texture.id(), rect, WHOLE, tint));
        }
    }
    Shape::Vec(shapes)
}
