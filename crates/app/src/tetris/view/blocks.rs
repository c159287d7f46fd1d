//! What each cell of a field shows.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Cell, Player};

use super::art::{Art, GHOST, PATTERNS, colour, sheet_index};
use super::field::{Block, Field, Pattern};
use crate::kit::prelude::*;
use crate::kit::stage::cut;
use crate::tetris::coach::Coach;
use crate::tetris::game::Tetris;
use crate::tetris::layout::CELL;
use crate::tetris::settings::Settings;

/// Works out what each cell shows, when the position or the advice has changed.
pub(super) fn fill(
    games: Query<
        (&Session<Tetris>, &Coach),
        Or<(Changed<Session<Tetris>>, Changed<Coach>, Added<Drawn>)>,
    >,
    fields: Query<&Field>,
    mut blocks: Query<&mut Block>,
) {
    let width = rules::Field::WIDTH;
    for field in &fields {
        let Ok((session, coach)) = games.get(field.game) else { continue };
        let game = session.game_of(field.player);
        // A field that has topped out turns to stone.
        let stone = game.ending() == Some(rules::Ending::ToppedOut);
        let locked = |index: i32| match game.field().cell(index % width, index / width) {
            Cell::Empty => Block::Empty,
            _ if game.hides_stack() => Block::Empty,
            cell => Block::Solid(if stone { Cell::Grey } else { cell }),
        };
        let mut shown: Vec<Block> = (0..field.blocks.len() as i32).map(locked).collect();
        let mut put = |cells: rules::Cells, block| {
            for (x, y) in cells {
                if let Some(place) = shown.get_mut((y * width + x) as usize) {
                    *place = block;
                }
            }
        };
        if let Some(((piece, _), ghost)) = game.active().zip(game.ghost()) {
            put(ghost, Block::Ghost(piece));
        }
        let targets = game.targets();
        let advice = coach.advice().iter().chain(&targets).filter(|_| field.player == Player::One);
        for (index, &(piece, cells)) in advice.enumerate() {
            put(cells, Block::Advised { piece, now: index == 0 });
        }
        if let Some((piece, cells)) = game.active() {
            put(cells, Block::Solid(Cell::Piece(piece)));
        }
        for (entity, new) in field.blocks.iter().zip(shown) {
            if let Ok(mut block) = blocks.get_mut(*entity) {
                block.set_if_neq(new);
            }
        }
    }
}

pub(super) fn update_sprites(
    mut blocks: Query<(Ref<Block>, &Children, &mut Sprite, &mut Visibility)>,
    mut patterns: Query<(&mut Sprite, &mut Visibility), (With<Pattern>, Without<Block>)>,
    (art, settings): (Res<Art>, Res<Settings>),
) {
    let all = settings.is_changed();
    let visible = |shown| if shown { Visibility::Inherited } else { Visibility::Hidden };
    for (block, children, mut sprite, mut visibility) in
        blocks.iter_mut().filter(|it| all || it.0.is_changed())
    {
        let (index, color) = match *block {
            Block::Empty => (None, Color::WHITE),
            Block::Solid(cell) => (sheet_index(cell), Color::WHITE),
            Block::Ghost(piece) => (Some(GHOST), colour(piece)),
            Block::Advised { piece, now } => (
                sheet_index(Cell::Piece(piece)),
                Color::WHITE.with_alpha(if now { 0.35 } else { 0.07 }),
            ),
        };
        *visibility = visible(index.is_some());
        *sprite = Sprite { color, ..cut(&art.blocks, index.unwrap_or(0), CELL) };
        if let Ok((mut sprite, mut visibility)) = patterns.get_mut(children[0]) {
            let pattern = index.filter(|index| settings.patterns && *index < PATTERNS);
            *visibility = visible(pattern.is_some());
            *sprite = cut(&art.patterns, pattern.unwrap_or(0), CELL);
        }
    }
}
