//! Devices, read once for all games and in the order in which things happened.

mod control;
mod pad;
mod pointer;
mod replay;
mod stroke;

use bevy::prelude::*;

pub(crate) use control::Control;
pub(crate) use pad::PadEdge;
pub(crate) use pointer::{BoardPointer, Phase};
pub(crate) use stroke::{RawStroke, Stroke};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pad::plugin, stroke::plugin, pointer::plugin, replay::plugin));
}
