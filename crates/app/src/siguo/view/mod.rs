//! The board and its pieces as entities. They are made from the viewer's sight alone.

mod art;
mod board;
mod marks;
mod pieces;

use bevy::prelude::*;

pub(super) use self::art::{ink_on, seat_colour};
use super::game::Siguo;
use super::layout::LayoutSystems;
use super::sight::SightSystems;
use crate::kit::prelude::*;
use crate::kit::stage::add_art;

pub(super) fn plugin(app: &mut App) {
    add_art::<art::Art>(app);
    let systems = (pieces::follow_sight, pieces::place_pieces, marks::spawn_marks);
    let systems = systems.chain().after(LayoutSystems).after(SightSystems);
    app.add_observer(board::spawn_board)
        .add_observer(pieces::note_action)
        .add_systems(Update, systems.in_set(GameSystems::Present).run_if(is_drawn::<Siguo>));
}
