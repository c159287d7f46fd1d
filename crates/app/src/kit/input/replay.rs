//! The keys that work a replay.

use bevy::prelude::*;

use super::{Control, GameButton};
use crate::kit::play::{MainGame, PlaybackCommand, Playhead};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_keys);
}

fn take_keys(event: On<GameButton>, mut playhead: Single<&mut Playhead, With<MainGame>>) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    let button = event.button;
    match button.control {
        _ if !button.pressed => {}
        Key(Space) | Pad(South) if !button.repeat => playhead.apply(PlaybackCommand::Toggle),
        Key(ArrowLeft) | Pad(DPadLeft) => playhead.apply(PlaybackCommand::Step { forward: false }),
        Key(ArrowRight) | Pad(DPadRight) => playhead.apply(PlaybackCommand::Step { forward: true }),
        Key(Home) => playhead.seek(0),
        Key(End) => playhead.seek(u64::MAX),
        _ => {}
    }
}
