//! Rings, dots and arrows on a board.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::art::{SharedArt, depth};
use crate::kit::stage::{KitArt, color, line, nine_slice, place, sized};
use crate::kit::theme::Theme;

pub(crate) struct MarkSpawner<'a, 'w, 's> {
    pub commands: &'a mut Commands<'w, 's>,
    pub parent: Entity,
    pub art: &'a SharedArt,
    pub kit: &'a KitArt,
    pub theme: &'a Theme,
    /// The size of a piece.
    pub piece: Vec2,
}

impl MarkSpawner<'_, '_, '_> {
    /// A ring that is `margin` larger than a piece.
    pub(crate) fn ring(&mut self, at: Vec2, margin: f32, colour: Color32) {
        let at = (at - Vec2::Y * 1.5).extend(depth::MARKS + margin / 100.0);
        self.add(nine_slice("Ring", &self.kit.ring, 16.0, self.piece + margin, color(colour), at));
    }

    /// A place that the selected piece can move to, or attack.
    pub(crate) fn target(&mut self, at: Vec2, is_attack: bool) {
        let (paper, jade) = (self.theme.paper, self.theme.dark.accent);
        if is_attack {
            return self.ring(at, 14.0, paper.red);
        }
        self.disc(at, 24.0, jade.lerp_to_gamma(paper.fill, 0.4), depth::MARKS);
        self.disc(at, 15.0, paper.accent, depth::MARKS + 0.1);
    }

    /// The way that the last move went, under the pieces. A flip is a route of one point.
    pub(crate) fn trail(&mut self, route: Vec<Vec2>, colour: Color32) {
        if let [start, _, ..] = route[..] {
            self.disc(start, 14.0, colour, depth::TRAIL + 0.1);
            self.disc(start, 7.0, self.theme.paper.fill, depth::TRAIL + 0.2);
        }
        self.arrow(route, colour, depth::TRAIL);
    }

    /// A move to make, over the pieces.
    pub(crate) fn advice(&mut self, mut route: Vec<Vec2>) {
        let colour = self.theme.board.advice;
        // It starts at the edge of the piece that is to move, whose name must stay readable.
        if let [start, next, ..] = &mut route[..] {
            self.ring(*start, 12.0, colour);
            let way = (*next - *start).normalize();
            *start += way * self.to_edge(way);
        }
        self.arrow(route, colour, depth::MARKS);
    }

    /// A ring round the route's end, and an arrow that stops short of the piece there.
    fn arrow(&mut self, mut route: Vec<Vec2>, colour: Color32, z: f32) {
        let Some(&target) = route.last() else { return };
        self.ring(target, 9.0, colour);
        let is_on_target = |at: Vec2| (at - target).abs().cmplt(self.piece / 2.0 + 12.0).all();
        // The short legs of a curve may end under the piece.
        while route.len() > 2 && is_on_target(route[route.len() - 2]) {
            route.remove(route.len() - 2);
        }
        let [.., before, end] = &mut route[..] else { return };
        let way = (*end - *before).normalize();
        *end -= way * (self.to_edge(way) + 12.0).min(before.distance(*end) - 1.0);
        let head = Transform::from_translation(end.extend(z + 0.1))
            .with_rotation(Quat::from_rotation_z(way.to_angle()));
        let arrow =
            Sprite { color: color(colour), ..sized(&self.art.arrow, Vec2::new(18.0, 22.0)) };
        self.add((arrow, place("Arrow", Vec2::ZERO, z))).insert(head);
        for leg in route.windows(2) {
            self.add(line(self.kit, [leg[0], leg[1]], 4.0, color(colour), z));
        }
    }

    /// How far it is from a piece's middle to its edge, in this direction.
    fn to_edge(&self, way: Vec2) -> f32 {
        (self.piece / 2.0 / way.abs()).min_element()
    }

    fn disc(&mut self, at: Vec2, width: f32, colour: Color32, z: f32) {
        let disc = Sprite { color: color(colour), ..sized(&self.kit.disc, Vec2::splat(width)) };
        self.add((disc, place("Disc", at, z)));
    }

    fn add(&mut self, mark: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((mark, ChildOf(self.parent)))
    }
}
