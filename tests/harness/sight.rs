//! Reads the screen from what egui drew, as a player would.

use std::sync::{Arc, Mutex};

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiContext, EguiUserTextures};

use super::Headless;

#[derive(Clone, Default)]
pub(super) struct Sight(Arc<Mutex<Seen>>);

#[derive(Default)]
struct Seen {
    /// From back to front.
    texts: Vec<(String, egui::Rect)>,
    galleys: Vec<Arc<egui::Galley>>,
    pictures: Vec<(egui::TextureId, egui::Rect)>,
}

impl Sight {
    pub(super) fn install(app: &mut App) -> Self {
        let sight = Self::default();
        let copy = sight.clone();
        app.add_systems(First, move |mut contexts: Query<&mut EguiContext, Added<EguiContext>>| {
            contexts.iter_mut().for_each(|mut context| context.get_mut().add_plugin(copy.clone()));
        });
        sight
    }
}

impl egui::Plugin for Sight {
    fn debug_name(&self) -> &'static str {
        "sight"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        let mut seen = Seen::default();
        let mut shapes: Vec<_> = output.shapes.iter().rev().map(|it| &it.shape).collect();
        while let Some(shape) = shapes.pop() {
            match shape {
                Shape::Vec(inner) => shapes.extend(inner.iter().rev()),
                Shape::Text(text) => {
                    seen.texts.push((text.galley.text().to_owned(), text.visual_bounding_rect()));
                    seen.galleys.push(text.galley.clone());
                }
                Shape::Mesh(mesh) => seen.pictures.push((mesh.texture_id, mesh.calc_bounds())),
                _ => {}
            }
        }
        *self.0.lock().unwrap() = seen;
    }
}

impl Headless {
    pub fn texts(&self) -> Vec<String> {
        self.sight.0.lock().unwrap().texts.iter().map(|(text, _)| text.clone()).collect()
    }

    /// The texts that were cut short for lack of room.
    pub fn elided(&self) -> Vec<String> {
        let seen = self.sight.0.lock().unwrap();
        seen.galleys.iter().filter(|it| it.elided).map(|it| it.text().to_owned()).collect()
    }

    /// Every line of text on screen, as it was wrapped.
    pub fn wrapped_lines(&self) -> Vec<String> {
        let seen = self.sight.0.lock().unwrap();
        seen.galleys.iter().flat_map(|it| &it.rows).map(|row| row.text()).collect()
    }

    /// The pixels to a point for which each text was set.
    pub fn text_scales(&self) -> Vec<f32> {
        self.sight.0.lock().unwrap().galleys.iter().map(|it| it.pixels_per_point).collect()
    }

    /// The characters on screen that no font has.
    pub fn missing_glyphs(&mut self) -> String {
        let world = self.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        let seen = self.sight.0.lock().unwrap();
        context.get_mut().fonts_mut(|fonts| {
            let characters = seen.galleys.iter().flat_map(|galley| {
                galley.text().chars().map(|it| (it, &galley.job.sections[0].format.font_id))
            });
            let missing = characters.filter(|(it, font)| fonts.glyph_width(font, *it) == 0.0);
            missing.map(|(it, _)| it).collect()
        })
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// Waits until some text on screen contains `part`.
    #[track_caller]
    pub fn see(&mut self, part: &str) {
        self.until(part, |it| it.shows(part));
    }

    /// The text that is drawn next after `label`, as a figure is after its caption.
    #[track_caller]
    pub fn figure(&self, label: &str) -> String {
        let texts = self.texts();
        let index = texts.iter().rposition(|text| text == label);
        texts[index.unwrap_or_else(|| panic!("no {label} in {texts:?}")) + 1].clone()
    }

    /// Where each piece of text that is exactly `text` is, from back to front.
    pub fn places(&self, text: &str) -> Vec<Vec2> {
        let seen = self.sight.0.lock().unwrap();
        let found = seen.texts.iter().filter(|(it, _)| it == text);
        found.map(|(_, rect)| Vec2::new(rect.center().x, rect.center().y)).collect()
    }

    /// Where a point of the board, in its own units, is in the window.
    pub fn on_board(&mut self, point: Vec2) -> Vec2 {
        let world = self.app.world_mut();
        let mut cameras = world.query::<(&RenderTarget, &Projection)>();
        let board = cameras.iter(world).find_map(|camera| match camera {
            (RenderTarget::Image(image), Projection::Orthographic(view)) => {
                Some((image, view.area))
            }
            _ => None,
        });
        let (image, extent) = board.expect("a board is open");
        let texture = world.resource::<EguiUserTextures>().image_id(&image.handle);
        let seen = self.sight.0.lock().unwrap();
        let (_, rect) = seen.pictures.iter().find(|it| Some(it.0) == texture).expect("it is drawn");
        Vec2::new(rect.center().x, rect.center().y)
            + point * Vec2::new(1.0, -1.0) * rect.width() / extent.width()
    }
}
