//! Marks on the board: the selection with its moves and captures, the last move, advice, and the
//! keyboard's cursor.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use teahouse_rules::junqi::{Action, Point};

use super::motion::COMPACT_SCALE;
use super::{Art, depth};
use crate::junqi::computer::Thoughts;
use crate::junqi::game::Junqi;
use crate::junqi::input::Hand;
use crate::junqi::layout::{PIECE, centre};
use crate::junqi::play::targets;
use crate::junqi::review::Review;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, color, line, nine_slice, place, sized};
use crate::kit::ui::theme;

const ADVICE: Color32 = Color32::from_rgb(0x16, 0xA0, 0x74);

/// The parent of the marks, and what they were made from.
#[derive(Component, PartialEq)]
pub(super) struct Marks {
    plies: usize,
    last: Option<Action>,
    selected: Option<Point>,
    cursor: Option<Point>,
    advice: Option<Action>,
    piece: Vec2,
}

pub(super) fn mark(
    mut commands: Commands,
    table: Single<(Entity, &Session<Junqi>, &Hand, &Thoughts, &Review)>,
    old: Option<Single<(Entity, &Marks)>>,
    (art, kit, stage): (Res<Art>, Res<KitArt>, Res<Stage>),
) {
    let (table, game, hand, thoughts, review) = *table;
    let marks = Marks {
        plies: game.len(),
        last: game.last().map(|outcome| outcome.action),
        selected: hand.selected,
        cursor: hand.cursor,
        advice: thoughts.hint.or(review.mistake_at(game.len()).map(|mistake| mistake.better)),
        piece: PIECE * if stage.is_compact() { COMPACT_SCALE } else { 1.0 },
    };
    match old {
        Some(old) if *old.1 == marks => return,
        Some(old) => commands.entity(old.0).despawn(),
        None => {}
    }
    let parent = commands.spawn((place(Vec2::ZERO, 0.0), ChildOf(table))).id();
    let mut pen = Pen { commands: &mut commands, parent, art: &art, kit: &kit, piece: marks.piece };
    if let Some(last) = game.last() {
        pen.action(last.action, &last.route, theme::AMBER, depth::TRAIL);
    }
    if let Some(advice) = marks.advice {
        let ends = if let Action::Move { from, to } = advice { vec![from, to] } else { Vec::new() };
        ends.first().into_iter().for_each(|from| pen.ring(*from, 12.0, ADVICE));
        pen.action(advice, &ends, ADVICE, depth::MARKS);
    }
    if let Some(from) = marks.selected {
        pen.ring(from, 12.0, theme::PINE);
        for (to, attack) in targets(game.view(), from) {
            if attack {
                pen.ring(to, 14.0, theme::CINNABAR);
            } else {
                pen.disc(
                    centre(to),
                    24.0,
                    theme::JADE.lerp_to_gamma(theme::PAPER, 0.4),
                    depth::MARKS,
                );
                pen.disc(centre(to), 15.0, theme::PINE, depth::MARKS + 0.1);
            }
        }
    }
    if let Some(cursor) = marks.cursor {
        pen.ring(cursor, 22.0, theme::INK);
    }
    commands.entity(parent).insert(marks);
}

struct Pen<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    parent: Entity,
    art: &'a Art,
    kit: &'a KitArt,
    piece: Vec2,
}

impl Pen<'_, '_, '_> {
    fn add(&mut self, mark: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((mark, ChildOf(self.parent)))
    }

    fn ring(&mut self, point: Point, margin: f32, colour: Color32) {
        let at = (centre(point) - Vec2::Y * 1.5).extend(depth::MARKS + margin / 100.0);
        self.add(nine_slice(&self.kit.ring, 16.0, self.piece + margin, color(colour), at));
    }

    fn disc(&mut self, at: Vec2, width: f32, colour: Color32, z: f32) {
        self.add((
            Sprite { color: color(colour), ..sized(&self.kit.disc, Vec2::splat(width)) },
            place(at, z),
        ));
    }

    /// A ring round the action's target, and an arrow along its route.
    fn action(&mut self, action: Action, route: &[Point], colour: Color32, z: f32) {
        let (Action::Flip(target) | Action::Move { to: target, .. }) = action else { return };
        self.ring(target, 9.0, colour);
        let mut route: Vec<Vec2> = route.iter().copied().map(centre).collect();
        // Advice starts at the edge of the piece that is to move, whose name must stay readable.
        if let ([start, next, ..], true) = (&mut route[..], z > depth::PIECES) {
            let way = (*next - *start).normalize();
            *start += way * (self.piece / 2.0 / way.abs()).min_element();
        }
        let [.., before, end] = &mut route[..] else { return };
        // The arrow stops at the edge of the piece that stands there.
        let way = (*end - *before).normalize();
        *end -= way * ((self.piece / 2.0 / way.abs()).min_element() + 12.0);
        let head = Transform::from_translation(end.extend(z + 0.1))
            .with_rotation(Quat::from_rotation_z(way.to_angle()));
        let arrow =
            Sprite { color: color(colour), ..sized(&self.art.arrow, Vec2::new(18.0, 22.0)) };
        self.add((arrow, place(Vec2::ZERO, z))).insert(head);
        for leg in route.windows(2) {
            self.add(line(self.kit, [leg[0], leg[1]], 4.0, color(colour), z));
        }
        if z < depth::PIECES {
            self.disc(route[0], 14.0, colour, z + 0.1);
            self.disc(route[0], 7.0, theme::PAPER, z + 0.2);
        }
    }
}
