//! The components of a game that has a board, and of that board.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::kit::play::{Recorded, Session};

/// Draws a spawned game's bare board to an image, as large as fits, on a clear ground.
///
/// Put [`Self::image`] on a material, a sprite or a UI node, and make that a
/// [`BoardSurface`](crate::BoardSurface) if it is to be clicked.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component)]
#[component(immutable)]
pub struct BoardImage(Handle<Image>);

impl BoardImage {
    /// Adds an image of this size, which is kept from 1 to 4096 pixels each way.
    pub fn new(images: &mut Assets<Image>, width: u32, height: u32) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, 4096));
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        Self(images.add(Image { sampler: ImageSampler::linear(), ..image }))
    }

    /// The image that the board is drawn to.
    pub fn image(&self) -> Handle<Image> {
        self.0.clone()
    }
}

/// A game's board is empty and wants its sprites: when it first shows, and again after a restart
/// or a change of theme.
#[derive(EntityEvent)]
#[non_exhaustive]
pub struct DrawBoard {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// The parent for the sprites. The middle of the board is its origin.
    pub board: Entity,
}

/// The game has sprites, under `root`. They are not its own children, because a host may put the
/// game on an entity with a place and children of its own.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
#[require(BoardSize)]
pub(crate) struct Drawn {
    pub root: Entity,
}

/// The size of a bare board, in its own units.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(Component)]
pub(crate) struct BoardSize(pub Vec2);

impl Default for BoardSize {
    fn default() -> Self {
        Self(Vec2::ONE)
    }
}

impl BoardSize {
    /// How much an image of this size shows, in board units, with the whole board in its middle.
    pub(crate) fn shown_in(self, pixels: UVec2) -> Vec2 {
        pixels.as_vec2() * (self.0 / pixels.as_vec2()).max_element()
    }
}

#[derive(Component, Reflect)]
#[reflect(Component)]
#[require(Visibility)]
pub(super) struct BoardRoot {
    /// Which of the places on the boards' layer it has.
    pub place: usize,
    /// About how many pixels a board unit has.
    pub density: f32,
}

/// A board's root or camera, which goes with its game.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
#[relationship(relationship_target = Parts)]
pub(crate) struct PartOf(pub Entity);

#[derive(Component, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = PartOf, linked_spawn)]
pub(crate) struct Parts(Vec<Entity>);

/// A run condition: a game of this kind has sprites.
pub(crate) fn is_drawn<G: Recorded>(games: Query<(), (With<Session<G>>, With<Drawn>)>) -> bool {
    !games.is_empty()
}

/// Has a game's view make all its sprites anew. To its systems, `Drawn` is then newly added.
pub(crate) fn redraw(mut game: EntityWorldMut) {
    let Some(drawn) = game.take::<Drawn>() else { return };
    game.world_scope(|world| _ = world.entity_mut(drawn.root).despawn_children());
    game.insert(drawn).trigger(|game| DrawBoard { game, board: drawn.root });
}
