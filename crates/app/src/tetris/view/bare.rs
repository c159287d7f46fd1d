//! What a bare board shows in place of the panels: hold, next, the score and the countdown.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Cell, Ending, Player};

use super::art::{Art, sheet_index};
use crate::kit::prelude::*;
use crate::kit::stage::{BoardSize, KitArt, Label, color, cut, place, plate};
use crate::kit::theme::Face;
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, FieldPlaces, Grid, HEADROOM};

/// In board units.
const WING: f32 = 112.0;
const GAP: f32 = 8.0;
const SMALL_CELL: f32 = 22.0;
const PIECE_ROOM: f32 = 68.0;
const PREVIEWS: usize = 5;

/// The field that something beside it is about.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(opaque, Component)]
pub(super) struct About(Entity, Player);

/// The parent of one piece's four blocks.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub(super) enum PieceBox {
    Hold,
    Next(usize),
}

#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub(super) enum Words {
    Score,
    Lines,
    /// Across the field. Its parent is the strip behind it.
    Banner,
}

pub(super) fn spawn_wings(
    draw: On<DrawBoard>,
    mut commands: Commands,
    games: Query<&Session<Tetris>, Without<MainGame>>,
    (kit, themes): (Res<KitArt>, Themes),
) {
    let Ok(game) = games.get(draw.game) else { return };
    let (grid, colours, count) = (Grid::of(game), themes.of(draw.game).dark, game.players().len());
    let (outside, width) = (grid.outside(), grid.outside().x + 2.0 * (WING + 2.0 * GAP));
    let middles =
        [0.0, 1.0].map(|it| Vec2::new((it - (count - 1) as f32 / 2.0) * width, -HEADROOM / 2.0));
    commands.entity(draw.game).insert((
        BoardSize(Vec2::new(width * count as f32, outside.y + HEADROOM)),
        FieldPlaces(middles.map(|it| Transform::from_translation(it.extend(0.0)))),
    ));
    for &player in game.players() {
        let (about, middle) = (About(draw.game, player), middles[player as usize]);
        let wings = commands.spawn((place("Wings", middle, 0.0), ChildOf(draw.board))).id();
        let label = |face, size, colour, max_width| Label {
            max_width,
            ..Label::new(String::new(), face, size, colour)
        };
        // A box with a heading, `down` from the top. Gives the middle of the top of the room in it.
        let add_box = |commands: &mut Commands,
                       heading: &'static str,
                       side: f32,
                       down,
                       room: f32| {
            let top =
                Vec2::new(side * (outside.x + WING + 2.0 * GAP) / 2.0, outside.y / 2.0 - down);
            let size = Vec2::new(WING, room + 40.0);
            let centre = (top - Vec2::Y * size.y / 2.0).extend(0.0);
            let heading = Label {
                text: heading.into(),
                ..label(Face::Bold, 18.0, colours.muted, WING - GAP)
            };
            commands.spawn((plate(&kit, size, colours.fill, centre), ChildOf(wings)));
            commands.spawn((heading, place("Heading", top - Vec2::Y * 20.0, 1.0), ChildOf(wings)));
            top - Vec2::Y * 34.0
        };
        let mut boxes = Vec::new();
        if game.game_of(player).has_button(Button::Hold) {
            boxes.push((
                PieceBox::Hold,
                add_box(&mut commands, "tetris-hold", -1.0, 0.0, PIECE_ROOM),
            ));
        }
        let previews = game.game_of(player).previews().count().min(PREVIEWS);
        if previews > 0 {
            let top = add_box(&mut commands, "tetris-next", 1.0, 0.0, PIECE_ROOM * previews as f32);
            boxes.extend(
                (0..previews)
                    .map(|it| (PieceBox::Next(it), top - Vec2::Y * PIECE_ROOM * it as f32)),
            );
        }
        for (piece, top) in boxes {
            let name = if matches!(piece, PieceBox::Hold) { "Held piece" } else { "Next piece" };
            let at = place(name, top - Vec2::Y * PIECE_ROOM / 2.0, 1.0);
            commands.spawn((piece, about, at, ChildOf(wings))).with_children(|piece| {
                (0..4).for_each(|_| {
                    _ = piece.spawn((Sprite::default(), place("Block", Vec2::ZERO, 0.0)))
                });
            });
        }
        for (words, heading, up) in
            [(Words::Score, "tetris-score", 168.0), (Words::Lines, "tetris-lines", 80.0)]
        {
            let at = add_box(&mut commands, heading, -1.0, outside.y - up, 40.0) - Vec2::Y * 20.0;
            let figure = label(Face::Bold, 28.0, colours.text, WING - 2.0 * GAP);
            commands.spawn((words, about, figure, place("Figure", at, 1.0), ChildOf(wings)));
        }
        let strip = Vec2::new(grid.inside().x, 84.0);
        let banner = label(Face::Title, 56.0, colours.gold, strip.x - 4.0 * GAP);
        commands.spawn((
            Sprite::from_color(color(colours.well).with_alpha(0.92), strip),
            place("Banner", Vec2::ZERO, 8.0),
            ChildOf(wings),
            children![(Words::Banner, about, banner, place("Words", Vec2::ZERO, 1.0))],
        ));
    }
}

