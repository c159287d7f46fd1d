//! Playing by finger or mouse: a drag steers, a tap turns, a flick down drops and a swipe up holds.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button, Player};

use super::game::{Tetris, act};
use super::layout::{CELL, FieldPlaces};
use super::practice::on_piece;
use crate::kit::input::{BoardPointer, PointerPhase};
use crate::kit::play::{Controller, Seats};
use crate::kit::prelude::*;

/// In board units, and seconds.
const TAP_REACH: f32 = CELL / 2.0;
const SWIPE: f32 = 3.0 * CELL;
const FLICK_TIME: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_gestures);
}

struct Gesture {
    player: Player,
    from: Vec2,
    since: f32,
    /// How far the piece has followed the finger.
    followed: Vec2,
}

impl Gesture {
    /// A button for each whole cell that the finger is ahead, along the way that it mostly went.
    fn follow(&mut self, at: Vec2) -> Vec<Button> {
        let ahead = at - self.followed;
        let (button, step) = match ahead {
            Vec2 { x, y } if x.abs() > y.abs() && x < 0.0 => (Button::Left, Vec2::NEG_X),
            Vec2 { x, y } if x.abs() > y.abs() => (Button::Right, Vec2::X),
            _ => (Button::SoftDrop, Vec2::NEG_Y),
        };
        let cells = (ahead.dot(step) / CELL).clamp(0.0, 24.0).floor();
        if cells > 0.0 {
            // Drift across that way is forgotten, so that a drop does not also shift.
            self.followed = at - step * (ahead.dot(step) - cells * CELL);
        }
        vec![button; cells as usize]
    }

    fn end(&self, at: Vec2, now: f32, middle: f32) -> Option<Button> {
        let went = at - self.from;
        if self.followed == self.from && went.length() < TAP_REACH {
            return Some(if at.x < middle { Button::Anticlockwise } else { Button::Clockwise });
        }
        match went.y {
            y if y.abs() < SWIPE.max(went.x.abs()) => None,
            y if y > 0.0 => Some(Button::Hold),
            _ => (now - self.since < FLICK_TIME).then_some(Button::HardDrop),
        }
    }
}

fn take_gestures(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    games: Query<(&Session<Tetris>, &Seats, &FieldPlaces), With<Live>>,
    time: Res<Time<Now>>,
    mut gestures: Local<HashMap<Option<u64>, Gesture>>,
) {
    let BoardPointer { game, phase, at, finger, .. } = *pointer;
    let Ok((session, seats, places)) = games.get(game) else { return };
    let distance = |player: &Player| places.middle(*player).distance(at);
    let players = seats.of(Controller::Local).map(|seat| Player::BOTH[seat]);
    let Some(player) = players.min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return };
    let now = time.elapsed_secs();
    let (player, buttons) = match (phase, gestures.get_mut(&finger)) {
        // In Practice the pointer paints, unless it takes hold of the piece.
        (PointerPhase::Press, _) if !session.is_practice() || on_piece(session, places, at) => {
            gestures.insert(finger, Gesture { player, from: at, since: now, followed: at });
            return;
        }
        (PointerPhase::Drag, Some(it)) => (it.player, it.follow(at)),
        (PointerPhase::Release, Some(it)) => {
            (it.player, Vec::from_iter(it.end(at, now, places.middle(it.player).x)))
        }
        _ => (player, Vec::new()),
    };
    if phase != PointerPhase::Drag {
        gestures.remove(&finger);
    }
    for button in buttons {
        let edges = [rules::Action::Press(button), rules::Action::Release(button)];
        edges.into_iter().for_each(|edge| commands.trigger(act(game, player, edge)));
    }
}
