//! The board and its pieces as entities. They are made from the public view alone.

mod art;
mod board;
mod marks;
mod pieces;

use bevy::prelude::*;

use super::game::Junqi;
use super::layout::place_board;
use crate::kit::prelude::*;
use crate::kit::stage::add_art;

pub(super) fn plugin(app: &mut App) {
    add_art::<art::Art>(app);
    let systems = (pieces::follow_game, pieces::place_pieces, marks::spawn_marks);
    app.add_observer(board::spawn_board).add_observer(pieces::note_ply);
    app.add_systems(
        Update,
        systems.chain().after(place_board).in_set(GameSystems::Present).run_if(is_drawn::<Junqi>),
    );
}
