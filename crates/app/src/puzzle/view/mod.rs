//! The tray and its tiles as entities. They follow the game and never hold its truth.

mod hint;
mod motion;
mod tiles;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use teahouse_rules::puzzle::Board;

use super::advice::Advice;
use super::game::Puzzle;
use crate::kit::play::Ended;
use crate::kit::prelude::*;
use crate::kit::stage::{add_art, art_is_ready};

pub(super) fn plugin(app: &mut App) {
    add_art::<Art>(app, teahouse_assets::PUZZLE);
    let systems = (
        follow_game,
        tiles::lay_out,
        tiles::show_homes,
        motion::glide,
        motion::reveal_last_tile,
        tiles::hide_while_paused,
        hint::point_the_way,
    );
    app.add_systems(Update, systems.chain().in_set(GameSystems::Present).run_if(art_is_ready));
}

#[derive(AssetCollection, Resource)]
struct Art {
    #[asset(path = "embedded://teahouse/pictures/puzzle/tray.png")]
    tray: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/tile.png")]
    tile: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/tile-home.png")]
    home: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/tile-plain.png")]
    plain: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/glaze.png")]
    glaze: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/hint.png")]
    hint: Handle<Image>,
}

/// The board that an entity's tiles show.
#[derive(Component, PartialEq)]
pub(super) struct Shown(pub Board);

fn follow_game(
    mut commands: Commands,
    table: Single<(Entity, &Session<Puzzle>, &Advice, Option<&mut Shown>, Option<Ref<Ended>>)>,
    mut sounds: MessageWriter<Sound>,
) {
    let (entity, session, advice, shown, ended) = table.into_inner();
    let board = advice.board(session);
    match shown {
        None => {
            commands.entity(entity).insert(Shown(board.clone()));
        }
        Some(mut shown) if shown.0 != *board => {
            shown.0 = board.clone();
            sounds.write(Sound("puzzle/slide"));
        }
        Some(_) => {}
    }
    if ended.is_some_and(|ended| ended.is_added()) {
        sounds.write(Sound::WIN);
    }
}
