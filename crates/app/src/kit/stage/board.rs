//! Gives each game that is to be seen a board: a root for its sprites, and a camera on that.

use bevy::camera::visibility::{RenderLayers, VisibilitySystems};
use bevy::camera::{RenderTarget, ScalingMode};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureFormat};
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext};

use super::Stage;
use super::camera::GameCamera;
use super::drawn::{BoardImage, BoardRoot, BoardSize, Drawn, PartOf, redraw};
use super::loading::art_is_ready;
use super::sprite::BOARD_LAYER;
use crate::kit::active_theme::ActiveTheme;
use crate::kit::play::{MainGame, Seats};
use crate::kit::theme::Theme;
use crate::kit::wake::Wake;
use crate::kit::{GameSystems, KitSystems};

/// The boards share one layer, so they lie this far apart on it, in rows.
const APART: f32 = 4096.0;
const IN_A_ROW: usize = 16;

pub(super) fn plugin(app: &mut App) {
    let boards = (follow_themes, add_boards.run_if(art_is_ready)).chain();
    let adopt = adopt_sprites.run_if(any_with_component::<Drawn>);
    app.add_systems(Update, boards.in_set(KitSystems::Measure))
        .add_systems(Update, (add_cameras, aim_cameras).chain().in_set(Aiming))
        .configure_sets(Update, Aiming.after(GameSystems::Present))
        .add_systems(PostUpdate, adopt.before(VisibilitySystems::CheckVisibility))
        .add_observer(redraw_new_start)
        .add_observer(remove_board);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Aiming;

/// Holds the texture that a board is rendered to.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct BoardCamera(pub Handle<Image>);

fn add_boards(
    mut commands: Commands,
    games: Query<
        (Entity, Has<MainGame>),
        (Or<(With<MainGame>, (With<BoardImage>, With<Seats>))>, Without<Drawn>),
    >,
    roots: Query<&BoardRoot>,
) {
    // The first place is the main game's.
    let mut free = (1..).filter(|place| roots.iter().all(|root| root.place != *place));
    for (game, is_main) in &games {
        let place = if is_main { 0 } else { free.next().unwrap_or_default() };
        let at = Vec2::new((place % IN_A_ROW) as f32, (place / IN_A_ROW) as f32) * APART;
        let root = (Name::new("Teahouse board"), BoardRoot { place, density: 1.0 }, PartOf(game));
        let root = commands.spawn((root, Transform::from_translation(at.extend(0.0)))).id();
        commands.entity(game).insert(Drawn { root }).queue(redraw);
    }
}

/// Taking the image away, or giving another, takes the board with it.
fn remove_board(
    removed: On<Discard, BoardImage>,
    mut commands: Commands,
    parts: Query<(Entity, &PartOf)>,
) {
    for (part, _) in parts.iter().filter(|(_, of)| of.0 == removed.entity) {
        commands.entity(part).try_despawn();
    }
    commands.entity(removed.entity).try_remove::<Drawn>();
}

fn redraw_new_start(begun: On<Insert, Seats>, mut commands: Commands) {
    commands.entity(begun.entity).queue_silenced(redraw);
}

fn follow_themes(
    mut commands: Commands,
    games: Query<(Entity, Option<Ref<Theme>>), With<Drawn>>,
    mut removed: RemovedComponents<Theme>,
    active: Res<ActiveTheme>,
) {
    let all = active.is_changed() | (removed.read().count() > 0);
    for (game, own) in &games {
        if all || own.is_some_and(|own| own.is_changed()) {
            commands.entity(game).queue(redraw);
        }
    }
}

fn add_cameras(
    mut commands: Commands,
    roots: Query<(&PartOf, &Transform), With<BoardRoot>>,
    (cameras, hosts): (Query<&PartOf, With<BoardCamera>>, Query<&BoardImage>),
    (egui, contexts): (Res<EguiGlobalSettings>, Query<(), With<PrimaryEguiContext>>),
    mut images: ResMut<Assets<Image>>,
) {
    // bevy_egui may adopt the first camera that it sees, so ours wait until it has one.
    if egui.auto_create_primary_context && contexts.is_empty() {
        return;
    }
    for (&PartOf(game), at) in &roots {
        if cameras.iter().any(|camera| camera.0 == game) {
            continue;
        }
        let texture = hosts.get(game).map(BoardImage::image).unwrap_or_else(|_| {
            let mut texture = Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None);
            (texture.data, texture.copy_on_resize) = (None, false);
            images.add(texture)
        });
        let clear_color = ClearColorConfig::Custom(Color::NONE);
        commands.spawn((
            (Name::new("Teahouse board camera"), GameCamera, PartOf(game), *at),
            Camera2d,
            // Before any camera of the host's can show the texture.
            Camera { order: -GameCamera::ORDER, clear_color, ..default() },
            RenderTarget::Image(texture.clone().into()),
            BoardCamera(texture),
            BOARD_LAYER,
            // Edges are smoothed in the pictures, which costs far less.
            Msaa::Off,
        ));
    }
}

/// Fits a bare board into its image, and the main game's texture to its place on the stage.
fn aim_cameras(
    mut cameras: Query<(&PartOf, &BoardCamera, &mut Projection, &mut Transform)>,
    (games, mut roots): (Query<(&Drawn, &BoardSize, Has<MainGame>)>, Query<&mut BoardRoot>),
    (stage, wake): (Res<Stage>, Res<Wake>),
    mut images: ResMut<Assets<Image>>,
) {
    for (game, BoardCamera(texture), mut projection, mut transform) in &mut cameras {
        let Ok((drawn, size, is_main)) = games.get(game.0) else { continue };
        let Some(mut image) = images.get_mut(texture) else { continue };
        let pixels = if is_main { stage.board_pixels() } else { image.size() };
        if image.size() != pixels {
            image.resize(Extent3d { width: pixels.x, height: pixels.y, ..default() });
            wake.soon();
        }
        let shown = if is_main { stage.extent } else { size.shown_in(pixels) };
        let (width, height) = shown.into();
        if !matches!(&*projection, Projection::Orthographic(it) if it.area.size() == shown) {
            *projection = Projection::Orthographic(OrthographicProjection {
                scaling_mode: ScalingMode::Fixed { width, height },
                ..OrthographicProjection::default_2d()
            });
        }
        if is_main {
            // The main game's board is at the origin.
            transform.set_if_neq(Transform::from_translation(stage.centre.extend(0.0)));
        }
        if let Ok(root) = roots.get_mut(drawn.root) {
            // In half octaves, so that resizing rarely redraws the labels.
            let density = 2f32.powf(((pixels.x as f32 / width).log2() * 2.0).ceil() / 2.0);
            root.map_unchanged(|it| &mut it.density).set_if_neq(density);
        }
    }
}

/// Puts whatever a game from another crate spawns on its board on the boards' layer.
fn adopt_sprites(
    mut commands: Commands,
    new: Query<Entity, (Added<ChildOf>, Without<RenderLayers>)>,
    family: Query<&ChildOf>,
    roots: Query<(), With<BoardRoot>>,
) {
    for entity in new.iter().filter(|it| roots.contains(family.root_ancestor(*it))) {
        commands.entity(entity).insert(BOARD_LAYER);
    }
}
