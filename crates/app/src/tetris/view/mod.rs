//! The fields as entities. They follow the game and never hold its truth.

mod art;
mod bare;
mod blocks;
mod effects;
mod field;
mod meter;
mod show;

use bevy::prelude::*;

pub(super) use self::art::{Art, BLOCKS, GHOST, PATTERNS, colour, sheet_index};
use super::game::Tetris;
use super::layout::place_board;
use crate::kit::prelude::*;
use crate::kit::stage::add_art;

pub(super) fn plugin(app: &mut App) {
    add_art::<art::Art>(app);
    let systems = (
        bare::show_pieces,
        bare::show_words,
        blocks::fill,
        blocks::update_sprites,
        meter::show,
        show::follow_moments,
        effects::fade,
        effects::bounce,
    );
    let systems = systems.chain().run_if(is_drawn::<Tetris>);
    app.add_systems(Update, systems.after(place_board).in_set(GameSystems::Present))
        .add_observer(field::spawn_fields)
        .add_observer(meter::spawn)
        .add_observer(show::spawn)
        .add_observer(bare::spawn_wings)
        .add_observer(effects::spawn);
}
