//! Clicks, drags and the keyboard's cursor become intents.

use bevy::prelude::*;
use teahouse_rules::junqi::Point;

use super::game::Junqi;
use super::intent::{Intent, PlayerInput};
use super::layout::Grid;
use super::play::is_local_turn;
use crate::kit::input::{
    BoardPointer, ButtonEvent, Control, GameButton, GameKeys, KeyboardLayout, PointerPhase,
};
use crate::kit::play::Seats;
use crate::kit::prelude::*;

/// A press that travels less than this is a click.
const CLICK_SLACK: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Junqi>, PlayerInput>()
        .add_systems(Update, name_keys.run_if(is_main::<Junqi>).in_set(GameSystems::Present))
        .add_observer(take_keys)
        .add_observer(take_pointer);
}

/// Tells the help what the player's own keys are called.
fn name_keys(mut keys: Single<&mut GameKeys>, layout: Res<KeyboardLayout>) {
    if keys.is_added() || layout.is_changed() {
        keys.labels = layout.names(&[("undo", 'z'), ("redo", 'y'), ("hint", 'h')]);
    }
}

fn take_keys(
    event: On<GameButton>,
    mut commands: Commands,
    mut games: Query<&mut PlayerInput, With<Live>>,
) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    let GameButton { game, button } = *event;
    let Ok(mut input) = games.get_mut(game) else { return };
    let intent = match button.control {
        _ if !button.pressed => None,
        _ if button.command => shortcut(&button),
        Key(ArrowLeft | KeyA) | Pad(DPadLeft) => return move_cursor(&mut input, -1, 0),
        Key(ArrowRight | KeyD) | Pad(DPadRight) => return move_cursor(&mut input, 1, 0),
        Key(ArrowUp | KeyW) | Pad(DPadUp) => return move_cursor(&mut input, 0, 1),
        Key(ArrowDown | KeyS) | Pad(DPadDown) => return move_cursor(&mut input, 0, -1),
        _ if button.repeat => None,
        Key(Enter | NumpadEnter | Space) | Pad(South) => match input.cursor {
            None => return move_cursor(&mut input, 0, 0),
            cursor => cursor.map(Intent::Click),
        },
        Key(Backspace) | Pad(East) => input.selected.map(Intent::Click),
        _ => shortcut(&button),
    };
    if let Some(intent) = intent {
        commands.trigger(Intended { game, intent });
    }
}

/// The first key only shows the cursor.
fn move_cursor(input: &mut PlayerInput, files: i8, ranks: i8) {
    input.cursor = match input.cursor {
        None => input.selected.or(Point::new(2, 5)),
        Some(at) => Point::new(
            at.file().saturating_add_signed(files),
            at.rank().saturating_add_signed(ranks),
        )
        .or(Some(at)),
    };
}

fn shortcut(button: &ButtonEvent) -> Option<Intent> {
    match (button.letter, button.control) {
        (Some('h'), _) | (_, Control::Pad(GamepadButton::North)) => Some(Intent::Hint),
        (Some('z'), _) if button.shift => Some(Intent::Redo),
        (Some('z'), _) | (_, Control::Pad(GamepadButton::West)) => Some(Intent::Undo),
        (Some('y'), _) => Some(Intent::Redo),
        _ => None,
    }
}

fn take_pointer(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut games: Query<(&Session<Junqi>, &Grid, &mut PlayerInput, Option<&Seats>, Has<Live>)>,
) {
    let BoardPointer { game, phase, at, .. } = *pointer;
    let Ok((session, grid, mut input, seats, live)) = games.get_mut(game) else { return };
    let mut intend = |intent| commands.trigger(Intended { game, intent });
    if pointer.is_extra {
        return;
    }
    let point_at = |at| grid.point_at(at);
    // A finger cannot hover, so what it has tapped counts as pointed at.
    let points = matches!(phase, PointerPhase::Hover | PointerPhase::Release);
    input.hovered = if points { point_at(at) } else { None };
    match (phase, input.pressed) {
        (PointerPhase::Press, _) if live => (input.pressed, input.cursor) = (Some(at), None),
        (PointerPhase::Drag, Some(start))
            if input.dragged.is_some() || start.distance(at) > CLICK_SLACK =>
        {
            let is_turn = seats.is_some_and(|seats| is_local_turn(session, seats));
            let from = point_at(start).filter(|it| is_turn && session.view().movable(*it).is_ok());
            input.dragged = from.map(|from| (from, at));
            input.selected = from.or(input.selected);
        }
        (PointerPhase::Drag, _) => {}
        (PointerPhase::Release, Some(start)) => {
            let was_dragged = input.dragged.take().is_some();
            input.pressed = None;
            match (point_at(start), point_at(at)) {
                (Some(from), Some(to)) if from != to => intend(Intent::Drag(from, to)),
                // A piece that is put back stays selected.
                (Some(point), Some(_)) if !was_dragged => intend(Intent::Click(point)),
                _ => {}
            }
        }
        _ => (input.pressed, input.dragged) = (None, None),
    }
}
