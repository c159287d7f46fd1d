//! The rules of flip Junqi, by known answers and by properties.

mod board;
mod colours;
mod damaged_text;
mod endings;
mod fights;
mod known_moves;
mod movement;
mod notation;
mod properties;
mod table;
