//! Clicks, drags and the keyboard's cursor become intents.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::siguo::Place;

use super::game::Siguo;
use super::grid::Grid;
use super::intent::{Hovered, Intent, PlayerInput};
use super::sight::{Face, Sight};
use super::viewpoint::Viewpoint;
use super::zoom::Zoom;
use crate::kit::input::{
    BoardPointer, Control, GameButton, GameKeys, KeyboardLayout, PointerPhase,
};
use crate::kit::prelude::*;

/// A press that travels less than this is a click.
const CLICK_SLACK: f32 = 10.0;
/// How long the mouse rests on a hidden piece before its guesses open.
const HOVER: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let systems = (name_keys, inspect_hovered).run_if(is_main::<Siguo>);
    app.register_required_components::<Session<Siguo>, PlayerInput>()
        .register_required_components::<Session<Siguo>, Hovered>()
        .register_required_components::<Session<Siguo>, Press>()
        .add_systems(Update, systems.in_set(GameSystems::Present))
        .add_observer(take_keys)
        .add_observer(take_pointer);
}

/// The press that is on the board.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct Press {
    /// Where it went down, from the middle of the board's place.
    from: Vec2,
    /// It has moved, or a second finger has joined it, so it is no click.
    is_drag: bool,
}

/// Tells the help what the player's own keys are called.
fn name_keys(mut keys: Single<&mut GameKeys>, layout: Res<KeyboardLayout>) {
    if keys.is_added() || layout.is_changed() {
        keys.labels = layout.names(&[("hint", 'h')]);
    }
}

fn take_keys(
    event: On<GameButton>,
    mut commands: Commands,
    mut games: Query<(&Grid, &Viewpoint, &mut PlayerInput, &mut Zoom), With<Live>>,
) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    let GameButton { game, button } = *event;
    let Ok((&grid, viewpoint, mut input, mut zoom)) = games.get_mut(game) else { return };
    let (cursor, selected) = (input.cursor, input.selected);
    let mut move_cursor = |way| {
        // The first key only shows the cursor.
        let front = Place::new(0, 2).and_then(|place| grid.board.point(grid.bottom, place));
        input.cursor = cursor.map(|at| grid.step(at, way).unwrap_or(at)).or(selected).or(front);
        if let Some(point) = input.cursor.filter(|_| zoom.is_in()) {
            zoom.go_in(grid.centre(point), false);
        }
    };
    let intent = match button.control {
        _ if !button.pressed || button.command => return,
        Key(ArrowLeft | KeyA) | Pad(DPadLeft) => return move_cursor(Vec2::NEG_X),
        Key(ArrowRight | KeyD) | Pad(DPadRight) => return move_cursor(Vec2::X),
        Key(ArrowUp | KeyW) | Pad(DPadUp) => return move_cursor(Vec2::Y),
        Key(ArrowDown | KeyS) | Pad(DPadDown) => return move_cursor(Vec2::NEG_Y),
        _ if button.repeat => return,
        Key(Enter | NumpadEnter | Space) | Pad(South) => match cursor {
            _ if viewpoint.curtain.is_some() => Intent::TakeOver,
            Some(point) => Intent::Click(point),
            None => return move_cursor(Vec2::ZERO),
        },
        Key(Backspace) | Pad(East) => Intent::Cancel,
        Pad(North) => Intent::Hint,
        _ if button.letter == Some('h') => Intent::Hint,
        _ => return,
    };
    commands.trigger(Intended { game, intent });
}

fn take_pointer(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut games: Query<(
        &Grid,
        &Sight,
        &Viewpoint,
        &mut PlayerInput,
        &mut Hovered,
        &mut Press,
        &mut Zoom,
    )>,
    main: Query<(), With<MainGame>>,
    (stage, time): (Res<Stage>, Res<Time<Now>>),
) {
    let BoardPointer { game, phase, at, from, finger, is_extra } = *pointer;
    let Ok((grid, sight, viewpoint, mut input, mut hovered, mut press, mut zoom)) =
        games.get_mut(game)
    else {
        return;
    };
    // Panning moves the board under a finger, so fingers are followed on the screen.
    let on_screen = if main.contains(game) { stage.on_screen(at) } else { at };
    let point = grid.point_at(at).filter(|_| phase == PointerPhase::Hover);
    if hovered.point != point {
        *hovered = Hovered { point, since: (phase == PointerPhase::Hover).then(|| time.elapsed()) };
    }
    match phase {
        PointerPhase::Hover => {}
        PointerPhase::Press => {
            zoom.press(finger, on_screen);
            *press = Press { from: on_screen, is_drag: is_extra };
            (input.cursor, input.dragged) = (None, None);
        }
        PointerPhase::Drag => {
            press.is_drag |= press.from.distance(on_screen) > CLICK_SLACK;
            let carries = press.is_drag && !zoom.is_in() && !zoom.is_too_small() && !is_extra;
            let is_own = |it: &_| sight.at(*it).is_some_and(|it| Some(it.seat) == viewpoint.seat());
            match grid.point_at(from).filter(|it| carries && is_own(it)) {
                Some(point) => input.dragged = Some((point, at)),
                None if press.is_drag => zoom.drag(finger, on_screen),
                None => {}
            }
        }
        PointerPhase::Release => {
            zoom.release(finger);
            let intent = match (input.dragged.take(), grid.point_at(at)) {
                (Some((from, _)), Some(to)) if from != to => Intent::Drag(from, to),
                // A piece that is put back is picked up.
                (Some((from, _)), _) if input.selected != Some(from) => Intent::Click(from),
                _ if press.is_drag => return,
                // A bare board has no button for this.
                _ if viewpoint.curtain.is_some() && !main.contains(game) => Intent::TakeOver,
                (_, point) if zoom.is_too_small() => {
                    zoom.go_in(at, true);
                    // It may pick a piece up, but is too rough to move one.
                    let Some(point) = point.filter(|_| input.selected.is_none()) else { return };
                    if sight.at(point).is_none_or(|piece| Some(piece.seat) != viewpoint.seat()) {
                        return;
                    }
                    Intent::Click(point)
                }
                (_, point) => point.map_or(Intent::Cancel, Intent::Click),
            };
            commands.trigger(Intended { game, intent });
        }
        PointerPhase::Leave => {
            zoom.release(finger);
            input.map_unchanged(|it| &mut it.dragged).set_if_neq(None);
        }
    }
}

/// Opens the guesses for the hidden piece that the mouse rests on, and closes them when it rests on
/// another point. On a board that can be zoomed they would cover too much, and take a click.
fn inspect_hovered(
    game: Single<(&Session<Siguo>, &Sight, &Zoom, &mut Hovered, &mut PlayerInput), With<MainGame>>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    let (game, sight, zoom, mut hovered, mut input) = game.into_inner();
    let Some(since) = hovered.since.filter(|_| !zoom.is_possible()) else { return };
    if let Some(wait) = (since + HOVER).checked_sub(time.elapsed()) {
        return wake.after(wait.as_millis() as u64 + 1);
    }
    hovered.since = None;
    if let (Some(point), None, false) = (hovered.point, input.selected, game.is_laying_out()) {
        let hidden = sight.at(point).filter(|piece| !matches!(piece.face, Face::Up(_)));
        input.inspected = hidden.map(|piece| piece.origin);
    }
}
