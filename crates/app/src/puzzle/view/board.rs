//! Which board the tiles show.

use bevy::prelude::*;
use teahouse_rules::puzzle::Board;

use crate::kit::play::Finished;
use crate::kit::prelude::*;
use crate::puzzle::advice::Advice;
use crate::puzzle::game::Puzzle;

/// The board that an entity's tiles show.
#[derive(Component, Reflect, Clone, PartialEq)]
#[reflect(opaque, Component)]
pub(crate) struct ShownBoard(pub Board);

pub(super) fn show(
    drawn: On<Add, Drawn>,
    mut commands: Commands,
    games: Query<(&Session<Puzzle>, &Advice)>,
) {
    if let Ok((session, advice)) = games.get(drawn.entity) {
        let shown = ShownBoard(advice.board(session).clone());
        commands.entity(drawn.entity).insert(shown);
    }
}

pub(super) fn follow_game(
    mut games: Query<
        (&Session<Puzzle>, &Advice, &mut ShownBoard),
        Or<(Changed<Session<Puzzle>>, Changed<Advice>)>,
    >,
    mut sounds: MessageWriter<Sound>,
) {
    for (session, advice, mut shown) in &mut games {
        if shown.set_if_neq(ShownBoard(advice.board(session).clone())) {
            sounds.write(Sound("puzzle/slide"));
        }
    }
}

pub(super) fn cheer(
    finished: On<Finished<Puzzle>>,
    drawn: Query<(), With<Drawn>>,
    mut sounds: MessageWriter<Sound>,
) {
    sounds.write_batch(drawn.contains(finished.game).then_some(Sound::WIN));
}
