//! Our two cameras: one for the board, and one for egui in a host that has none.

use crate::kit::theme::ActiveTheme;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, RenderTarget, ScalingMode};
use bevy::prelude::*;
use bevy::render::render_resource::{BlendState, Extent3d, TextureFormat};
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiManagedTextures, PrimaryEguiContext};

use super::Stage;
use super::loading::art_is_ready;
use crate::kit::play::{MainGame, Recorded, Session};
use crate::kit::wake::Wake;
use crate::kit::{GameSystems, KitSystems};

/// The layer of every board entity. A host's cameras see layer 0, so neither sees the other's.
pub(super) const BOARD_LAYER: RenderLayers = RenderLayers::layer(53);
/// The board is drawn before any host camera can show it, and our egui over them all.
const BOARD_ORDER: isize = -5300;
const UI_ORDER: isize = 5300;

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_board_camera, keep_fallback_ui_camera, aim_board_camera);
    app.add_systems(Update, systems.chain().after(GameSystems::Present))
        .add_systems(Update, draw_main_game.run_if(art_is_ready).in_set(KitSystems::Measure))
        .add_systems(
            Update,
            follow_theme.run_if(resource_changed::<ActiveTheme>).in_set(KitSystems::Measure),
        )
        .add_systems(Last, match_host_msaa);
}

/// The game has sprites. Its view spawns them when this is added.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Drawn;

/// A run condition: a game of this kind has sprites.
pub(crate) fn is_drawn<G: Recorded>(games: Query<(), (With<Session<G>>, With<Drawn>)>) -> bool {
    !games.is_empty()
}

fn draw_main_game(mut commands: Commands, game: Single<Entity, (With<MainGame>, Without<Drawn>)>) {
    commands.entity(*game).insert(Drawn);
}

fn follow_theme(mut commands: Commands, games: Query<Entity, With<Drawn>>) {
    games.iter().for_each(|game| _ = commands.entity(game).queue(redraw));
}

/// Has a game's view make all its sprites anew.
pub(crate) fn redraw(mut game: EntityWorldMut) {
    if game.contains::<Drawn>() {
        game.despawn_children().remove::<Drawn>().insert(Drawn);
    }
}

/// Holds the texture that the board is rendered to.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct BoardCamera(pub Handle<Image>);

/// The egui camera that we add to a host that has none, while a game is open.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct FallbackUiCamera;

#[derive(Component, Reflect)]
#[reflect(Component)]
struct UiCamera;

/// A camera that shows egui and nothing else.
pub(crate) fn ui_camera(camera: Camera) -> impl Bundle {
    (UiCamera, Camera2d, camera, PrimaryEguiContext, RenderLayers::none(), Msaa::Off)
}

/// Bevy gives the 2D cameras of a window one depth texture, and quits if their samples differ.
fn match_host_msaa(
    ours: Single<(&mut Msaa, &RenderTarget), With<UiCamera>>,
    hosts: Query<(&Camera, &Msaa, &RenderTarget), (With<Camera2d>, Without<UiCamera>)>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    let (mut msaa, target) = ours.into_inner();
    let target = target.normalize(Some(*window));
    let host = hosts.iter().find(|it| it.0.is_active && it.2.normalize(Some(*window)) == target);
    msaa.set_if_neq(host.map_or(Msaa::Off, |it| *it.1));
}

fn keep_fallback_ui_camera(
    mut commands: Commands,
    games: Query<(), With<MainGame>>,
    contexts: Query<(Entity, Has<FallbackUiCamera>), With<PrimaryEguiContext>>,
    mut fonts: ResMut<EguiManagedTextures>,
    mut waited: Local<bool>,
    wake: Res<Wake>,
) {
    for (camera, is_fallback) in &contexts {
        if is_fallback && (games.is_empty() || contexts.count() > 1) {
            commands.entity(camera).despawn();
            // bevy_egui would keep the glyphs of a context that has gone.
            fonts.retain(|(context, _), _| *context != camera);
        }
    }
    // A camera that the host spawned in this frame gets its context only in the next.
    let missing = !games.is_empty() && contexts.is_empty();
    if std::mem::replace(&mut *waited, missing) && missing {
        let overlay = Camera {
            order: UI_ORDER,
            clear_color: ClearColorConfig::Custom(Color::NONE),
            output_mode: CameraOutputMode::Write {
                blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                clear_color: ClearColorConfig::None,
            },
            ..default()
        };
        commands.spawn((Name::new("Teahouse interface"), FallbackUiCamera, ui_camera(overlay)));
    }
    if missing {
        wake.soon();
    }
}

/// There is a board camera exactly while a game is open.
fn keep_board_camera(
    mut commands: Commands,
    games: Query<(), With<MainGame>>,
    // bevy_egui adopts the first camera that it sees, so ours waits until it has one.
    contexts: Query<(), With<PrimaryEguiContext>>,
    camera: Option<Single<Entity, With<BoardCamera>>>,
    mut images: ResMut<Assets<Image>>,
) {
    match camera {
        Some(camera) if games.is_empty() => commands.entity(*camera).despawn(),
        None if !games.is_empty() && !contexts.is_empty() => {
            let mut texture = Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None);
            (texture.data, texture.copy_on_resize) = (None, false);
            let texture = images.add(texture);
            let clear_color = ClearColorConfig::Custom(Color::NONE);
            commands.spawn((
                Name::new("Teahouse board"),
                Camera2d,
                Camera { order: BOARD_ORDER, clear_color, ..default() },
                RenderTarget::Image(texture.clone().into()),
                BoardCamera(texture),
                BOARD_LAYER,
                // Edges are smoothed in the pictures, which costs far less.
                Msaa::Off,
            ));
        }
        _ => {}
    }
}

/// Fits the camera and its texture to the board's place on the stage.
fn aim_board_camera(
    camera: Single<(&BoardCamera, &mut Projection)>,
    stage: Res<Stage>,
    mut images: ResMut<Assets<Image>>,
    wake: Res<Wake>,
) {
    let (BoardCamera(texture), mut projection) = camera.into_inner();
    let pixels = stage.board_pixels();
    if let Some(mut image) = images.get_mut(texture).filter(|image| image.size() != pixels) {
        image.resize(Extent3d { width: pixels.x, height: pixels.y, ..default() });
        wake.soon();
    }
    let Vec2 { x: width, y: height } = stage.extent;
    if !matches!(&*projection, Projection::Orthographic(it) if it.area.size() == stage.extent) {
        *projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width, height },
            ..OrthographicProjection::default_2d()
        });
    }
}
