//! The camera that shows our panels in a host that has no egui, and the mark of all our cameras.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, RenderTarget};
use bevy::prelude::*;
use bevy::render::camera::{ExtractedCamera, sort_cameras};
use bevy::render::render_resource::BlendState;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiManagedTextures, PrimaryEguiContext};

use crate::kit::GameSystems;
use crate::kit::play::MainGame;
use crate::kit::wake::Wake;

/// bevy_ui puts a host's nodes on the window's camera of the highest order. So ours has the lowest
/// in the host's world, and gets [`GameCamera::ORDER`] only in the renderer's.
const ORDER_IN_HOST: isize = isize::MIN;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_fallback_ui_camera.after(GameSystems::Present))
        .add_systems(Last, match_host_msaa);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let raise = raise_fallback_camera.before(sort_cameras);
        renderer.add_systems(Render, raise.in_set(RenderSystems::CreateViews));
    }
}

/// Marks every camera that a game adds. A host that queries for its own camera with `Single`
/// filters by `Without<GameCamera>`, or by a marker of its own.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(Component)]
#[non_exhaustive]
pub struct GameCamera;

impl GameCamera {
    /// A host's camera of a higher order than this draws over the main game, and what it shows
    /// takes the pointer first.
    pub const ORDER: isize = 5300;
}

/// The place of the camera that shows the main game among the host's.
pub(crate) fn drawing_order(camera: &Camera) -> isize {
    if camera.order == ORDER_IN_HOST { GameCamera::ORDER } else { camera.order }
}

fn raise_fallback_camera(mut cameras: Query<&mut ExtractedCamera>) {
    for mut camera in cameras.iter_mut().filter(|it| it.order == ORDER_IN_HOST) {
        camera.order = GameCamera::ORDER;
    }
}

/// The egui camera that we add to a host that has none, while a game is open.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct FallbackUiCamera;

#[derive(Component, Reflect)]
#[reflect(Component)]
struct UiCamera;

/// A camera that shows egui and nothing else.
pub(crate) fn ui_camera(camera: Camera) -> impl Bundle {
    (UiCamera, GameCamera, Camera2d, camera, PrimaryEguiContext, RenderLayers::none(), Msaa::Off)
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
            order: ORDER_IN_HOST,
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
