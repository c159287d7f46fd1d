//! Gamepad buttons, with the left stick as a second direction pad.

use std::time::Duration;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::holder::HasKeys;
use crate::kit::clock::Now;
use crate::kit::page::Shown;
use crate::kit::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GamepadButtonStateChangedEvent>()
        .add_message::<PadEdge>()
        .add_systems(PreUpdate, (read_pads, poll_pads).chain().after(bevy::input::InputSystems));
}

/// How long after its last button a gamepad counts as in the player's hands.
const IN_USE: Duration = Duration::from_secs(20);
/// Presses wait in the driver's queue, so this only delays the first one.
const IDLE_POLL_MS: u64 = 300;

#[derive(Message, Clone, Copy)]
pub(crate) struct PadEdge {
    pub button: GamepadButton,
    pub pressed: bool,
}

fn read_pads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<&Gamepad>,
    mut tilted: Local<[bool; 4]>,
    mut edges: MessageWriter<PadEdge>,
) {
    use GamepadButton::*;
    edges.write_batch(
        buttons.read().map(|it| PadEdge { button: it.button, pressed: it.state.is_pressed() }),
    );
    let ways =
        [(DPadLeft, -Vec2::X), (DPadRight, Vec2::X), (DPadUp, Vec2::Y), (DPadDown, -Vec2::Y)];
    for ((button, way), tilted) in ways.into_iter().zip(&mut *tilted) {
        // Letting go takes more than pressing, so that a stick on the edge does not chatter.
        let threshold = if *tilted { 0.5 } else { 0.75 };
        let pressed = pads.iter().any(|pad| pad.left_stick().dot(way) > threshold);
        if std::mem::replace(tilted, pressed) != pressed {
            edges.write(PadEdge { button, pressed });
        }
    }
}

/// A gamepad cannot wake the frame loop, so it is polled while one is plugged in.
fn poll_pads(
    mut edges: MessageReader<PadEdge>,
    pads: Query<(), With<Gamepad>>,
    mut in_use_until: Local<Duration>,
    (shown, bare_games): (Shown, Query<(), With<HasKeys>>),
    time: Res<Time<Now>>,
    wake: Res<Wake>,
) {
    if edges.read().count() > 0 {
        *in_use_until = time.elapsed() + IN_USE;
    }
    if !pads.is_empty() && (shown.any() || !bare_games.is_empty()) {
        wake.after(if time.elapsed() < *in_use_until { 0 } else { IDLE_POLL_MS });
    }
}
