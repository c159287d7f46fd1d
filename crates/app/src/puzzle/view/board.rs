//! Which board the tiles show.

use bevy::prelude::*;
use teahouse_rules::Playable;
use teahouse_rules::puzzle::Board;

use crate::kit::play::Ended;
use crate::kit::prelude::*;
use crate::kit::stage::{BoardSize, place};
use crate::puzzle::advice::Advice;
use crate::puzzle::game::Puzzle;
use crate::puzzle::layout::{Grid, Offset};

/// The board that an entity's tiles show.
#[derive(Component, Reflect, Clone, PartialEq)]
#[reflect(opaque, Component)]
pub(crate) struct ShownBoard(pub Board);

/// That is this game's own, and not a rival's.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct OfGame(pub Entity);

pub(super) fn show(
    draw: On<DrawBoard>,
    mut commands: Commands,
    games: Query<(&Session<Puzzle>, &Advice, &Offset)>,
) {
    let Ok((session, advice, offset)) = games.get(draw.game) else { return };
    let shown = ShownBoard(advice.board(session).clone());
    commands.spawn((shown, OfGame(draw.game), place("Own", offset.0, 0.0), ChildOf(draw.board)));
    commands.entity(draw.game).insert(BoardSize(Grid::new(session.board.size()).extent()));
}

pub(super) fn follow_game(
    games: Query<
        (&Session<Puzzle>, &Advice, &Offset),
        Or<(Changed<Session<Puzzle>>, Changed<Advice>, Changed<Offset>)>,
    >,
    mut boards: Query<(&OfGame, &mut ShownBoard, &mut Transform)>,
    mut sounds: Sounds,
) {
    for (&OfGame(game), mut shown, mut transform) in &mut boards {
        let Ok((session, advice, offset)) = games.get(game) else { continue };
        transform.set_if_neq(Transform::from_translation(offset.0.extend(0.0)));
        if shown.set_if_neq(ShownBoard(advice.board(session).clone())) {
            sounds.play(game, [Sound("puzzle/slide")]);
        }
    }
}

pub(super) fn cheer(ended: On<Add, Ended>, games: Query<&Session<Puzzle>>, mut sounds: Sounds) {
    if games.get(ended.entity).is_ok_and(|game| game.is_over() && !game.has_given_up) {
        sounds.play(ended.entity, [Sound::WIN]);
    }
}
