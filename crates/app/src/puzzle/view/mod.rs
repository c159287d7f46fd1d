//! The tray and its tiles as entities. They follow the game and never hold its truth.

mod art;
mod board;
mod hint;
mod motion;
mod tiles;

use bevy::prelude::*;

pub(super) use self::board::ShownBoard;
use super::game::Puzzle;
use super::layout::Placing;
use crate::kit::prelude::*;
use crate::kit::stage::add_art;

pub(super) fn plugin(app: &mut App) {
    add_art::<art::Art>(app);
    app.add_observer(board::show).add_observer(board::cheer);
    let systems = (
        board::follow_game,
        tiles::spawn_tiles,
        tiles::show_homes,
        motion::glide,
        motion::reveal_last_tile,
        motion::reveal_whole,
        tiles::hide_while_paused,
        hint::point_the_way,
    );
    app.add_systems(
        Update,
        systems.chain().after(Placing).in_set(GameSystems::Present).run_if(is_drawn::<Puzzle>),
    );
}
