//! Finds the characters that our fonts lack among the system's, so that any name can be read.

use crate::kit::theme::Face;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{self, Color32, Context, Shape, TextureHandle};

use super::canvas::{Canvas, layer};
use super::paint::WHOLE;
use super::{UiSystems, add_panel, fonts};
use crate::kit::job::{Job, Jobs};
use crate::platform::fonts::{Found, search};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Glyphs, fill_in_glyphs);
}

#[derive(Default)]
struct Fallbacks {
    /// The context that the rest is about. A host's egui may come and go.
    context: Option<Context>,
    seen: HashSet<char>,
    missing: Vec<char>,
    search: Option<Job<Found>>,
    fonts: Vec<String>,
    emoji: HashMap<char, TextureHandle>,
}

/// Looks through all the text of this pass, so that no widget has to think of it.
fn fill_in_glyphs(canvas: Res<Canvas>, jobs: Jobs, mut state: Local<Fallbacks>) {
    let Some(context) = &canvas.context else { return };
    if state.context.as_ref() != Some(context) {
        *state = Fallbacks { context: Some(context.clone()), ..default() };
    }
    let mut new = Vec::new();
    context.graphics_mut(|layers| {
        let shapes = layers.entry(layer());
        for index in 0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |clipped| {
                let Shape::Text(text) = &clipped.shape else { return };
                if !text.galley.text().is_ascii() {
                    new.extend(text.galley.text().chars().filter(|it| state.seen.insert(*it)));
                    if let Some(pictures) = with_emoji(text, &state.emoji) {
                        clipped.shape = pictures;
                    }
                }
            });
        }
    });
    let font = egui::FontId::new(16.0, fonts::family(Face::Body));
    new.retain(|it| is_drawn(*it) && context.fonts_mut(|all| all.glyph_width(&font, *it)) == 0.0);
    state.missing.extend(new);

    if let Some(found) = Job::finish(&mut state.search) {
        for (name, data) in found.fonts {
            fonts::append(context, &name, data);
            state.fonts.push(name);
        }
        for (emoji, pixels) in found.emoji {
            let texture = context.load_texture(emoji, pixels, egui::TextureOptions::LINEAR);
            state.emoji.insert(emoji, texture);
        }
        context.request_repaint();
    }
    if state.search.is_none() && !state.missing.is_empty() {
        let (missing, known) = (std::mem::take(&mut state.missing), state.fonts.clone());
        state.search = Some(jobs.spawn(move |_| search(missing, &known)));
    }
}

/// Joiners, direction marks and variation selectors have no width in any font.
fn is_drawn(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}')
}

/// The text with pictures over its colour emoji, for which their font leaves room.
fn with_emoji(text: &TextShape, emoji: &HashMap<char, TextureHandle>) -> Option<Shape> {
    let mut shapes = Vec::new();
    for row in text.galley.rows.iter().filter(|_| !emoji.is_empty()) {
        for glyph in &row.glyphs {
            let Some(texture) = emoji.get(&glyph.chr) else { continue };
            let middle = egui::vec2(glyph.pos.x + glyph.advance_width / 2.0, row.size.y / 2.0);
            let size = egui::Vec2::splat(glyph.advance_width);
            let rect = egui::Rect::from_center_size(text.pos + row.pos.to_vec2() + middle, size);
            shapes.push(Shape::image(texture.id(), rect, WHOLE, Color32::WHITE));
        }
    }
    (!shapes.is_empty()).then(|| Shape::Vec([vec![Shape::Text(text.clone())], shapes].concat()))
}
