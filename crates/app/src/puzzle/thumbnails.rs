//! Small copies of the pictures, each made when it is first asked for.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::TextureId;

use super::picture::reader;
use super::start::Picture;
use crate::kit::play::Attachments;
use crate::kit::prelude::*;
use crate::kit::stage::with_mipmaps;
use crate::kit::storage::Disk;
use crate::kit::ui::UiTextures;

const SIDE: u32 = 300;

pub(super) fn plugin(app: &mut App) {
    let is_busy = |thumbnails: Res<Thumbnails>| !thumbnails.wanted.is_empty();
    app.init_resource::<Thumbnails>()
        .add_systems(Update, make_next.run_if(is_busy).in_set(GameSystems::Present));
}

#[derive(Resource, Default)]
pub(super) struct Thumbnails {
    /// `None` for a picture that cannot be read.
    made: HashMap<Picture, Option<Handle<Image>>>,
    /// The first is the job's.
    wanted: Vec<Picture>,
    job: Option<Job<Option<Image>>>,
}

impl Thumbnails {
    /// The texture and its size, once it is ready.
    pub(super) fn get(
        &mut self,
        picture: Picture,
        textures: &mut UiTextures,
        wake: &Wake,
    ) -> Option<(TextureId, Vec2)> {
        if !self.made.contains_key(&picture) && !self.wanted.contains(&picture) {
            self.wanted.push(picture);
            wake.soon();
        }
        let image = self.made.get(&picture)?.as_ref()?;
        Some((textures.premultiplied_texture(image), textures.size(image)))
    }
}

fn make_next(
    mut thumbnails: ResMut<Thumbnails>,
    mut images: ResMut<Assets<Image>>,
    (attachments, disk, jobs, wake): (Res<Attachments>, Option<Res<Disk>>, Jobs, Res<Wake>),
) {
    if let Some(image) = Job::finish(&mut thumbnails.job) {
        let picture = thumbnails.wanted.remove(0);
        thumbnails.made.insert(picture, image.map(|image| images.add(image)));
        wake.soon();
    }
    if let (None, Some(&picture)) = (&thumbnails.job, thumbnails.wanted.first()) {
        let read = reader(picture, &attachments, disk.as_deref());
        thumbnails.job = Some(
            jobs.spawn_async(async || Some(with_mipmaps(&read().await?.thumbnail(SIDE, SIDE)))),
        );
    }
}
