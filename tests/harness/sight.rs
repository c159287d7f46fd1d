//! Reads the screen from what egui drew, as a player would.

use std::sync::{Arc, Mutex, MutexGuard};

use bevy::a11y::AccessibilityRequested;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiContext, EguiUserTextures};

use super::Headless;
use super::controls::{self, Control};

#[derive(Clone, Default)]
pub(super) struct Sight(Arc<Mutex<Seen>>);

pub(super) struct Seen {
    pub screen: egui::Rect,
    pub zoom: f32,
    /// These are all from back to front.
    pub texts: Vec<Text>,
    /// Shapes that hide, or veil, what was drawn before them.
    pub covers: Vec<egui::Rect>,
    /// The visible part of each small ring, and how many covers were drawn before it.
    pub rings: Vec<(egui::Rect, usize)>,
    pub controls: Vec<Control>,
    pictures: Vec<(egui::TextureId, egui::Rect)>,
    /// What a screen reader has asked for, until egui's next pass.
    pub requests: Vec<egui::Event>,
}

pub(super) struct Text {
    pub galley: Arc<egui::Galley>,
    /// All of its ink, and the part that is not clipped.
    pub rect: egui::Rect,
    pub visible: egui::Rect,
    pub covers_before: usize,
}

impl Default for Seen {
    fn default() -> Self {
        let (texts, covers, rings, controls, pictures, requests) = default();
        Self {
            screen: egui::Rect::ZERO,
            zoom: 1.0,
            texts,
            covers,
            rings,
            controls,
            pictures,
            requests,
        }
    }
}

impl Sight {
    pub(super) fn install(app: &mut App) -> Self {
        let sight = Self::default();
        let copy = sight.clone();
        if let Some(requested) = app.world().get_resource::<AccessibilityRequested>() {
            requested.set(true);
        }
        app.add_systems(First, move |mut contexts: Query<&mut EguiContext, Added<EguiContext>>| {
            for mut context in &mut contexts {
                context.get_mut().add_plugin(copy.clone());
                context.get_mut().enable_accesskit();
            }
        });
        sight
    }

    pub(super) fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().unwrap()
    }
}

impl egui::Plugin for Sight {
    fn debug_name(&self) -> &'static str {
        "sight"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.append(&mut self.seen().requests);
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        let (screen, zoom) = (context.content_rect(), context.zoom_factor());
        let mut seen =
            Seen { screen, zoom, controls: controls::read(context, output), ..default() };
        let mut shapes: Vec<_> =
            output.shapes.iter().rev().map(|it| (&it.shape, it.clip_rect)).collect();
        while let Some((shape, clip)) = shapes.pop() {
            match shape {
                Shape::Vec(inner) => shapes.extend(inner.iter().rev().map(|it| (it, clip))),
                Shape::Text(text) => {
                    let (galley, rect) = (text.galley.clone(), text.visual_bounding_rect());
                    let covers_before = seen.covers.len();
                    seen.texts.push(Text {
                        galley,
                        rect,
                        visible: rect.intersect(clip),
                        covers_before,
                    });
                }
                Shape::Circle(it) if it.radius <= 4.0 && it.fill.a() == 0 => {
                    seen.rings.push((it.visual_bounding_rect().intersect(clip), seen.covers.len()))
                }
                Shape::Mesh(mesh) if mesh.texture_id == default() => {
                    seen.covers.push(mesh.calc_bounds().intersect(clip))
                }
                Shape::Mesh(mesh) => seen.pictures.push((mesh.texture_id, mesh.calc_bounds())),
                // A picture may be transparent.
                Shape::Rect(it) if it.fill.a() > 180 && it.brush.is_none() => {
                    seen.covers.push(it.rect.intersect(clip))
                }
                _ => {}
            }
        }
        *self.seen() = seen;
    }
}

impl Headless {
    pub fn texts(&self) -> Vec<String> {
        self.sight.seen().texts.iter().map(|it| it.galley.text().to_owned()).collect()
    }

    /// Every line of text on screen, as it was wrapped.
    pub fn wrapped_lines(&self) -> Vec<String> {
        let seen = self.sight.seen();
        seen.texts
            .iter()
            .map(|it| &it.galley)
            .flat_map(|it| &it.rows)
            .map(|row| row.text())
            .collect()
    }

    /// The pixels to a point for which each text was set.
    pub fn text_scales(&self) -> Vec<f32> {
        self.sight.seen().texts.iter().map(|it| &it.galley).map(|it| it.pixels_per_point).collect()
    }

    /// The characters on screen that no font has.
    pub fn missing_glyphs(&mut self) -> String {
        let world = self.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        let seen = self.sight.seen();
        context.get_mut().fonts_mut(|fonts| {
            let characters = seen.texts.iter().map(|it| &it.galley).flat_map(|galley| {
                galley
                    .text()
                    .chars()
                    .filter(|it| *it != '\n')
                    .map(|it| (it, &galley.job.sections[0].format.font_id))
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
        let seen = self.sight.seen();
        let found = seen.texts.iter().filter(|it| it.galley.text() == text);
        found.map(|it| Vec2::new(it.rect.center().x, it.rect.center().y)).collect()
    }

    /// The open board's texture, and its size in its own units.
    pub fn board_view(&mut self) -> (Handle<Image>, Vec2) {
        let world = self.app.world_mut();
        let mut cameras = world.query::<(&RenderTarget, &Projection)>();
        let board = cameras.iter(world).find_map(|camera| match camera {
            (RenderTarget::Image(image), Projection::Orthographic(view)) => {
                Some((image.handle.clone(), view.area.size()))
            }
            _ => None,
        });
        board.expect("a board is open")
    }

    /// Where a point of the board, in its own units, is in the window.
    pub fn on_board(&mut self, point: Vec2) -> Vec2 {
        let (image, extent) = self.board_view();
        let texture = self.app.world().resource::<EguiUserTextures>().image_id(&image);
        let seen = self.sight.seen();
        let (_, rect) = seen.pictures.iter().find(|it| Some(it.0) == texture).expect("it is drawn");
        Vec2::new(rect.center().x, rect.center().y)
            + point * Vec2::new(1.0, -1.0) * rect.width() / extent.x
    }
}
