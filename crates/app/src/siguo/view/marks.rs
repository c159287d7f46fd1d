//! Marks on the board: the selection and where it can go, the last move, advice, the flags that are
//! shown, and the keyboard's cursor.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use teahouse_rules::siguo::{Action, Kind};

use crate::army::{MarkSpawner, SharedArt};
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, place};
use crate::siguo::computer::BotJobs;
use crate::siguo::game::Siguo;
use crate::siguo::grid::{Grid, PIECE};
use crate::siguo::intent::{Draft, PlayerInput};
use crate::siguo::play::swapped;
use crate::siguo::sight::{Face, Sight};

const TRAIL: Color32 = Color32::from_rgb(0xC9, 0x7C, 0x10);

/// The parent of the marks.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Marks;

type WhatIsMarked = Or<(Changed<Sight>, Changed<PlayerInput>, Changed<BotJobs>, Added<Drawn>)>;

pub(super) fn spawn_marks(
    mut commands: Commands,
    games: Query<
        (Entity, &Drawn, &Session<Siguo>, &Sight, &PlayerInput, &Draft, &BotJobs, &Grid),
        WhatIsMarked,
    >,
    old: Query<(Entity, &ChildOf), With<Marks>>,
    (art, kit, themes): (Res<SharedArt>, Res<KitArt>, Themes),
) {
    for (entity, &Drawn { root }, game, sight, input, draft, bot_jobs, &grid) in &games {
        for (marks, _) in old.iter().filter(|(_, parent)| parent.parent() == root) {
            commands.entity(marks).despawn();
        }
        let (theme, view) = (themes.of(entity), &sight.view);
        let parent = commands.spawn((Marks, place("Marks", Vec2::ZERO, 0.0), ChildOf(root))).id();
        let (commands, piece) = (&mut commands, PIECE);
        let mut spawner = MarkSpawner { commands, parent, art: &art, kit: &kit, theme, piece };
        spawner.trail(grid.path(view.last_route()), TRAIL);
        for piece in &sight.pieces {
            let Some(at) = piece.point.map(|point| grid.centre(point)) else { continue };
            if piece.face == Face::Up(Kind::Flag) && view.is_flag_shown(piece.seat) {
                spawner.ring(at, 10.0, theme.paper.red);
            }
            if input.inspected == Some(piece.origin) {
                spawner.ring(at, 12.0, theme.paper.text);
            }
        }
        if let Some(advice @ Action::Move { .. }) = bot_jobs.hint.or(game.lesson_move()) {
            spawner.advice(grid.path(&game.route(advice)));
        }
        if let Some((from, own)) =
            input.dragged.map(|it| it.0).or(input.selected).and_then(|it| Some((it, sight.at(it)?)))
        {
            spawner.ring(grid.centre(from), 12.0, TRAIL);
            match draft.0 {
                Some(layout) => {
                    let others = grid.board.points().iter().filter(|to| **to != from);
                    for &to in
                        others.filter(|to| swapped(layout, view, own.seat, [from, **to]).is_ok())
                    {
                        spawner.ring(grid.centre(to), 6.0, theme.board.advice);
                    }
                }
                None if Some(own.seat) == game.mover() => {
                    for to in view.targets(from) {
                        spawner.target(grid.centre(to), view.at(to).is_some());
                    }
                }
                None => {}
            }
        }
        if let Some(cursor) = input.cursor {
            spawner.ring(grid.centre(cursor), 18.0, theme.paper.text);
        }
    }
}
