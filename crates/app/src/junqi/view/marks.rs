//! Marks on the board: the selection with its moves and captures, the last move, advice, and the
//! keyboard's cursor.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use teahouse_rules::junqi::{Action, Point};

use super::art::{Art, depth};
use crate::junqi::computer::BotJobs;
use crate::junqi::game::Junqi;
use crate::junqi::intent::PlayerInput;
use crate::junqi::layout::{Grid, PIECE};
use crate::junqi::play::targets;
use crate::junqi::review::Review;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, color, line, nine_slice, place, sized};

/// The parent of the marks.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Marks;

type WhatIsMarked = Or<(
    Changed<Session<Junqi>>,
    Changed<PlayerInput>,
    Changed<BotJobs>,
    Changed<Review>,
    Added<Drawn>,
)>;

pub(super) fn spawn_marks(
    mut commands: Commands,
    games: Query<
        (Entity, &Drawn, &Session<Junqi>, &PlayerInput, &BotJobs, &Review, &Grid),
        WhatIsMarked,
    >,
    old: Query<(Entity, &ChildOf), With<Marks>>,
    (art, kit, themes): (Res<Art>, Res<KitArt>, Themes),
) {
    for (entity, &Drawn { root }, game, input, bot_jobs, review, &grid) in &games {
        for (marks, _) in old.iter().filter(|(_, parent)| parent.parent() == root) {
            commands.entity(marks).despawn();
        }
        let theme = themes.of(entity);
        let parent = commands.spawn((Marks, place("Marks", Vec2::ZERO, 0.0), ChildOf(root))).id();
        let mut spawner = MarkSpawner {
            commands: &mut commands,
            parent,
            art: &art,
            kit: &kit,
            grid,
            paper: theme.paper.fill,
            piece: PIECE * grid.piece_scale,
        };
        if let Some(last) = game.last() {
            spawner.action(last.action, &last.route, theme.paper.gold, depth::TRAIL);
        }
        if let Some(advice) =
            bot_jobs.hint.or(review.mistake_at(game.len()).map(|mistake| mistake.better))
        {
            let ends =
                if let Action::Move { from, to } = advice { vec![from, to] } else { Vec::new() };
            ends.first().into_iter().for_each(|from| spawner.ring(*from, 12.0, theme.board.advice));
            spawner.action(advice, &ends, theme.board.advice, depth::MARKS);
        }
        if let Some(from) = input.selected {
            spawner.ring(from, 12.0, theme.paper.accent);
            for (to, attack) in targets(game.view(), from) {
                if attack {
                    spawner.ring(to, 14.0, theme.paper.red);
                } else {
                    spawner.disc(
                        grid.centre(to),
                        24.0,
                        theme.dark.accent.lerp_to_gamma(theme.paper.fill, 0.4),
                        depth::MARKS,
                    );
                    spawner.disc(grid.centre(to), 15.0, theme.paper.accent, depth::MARKS + 0.1);
                }
            }
        }
        if let Some(cursor) = input.cursor {
            spawner.ring(cursor, 22.0, theme.paper.text);
        }
    }
}

struct MarkSpawner<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    parent: Entity,
    art: &'a Art,
    kit: &'a KitArt,
    grid: Grid,
    paper: Color32,
    piece: Vec2,
}

impl MarkSpawner<'_, '_, '_> {
    fn add(&mut self, mark: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((mark, ChildOf(self.parent)))
    }

    fn ring(&mut self, point: Point, margin: f32, colour: Color32) {
        let at = (self.grid.centre(point) - Vec2::Y * 1.5).extend(depth::MARKS + margin / 100.0);
        self.add(nine_slice("Ring", &self.kit.ring, 16.0, self.piece + margin, color(colour), at));
    }

    fn disc(&mut self, at: Vec2, width: f32, colour: Color32, z: f32) {
        self.add((
            Sprite { color: color(colour), ..sized(&self.kit.disc, Vec2::splat(width)) },
            place("Disc", at, z),
        ));
    }

    /// A ring round the action's target, and an arrow along its route.
    fn action(&mut self, action: Action, route: &[Point], colour: Color32, z: f32) {
        let (Action::Flip(target) | Action::Move { to: target, .. }) = action else { return };
        self.ring(target, 9.0, colour);
        let mut route: Vec<Vec2> = route.iter().map(|point| self.grid.centre(*point)).collect();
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
        self.add((arrow, place("Arrow", Vec2::ZERO, z))).insert(head);
        for leg in route.windows(2) {
            self.add(line(self.kit, [leg[0], leg[1]], 4.0, color(colour), z));
        }
        if z < depth::PIECES {
            self.disc(route[0], 14.0, colour, z + 0.1);
            self.disc(route[0], 7.0, self.paper, z + 0.2);
        }
    }
}
