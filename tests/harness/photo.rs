//! Screenshots of a headless app that has a renderer.

use std::path::PathBuf;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy_egui::PrimaryEguiContext;

use super::Headless;

impl Headless {
    /// The window has no surface, so for a moment its camera draws to a picture of the same size.
    pub fn photograph(&mut self, file: PathBuf) {
        let window = self.window();
        let world = self.app.world_mut();
        let size = world.get::<Window>(window).unwrap().physical_size();
        let picture =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let picture = world.add_asset(picture);
        let camera =
            world.query_filtered::<Entity, With<PrimaryEguiContext>>().single(world).unwrap();
        world.entity_mut(camera).insert(RenderTarget::Image(picture.clone().into()));
        self.frames(1);
        let _ = std::fs::remove_file(&file);
        self.app.world_mut().spawn(Screenshot::image(picture)).observe(save_to_disk(file.clone()));
        self.frames(1);
        self.app.world_mut().entity_mut(camera).insert(RenderTarget::default());
        self.until("the screenshot", |_| file.exists());
    }
}
