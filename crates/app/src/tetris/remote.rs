//! Versus at an online table.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
