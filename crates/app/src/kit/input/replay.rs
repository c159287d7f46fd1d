//! The keys that work a replay.

use bevy::prelude::*;

use super::{Control, Stroke};
use crate::kit::GameSystems;
use crate::kit::play::{Playhead, Winding};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_keys.before(Winding).in_set(GameSystems::Input));
}

fn take_keys(mut strokes: MessageReader<Stroke>, mut playhead: Option<Single<&mut Playhead>>) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    for stroke in strokes.read().filter(|stroke| stroke.pressed) {
        let Some(playhead) = &mut playhead else { continue };
        match stroke.control {
            Key(Space) | Pad(South) if !stroke.repeat => playhead.toggle(),
            Key(ArrowLeft) | Pad(DPadLeft) => playhead.step(false),
            Key(ArrowRight) | Pad(DPadRight) => playhead.step(true),
            Key(Home) => playhead.seek(0),
            Key(End) => playhead.seek(u64::MAX),
            _ => {}
        }
    }
}
