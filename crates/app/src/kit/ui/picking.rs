//! The main game's part in Bevy's picking: it hides what is behind it from the pointer, and is
//! hidden by what a host shows in front.

use bevy::camera::NormalizedRenderTarget;
use bevy::picking::PickingSystems;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Event, TouchPhase};
use bevy_egui::{EguiInput, EguiPickingOrder, EguiPreUpdateSet, PrimaryEguiContext};

use crate::kit::input::Covered;
use crate::kit::play::MainGame;
use crate::kit::stage::{Stage, drawing_order};

pub(super) fn plugin(app: &mut App) {
    let is_open = any_with_component::<MainGame>.and_then(resource_exists::<HoverMap>);
    let systems = (
        block.in_set(PickingSystems::Backend),
        give_way
            .after(PickingSystems::Hover)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PreUpdate, systems.chain().run_if(is_open));
}

fn block(
    pointers: Query<(&PointerId, &PointerLocation)>,
    (game, window): (Single<Entity, With<MainGame>>, Single<Entity, With<PrimaryWindow>>),
    camera: Single<(Entity, &Camera), With<PrimaryEguiContext>>,
    (stage, egui_order): (Res<Stage>, Res<EguiPickingOrder>),
    mut covered: ResMut<Covered>,
    mut hits: MessageWriter<PointerHits>,
) {
    covered.0.clear();
    // Just behind the host's own egui windows, and on the same side of bevy_ui as they are.
    let order = drawing_order(camera.1) as f32 + egui_order.0 - 0.05;
    for (&pointer, place) in &pointers {
        if let Some(place) = place.location()
            && matches!(&place.target, NormalizedRenderTarget::Window(it) if it.entity() == *window)
            && stage.whole.contains(stage.in_layout(place.position).0)
        {
            let hit = HitData::new(camera.0, 0.0, None, None);
            hits.write(PointerHits::new(pointer, vec![(*game, hit)], order));
            // Until picking says that the hit was the nearest.
            covered.0.push(pointer);
        }
    }
}

fn give_way(
    hovered: Res<HoverMap>,
    game: Single<Entity, With<MainGame>>,
    egui: Single<(Entity, &mut EguiInput), With<PrimaryEguiContext>>,
    mut covered: ResMut<Covered>,
) {
    let (context, mut input) = egui.into_inner();
    covered.0.retain(|pointer| {
        hovered
            .get(pointer)
            .is_some_and(|it| !it.contains_key(&*game) && !it.contains_key(&context))
    });
    if !covered.0.is_empty() {
        input.events.retain(|event| {
            !matches!(
                event,
                Event::PointerButton { pressed: true, .. }
                    | Event::Touch { phase: TouchPhase::Start, .. }
            )
        });
    }
}