pub(super) fn show_pieces(
    games: Query<&Session<Tetris>, Or<(Changed<Session<Tetris>>, Added<Drawn>)>>,
    mut boxes: Query<(&PieceBox, &About, &Children, &mut Visibility)>,
    mut blocks: Query<(&mut Sprite, &mut Transform)>,
    art: Res<Art>,
) {
    for (kind, &About(game, player), children, mut visibility) in &mut boxes {
        let Ok(field) = games.get(game).map(|it| it.game_of(player)) else { continue };
        let (piece, spent) = match *kind {
            PieceBox::Hold => (field.hold(), field.hold_spent()),
            PieceBox::Next(index) => (field.previews().nth(index), false),
        };
        visibility.set_if_neq(shown_if(piece.is_some()));
        let Some(piece) = piece else { continue };
        let cells = piece.cells().map(|(x, y)| IVec2::new(x, y).as_vec2());
        let middle = cells.into_iter().fold(Rect::EMPTY, |all, it| all.union_point(it)).center();
        let index = sheet_index(if spent { Cell::Grey } else { Cell::Piece(piece) }).unwrap_or(0);
        for (block, cell) in children.iter().zip(cells) {
            if let Ok((mut sprite, mut transform)) = blocks.get_mut(block) {
                let custom_size = Some(Vec2::splat(SMALL_CELL));
                *sprite = Sprite { custom_size, ..cut(&art.blocks, index, CELL) };
                transform.translation = ((cell - middle) * SMALL_CELL).extend(0.0);
            }
        }
    }
}

pub(super) fn show_words(
    games: Query<(&Session<Tetris>, Has<Paused>)>,
    mut labels: Query<(&Words, &About, &ChildOf, &mut Label)>,
    mut strips: Query<&mut Visibility>,
) {
    for (words, &About(game, player), parent, label) in &mut labels {
        let Ok((session, paused)) = games.get(game) else { continue };
        let field = session.game_of(player);
        let text = match words {
            Words::Score => Some(field.stats().score.into()),
            Words::Lines => Some(field.stats().lines.into()),
            Words::Banner => banner(field, paused),
        };
        if let (Words::Banner, Ok(mut strip)) = (words, strips.get_mut(parent.parent())) {
            strip.set_if_neq(shown_if(text.is_some()));
        }
        if let Some(text) = text {
            label.map_unchanged(|it| &mut it.text).set_if_neq(text);
        }
    }
}

fn banner(field: &rules::Game, paused: bool) -> Option<Phrase> {
    match field.ending() {
        Some(Ending::Outlasted) => Some("tetris-round-won".into()),
        Some(_) => Some("tetris-game-over".into()),
        None if paused => Some("kit-paused".into()),
        None => (field.countdown_ms() > 0).then(|| field.countdown_ms().div_ceil(500).into()),
    }
}

fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
