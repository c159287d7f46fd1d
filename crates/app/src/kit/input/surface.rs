//! Clicks and touches on a bare board, which come through Bevy's picking.

use bevy::ecs::system::SystemParam;
use bevy::mesh::VertexAttributeValues;
use bevy::picking::backend::HitData;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::pointer::{BoardPointer, PointerPhase};
use crate::kit::KitSystems;
use crate::kit::play::Paused;
use crate::kit::stage::{BoardImage, BoardSize};

pub(super) fn plugin(app: &mut App) {
    let is_used = any_with_component::<BoardImage>.and_then(resource_exists::<HoverMap>);
    if crate::kit::draws(app) {
        app.add_systems(Update, read_pointers.run_if(is_used).in_set(KitSystems::Devices));
    }
}

/// Marks a mesh, a sprite or a UI node that shows this game's [`BoardImage`], so that clicks and
/// touches on it play the game.
///
/// A mesh needs UVs and Bevy's `MeshPickingPlugin`. On a UI node the image must fill the node.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(Component)]
#[require(Pickable)]
pub struct BoardSurface(#[entities] pub Entity);

#[derive(SystemParam)]
struct Surfaces<'w, 's> {
    hovered: Res<'w, HoverMap>,
    surfaces: Query<'w, 's, (&'static BoardSurface, Option<&'static GlobalTransform>)>,
    sprites: Query<'w, 's, (&'static Sprite, &'static Anchor)>,
    shapes: Query<'w, 's, AnyOf<(&'static Mesh3d, &'static Mesh2d)>>,
    games: Query<'w, 's, (&'static BoardImage, &'static BoardSize), Without<Paused>>,
    images: Res<'w, Assets<Image>>,
    atlases: Res<'w, Assets<TextureAtlasLayout>>,
    meshes: Res<'w, Assets<Mesh>>,
}

impl Surfaces<'_, '_> {
    /// The game that a pointer is on, and the point of its board.
    fn under(&self, pointer: PointerId) -> Option<(Entity, Vec2)> {
        self.hovered.get(&pointer)?.iter().find_map(|(&surface, hit)| {
            let (&BoardSurface(game), place) = self.surfaces.get(surface).ok()?;
            let (image, size) = self.games.get(game).ok()?;
            let pixels = self.images.get(&image.image())?.size();
            let uv = self.uv(surface, place, hit, pixels.as_vec2())?;
            Some((game, (uv - 0.5) * size.shown_in(pixels) * Vec2::new(1.0, -1.0)))
        })
    }

    /// Where a hit is in the image, from 0 at its top left to 1 at its bottom right.
    fn uv(
        &self,
        surface: Entity,
        place: Option<&GlobalTransform>,
        hit: &HitData,
        pixels: Vec2,
    ) -> Option<Vec2> {
        let local = || Some(place?.affine().inverse().transform_point3(hit.position?));
        if let Ok((sprite, anchor)) = self.sprites.get(surface) {
            let (at, Self { images, atlases, .. }) = (local()?.truncate(), self);
            Some(sprite.compute_pixel_space_point(at, *anchor, images, atlases).ok()? / pixels)
        } else if let Ok((solid, flat)) = self.shapes.get(surface) {
            uv_on_mesh(self.meshes.get(solid.map(|it| &it.0).or(flat.map(|it| &it.0))?)?, local()?)
        } else {
            // bevy_ui gives a hit from -0.5 to 0.5 across its node.
            Some(hit.position?.truncate() + 0.5)
        }
    }
}

/// The UV at the point of a mesh that is nearest to `point`. Bevy's hits do not carry it.
fn uv_on_mesh(mesh: &Mesh, point: Vec3) -> Option<Vec2> {
    let places = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).ok()?.as_float3()?;
    let VertexAttributeValues::Float32x2(uvs) = mesh.try_attribute(Mesh::ATTRIBUTE_UV_0).ok()?
    else {
        return None;
    };
    let corners: Vec<usize> = match mesh.try_indices_option().ok()? {
        Some(indices) => indices.iter().collect(),
        None => (0..places.len()).collect(),
    };
    let on_triangle = |triangle: &[usize; 3]| {
        let [a, b, c] = triangle.map(|it| places.get(it).copied().map(Vec3::from));
        let (a, b, c) = (a?, b?, c?);
        let normal = (b - a).cross(c - a);
        let area = |from: Vec3, to: Vec3| (from - point).cross(to - point).dot(normal).max(0.0);
        let weights = Vec3::new(area(b, c), area(c, a), area(a, b));
        let weights = weights / weights.element_sum();
        let miss = (a * weights.x + b * weights.y + c * weights.z).distance(point);
        let [a, b, c] = triangle.map(|it| uvs.get(it).copied().map(Vec2::from));
        miss.is_finite().then_some((miss, a? * weights.x + b? * weights.y + c? * weights.z))
    };
    let all = corners.as_chunks().0.iter().filter_map(on_triangle);
    Some(all.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// Each pointer's latest event, while it is on a board or holds one.
#[derive(Default)]
struct Contacts(HashMap<PointerId, BoardPointer>);

fn is_down(pointer: &BoardPointer) -> bool {
    matches!(pointer.phase, PointerPhase::Press | PointerPhase::Drag)
}

impl Contacts {
    fn moved(&mut self, id: PointerId, under: Option<(Entity, Vec2)>, commands: &mut Commands) {
        let (last, finger) = (self.0.get(&id).copied(), id.get_touch_id());
        match (last, under) {
            // Off its board, a drag stays where it last was.
            (Some(last), _) if is_down(&last) => {
                if let Some((_, at)) = under.filter(|it| it.0 == last.game && it.1 != last.at) {
                    self.send(id, BoardPointer { phase: PointerPhase::Drag, at, ..last }, commands);
                }
            }
            _ if last.map(|it| (it.game, it.at)) == under => {}
            _ => {
                if last.map(|it| it.game) != under.map(|it| it.0) {
                    self.end(id, PointerPhase::Leave, commands);
                }
                let Some((game, at)) = under else { return };
                let phase = PointerPhase::Hover;
                let hover = BoardPointer { game, phase, at, from: at, finger, is_extra: false };
                self.send(id, hover, commands);
            }
        }
    }

    fn press(&mut self, id: PointerId, commands: &mut Commands) {
        let Some(&last) = self.0.get(&id) else { return };
        let is_extra = self.0.values().any(|it| it.game == last.game && is_down(it));
        let press = BoardPointer { phase: PointerPhase::Press, from: last.at, is_extra, ..last };
        self.send(id, press, commands);
    }

    fn end(&mut self, id: PointerId, phase: PointerPhase, commands: &mut Commands) {
        if let Some(last) = self.0.remove(&id) {
            let phase = if is_down(&last) { phase } else { PointerPhase::Leave };
            commands.trigger(BoardPointer { phase, ..last });
        }
    }

    fn send(&mut self, id: PointerId, pointer: BoardPointer, commands: &mut Commands) {
        self.0.insert(id, pointer);
        commands.trigger(pointer);
    }
}

/// Picking knows where a pointer is once in a frame, at its end. So a release that came before the
/// frame's first move counts where the pointer was.
fn read_pointers(
    mut inputs: MessageReader<PointerInput>,
    surfaces: Surfaces,
    mut contacts: Local<Contacts>,
    mut commands: Commands,
) {
    contacts.0.retain(|_, last| {
        let is_in_play = surfaces.games.contains(last.game);
        if !is_in_play {
            commands.trigger(BoardPointer { phase: PointerPhase::Leave, ..*last });
        }
        is_in_play
    });
    for &PointerInput { pointer_id: id, action, .. } in inputs.read() {
        match action {
            PointerAction::Move { .. } => contacts.moved(id, surfaces.under(id), &mut commands),
            PointerAction::Press(PointerButton::Primary) => {
                // A finger has not moved yet, and the surface may have moved under the mouse.
                contacts.moved(id, surfaces.under(id), &mut commands);
                contacts.press(id, &mut commands);
            }
            PointerAction::Release(PointerButton::Primary) => {
                contacts.end(id, PointerPhase::Release, &mut commands);
            }
            PointerAction::Cancel => contacts.end(id, PointerPhase::Leave, &mut commands),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_on_any_mesh_has_the_uv_of_the_vertices_round_it() {
        for mesh in [Mesh::from(Rectangle::new(3.0, 2.0)), Plane3d::default().into()] {
            let places = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
            let Some(VertexAttributeValues::Float32x2(uvs)) = mesh.attribute(Mesh::ATTRIBUTE_UV_0)
            else {
                panic!("no UVs");
            };
            for (place, uv) in places.iter().zip(uvs) {
                let found = uv_on_mesh(&mesh, Vec3::from(*place) * 0.5).unwrap();
                assert!(found.distance(Vec2::from(*uv).midpoint(Vec2::splat(0.5))) < 1e-5);
            }
        }
    }
}
