//! Keys, the pointer and typed numbers become intents.

use bevy::prelude::*;
use teahouse_rules::puzzle::Direction;

use super::game::Puzzle;
use super::intent::{Drag, Intent, PlayerInput};
use super::keys::{KeyAction, Keys};
use super::layout::{Grid, Offset, way};
use super::settings::Settings;
use super::start::Device;
use crate::kit::input::{
    BoardPointer, ButtonEvent, Control, GameButton, GameKeys, KeyboardLayout, PointerPhase,
};
use crate::kit::play::PlaybackCommand;
use crate::kit::prelude::*;

/// A press that travels less than this part of a cell is a click.
const CLICK_SLACK: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Puzzle>, PlayerInput>()
        .add_systems(Update, name_keys.run_if(is_main::<Puzzle>).in_set(GameSystems::Present))
        .add_observer(take_keys)
        .add_observer(take_pointer);
}

/// Tells the help what the player's own keys are called.
fn name_keys(mut keys: Single<&mut GameKeys>, layout: Res<KeyboardLayout>) {
    if keys.is_added() || layout.is_changed() {
        let letters = [
            ("shuffle", 'n'),
            ("retry", 'r'),
            ("undo", 'z'),
            ("redo", 'y'),
            ("hint", 'h'),
            ("solve", 'p'),
        ];
        let steps = [("back", KeyCode::Comma), ("on", KeyCode::Period)];
        keys.labels = layout.names(&letters);
        keys.labels.extend(steps.map(|(name, key)| (name, layout.label(Control::Key(key)))));
    }
}

fn take_keys(
    event: On<GameButton>,
    mut commands: Commands,
    mut games: Query<(&Session<Puzzle>, &mut PlayerInput, Has<Live>), Without<Replay<Puzzle>>>,
    (settings, keys): (Res<Settings>, Res<Keys>),
) {
    let GameButton { game, button } = *event;
    let Ok((session, mut input, live)) = games.get_mut(game) else { return };
    let action = keys.actions(button.control).next().filter(|_| !button.command);
    let intent = match (action.and_then(direction_of), button.control) {
        _ if !button.pressed => None,
        (Some(direction), _) if settings.invert_keys => Some(Intent::Slide(direction.opposite())),
        (Some(direction), _) => Some(Intent::Slide(direction)),
        _ if button.repeat => None,
        _ if action == Some(KeyAction::Next) && session.start().mode.is_timed() => {
            Some(Intent::Shuffle)
        }
        _ if action == Some(KeyAction::Retry) => Some(Intent::Retry),
        _ if action == Some(KeyAction::Undo) => Some(Intent::Undo),
        _ if action == Some(KeyAction::Hint) => Some(Intent::Hint),
        (
            _,
            Control::Key(KeyCode::Enter | KeyCode::NumpadEnter)
            | Control::Pad(GamepadButton::South),
        ) if !live => Some(Intent::Next),
        (_, control) if live && let Some(digit) = digit_of(control) => {
            // No tile has four digits, so a fourth starts again.
            input.typed = Some(input.typed.filter(|it| *it < 100).unwrap_or(0) * 10 + digit);
            None
        }
        (_, Control::Key(KeyCode::Backspace)) => {
            input.typed = input.typed.map(|it| it / 10).filter(|it| *it > 0);
            None
        }
        (_, Control::Key(KeyCode::Enter | KeyCode::NumpadEnter)) => {
            input.typed.take().map(Intent::Tile)
        }
        _ => shortcut(&button),
    };
    if let Some(intent) = intent {
        input.used[Device::Keys as usize] +=
            u32::from(matches!(intent, Intent::Slide(_) | Intent::Tile(_)));
        commands.trigger(Intended { game, intent });
    }
}

fn direction_of(action: KeyAction) -> Option<Direction> {
    match action {
        KeyAction::Up => Some(Direction::Up),
        KeyAction::Down => Some(Direction::Down),
        KeyAction::Left => Some(Direction::Left),
        KeyAction::Right => Some(Direction::Right),
        _ => None,
    }
}

fn digit_of(control: Control) -> Option<u16> {
    let name = String::from(control);
    ["Digit", "Numpad"].iter().find_map(|row| name.strip_prefix(row)?.parse().ok())
}

fn shortcut(button: &ButtonEvent) -> Option<Intent> {
    use {Control::*, KeyCode::*};
    Some(match (button.letter, button.control) {
        (Some('c'), _) if button.command && button.shift => Intent::CopyMoves,
        (Some('c'), _) if button.command => Intent::CopyBoard,
        (Some('v'), _) if button.command => Intent::Paste,
        (Some('z'), _) if button.command && button.shift => Intent::Redo,
        (Some('z'), _) => Intent::Undo,
        (Some('y'), _) => Intent::Redo,
        (Some('h'), _) => Intent::Hint,
        (Some('p'), _) => Intent::Solve,
        (Some('n'), _) => Intent::Shuffle,
        (Some('r'), _) => Intent::Retry,
        (_, Key(Space)) => Intent::Playback(PlaybackCommand::Toggle),
        (_, Key(Comma)) => Intent::Playback(PlaybackCommand::Step { forward: false }),
        (_, Key(Period)) => Intent::Playback(PlaybackCommand::Step { forward: true }),
        _ => return None,
    })
}

fn take_pointer(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut games: Query<(&Session<Puzzle>, &mut PlayerInput, &Offset), With<Live>>,
    settings: Res<Settings>,
) {
    let Ok((session, mut input, offset)) = games.get_mut(pointer.game) else { return };
    let (grid, at) = (Grid::new(session.board.size()), pointer.at - offset.0);
    let is_over = pointer.phase != PointerPhase::Leave;
    let before = std::mem::replace(&mut input.hovered, is_over.then_some(at));
    let cell = grid.cell_at(at);
    let entered = before.is_some_and(|before| grid.cell_at(before) != cell);
    // Each finger has its own gesture. The tiles follow the one that moved last.
    let from = pointer.from - offset.0;
    let drag = Drag { cell: grid.cell_at(from), travel: at - from };
    input.drag = None;
    let intent = match pointer.phase {
        _ if input.is_locked => None,
        // Until the first click, the pointer may cross the board without starting the timer.
        PointerPhase::Hover if settings.hover_to_move && entered && session.is_timing() => {
            cell.map(Intent::Hover)
        }
        PointerPhase::Press | PointerPhase::Drag => return input.drag = Some(drag),
        PointerPhase::Release => gesture(drag, grid),
        _ => None,
    };
    if let Some(intent) = intent {
        let device = match intent {
            _ if pointer.finger.is_some() => Device::Touch,
            Intent::Hover(_) => Device::Hover,
            _ => Device::Click,
        };
        input.used[device as usize] += 1;
        commands.trigger(Intended { game: pointer.game, intent });
    }
}

/// A gesture counts whole, when it ends, wherever that is.
fn gesture(drag: Drag, grid: Grid) -> Option<Intent> {
    let travel = drag.travel;
    if travel.length() < CLICK_SLACK * grid.pitch.max(48.0) {
        return drag.cell.map(Intent::Click);
    }
    let along = |direction: &Direction| travel.dot(way(*direction));
    let direction = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)))?;
    Some(Intent::Swipe(drag.cell, direction))
}
