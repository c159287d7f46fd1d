//! Clicks, drags and the keyboard's cursor become intents.

use bevy::prelude::*;
use teahouse_rules::junqi::Point;

use super::game::Junqi;
use super::layout::point_at;
use super::play::Intent;
use crate::kit::input::{BoardPointer, Control, KeyboardLayout, Phase, Stroke};
use crate::kit::play::GameKeys;
use crate::kit::prelude::*;

/// A press that travels less than this is a click.
const CLICK_SLACK: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (name_keys, take_keys, take_pointer).in_set(GameSystems::Input));
}

/// What the player is in the middle of.
#[derive(Component, Default)]
pub(super) struct Hand {
    pub selected: Option<Point>,
    /// The keyboard's place, shown while the keyboard is in use.
    pub cursor: Option<Point>,
    pub hovered: Option<Point>,
    /// The piece being dragged, and where it is.
    pub carried: Option<(Point, Vec2)>,
    /// Why the last try did nothing.
    pub remark: Option<Phrase>,
    pressed: Option<Vec2>,
}

fn name_keys(mut games: Query<(&mut GameKeys, Ref<Hand>)>, layout: Res<KeyboardLayout>) {
    for (mut keys, _) in games.iter_mut().filter(|it| it.1.is_added() || layout.is_changed()) {
        keys.labels = layout.names(&[("undo", 'z'), ("redo", 'y'), ("hint", 'h')]);
    }
}

fn take_keys(
    mut strokes: MessageReader<Stroke>,
    hand: Option<Single<&mut Hand, With<Live>>>,
    mut intents: MessageWriter<Intent>,
) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    let Some(mut hand) = hand else { return strokes.clear() };
    for stroke in strokes.read().filter(|stroke| stroke.pressed) {
        let (files, ranks) = match stroke.control {
            _ if stroke.command => {
                intents.write_batch(shortcut(stroke));
                continue;
            }
            Key(ArrowLeft | KeyA) | Pad(DPadLeft) => (-1, 0),
            Key(ArrowRight | KeyD) | Pad(DPadRight) => (1, 0),
            Key(ArrowUp | KeyW) | Pad(DPadUp) => (0, 1),
            Key(ArrowDown | KeyS) | Pad(DPadDown) => (0, -1),
            _ if stroke.repeat => continue,
            Key(Enter | NumpadEnter | Space) | Pad(South) if hand.cursor.is_none() => (0, 0),
            control => {
                intents.write_batch(match control {
                    Key(Enter | NumpadEnter | Space) | Pad(South) => hand.cursor.map(Intent::Touch),
                    Key(Backspace) | Pad(East) => hand.selected.map(Intent::Touch),
                    _ => shortcut(stroke),
                });
                continue;
            }
        };
        hand.cursor = match hand.cursor {
            None => hand.selected.or(Point::new(2, 5)),
            Some(at) => Point::new(
                at.file().saturating_add_signed(files),
                at.rank().saturating_add_signed(ranks),
            )
            .or(Some(at)),
        };
    }
}

fn shortcut(stroke: &Stroke) -> Option<Intent> {
    match (stroke.letter, stroke.control) {
        (Some('h'), _) | (_, Control::Pad(GamepadButton::North)) => Some(Intent::Hint),
        (Some('z'), _) if stroke.shift => Some(Intent::Redo),
        (Some('z'), _) | (_, Control::Pad(GamepadButton::West)) => Some(Intent::Undo),
        (Some('y'), _) => Some(Intent::Redo),
        _ => None,
    }
}

fn take_pointer(
    mut pointer: MessageReader<BoardPointer>,
    table: Option<Single<(&Session<Junqi>, &mut Hand, Has<Live>)>>,
    mut intents: MessageWriter<Intent>,
) {
    let Some((game, mut hand, live)) = table.map(Single::into_inner) else {
        return pointer.clear();
    };
    for &BoardPointer { phase, at } in pointer.read() {
        hand.hovered = point_at(at).filter(|_| phase == Phase::Hover);
        match (phase, hand.pressed) {
            (Phase::Press, _) if live => (hand.pressed, hand.cursor) = (Some(at), None),
            (Phase::Drag, Some(start))
                if hand.carried.is_some() || start.distance(at) > CLICK_SLACK =>
            {
                let from = point_at(start)
                    .filter(|it| game.awaits_player() && game.view().movable(*it).is_ok());
                hand.carried = from.map(|from| (from, at));
                hand.selected = from.or(hand.selected);
            }
            (Phase::Drag, _) => {}
            (Phase::Release, Some(start)) => {
                let carried = hand.carried.take().is_some();
                hand.pressed = None;
                intents.write_batch(match (point_at(start), point_at(at)) {
                    (Some(from), Some(to)) if from != to => Some(Intent::Carry(from, to)),
                    // A piece that is put back stays selected.
                    (Some(point), Some(_)) if !carried => Some(Intent::Touch(point)),
                    _ => None,
                });
            }
            _ => (hand.pressed, hand.carried) = (None, None),
        }
    }
}
