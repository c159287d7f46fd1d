//! Marks on the board: the selection with its moves and captures, the last move, advice, and the
//! keyboard's cursor.

use bevy::prelude::*;
use teahouse_rules::junqi::{Action, Point};

use crate::army::{MarkSpawner, SharedArt};
use crate::junqi::computer::BotJobs;
use crate::junqi::game::Junqi;
use crate::junqi::intent::PlayerInput;
use crate::junqi::layout::{Grid, PIECE};
use crate::junqi::play::targets;
use crate::junqi::review::Review;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, place};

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
    (art, kit, themes): (Res<SharedArt>, Res<KitArt>, Themes),
) {
    for (entity, &Drawn { root }, game, input, bot_jobs, review, &grid) in &games {
        for (marks, _) in old.iter().filter(|(_, parent)| parent.parent() == root) {
            commands.entity(marks).despawn();
        }
        let theme = themes.of(entity);
        let parent = commands.spawn((Marks, place("Marks", Vec2::ZERO, 0.0), ChildOf(root))).id();
        let (commands, piece) = (&mut commands, PIECE * grid.piece_scale);
        let mut spawner = MarkSpawner { commands, parent, art: &art, kit: &kit, theme, piece };
        let centres = |route: &[Point]| route.iter().map(|it| grid.centre(*it)).collect();
        let ends = |action| match action {
            Action::Flip(point) => centres(&[point]),
            Action::Move { from, to } => centres(&[from, to]),
            _ => Vec::new(),
        };
        if let Some(last) = game.last() {
            let route =
                if last.route.is_empty() { ends(last.action) } else { centres(&last.route) };
            spawner.trail(route, theme.paper.gold);
        }
        let better = review.mistake_at(game.len()).map(|mistake| mistake.better);
        if let Some(advice) = bot_jobs.hint.or(better).or(game.lesson_move()) {
            let route = game.view().clone().apply(advice, None).map(|it| centres(&it.route));
            spawner.advice(route.unwrap_or_else(|_| ends(advice)));
        }
        if let Some(from) = input.selected {
            spawner.ring(grid.centre(from), 12.0, theme.paper.accent);
            for (to, is_attack) in targets(game.view(), from) {
                spawner.target(grid.centre(to), is_attack);
            }
        }
        if let Some(cursor) = input.cursor {
            spawner.ring(grid.centre(cursor), 22.0, theme.paper.text);
        }
    }
}
