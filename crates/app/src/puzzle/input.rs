//! Keys, the pointer and typed numbers become intents.

use bevy::prelude::*;
use teahouse_rules::puzzle::Direction;

use super::game::Puzzle;
use super::layout::{Grid, way};
use super::play::Intent;
use super::settings::Settings;
use crate::kit::input::{BoardPointer, Control, KeyboardLayout, Phase, Stroke};
use crate::kit::play::GameKeys;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::Transported;

/// A press that travels less than this part of a cell is a click.
const CLICK_SLACK: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (name_keys, take_keys, take_pointer).in_set(GameSystems::Input));
}

/// What the player is in the middle of.
#[derive(Component, Default)]
pub(super) struct Hand {
    /// A tile's number, until Enter.
    pub typed: Option<u16>,
    pub drag: Option<Drag>,
    /// Why the last try did nothing.
    pub remark: Option<Phrase>,
    /// In a race, the tiles cannot be moved, or not even seen.
    pub tied: bool,
    pub blindfolded: bool,
    /// Where the pointer last was, if that was on the board.
    hovered: Option<Vec2>,
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub cell: Option<usize>,
    from: Vec2,
    pub travel: Vec2,
}

fn name_keys(mut games: Query<(&mut GameKeys, Ref<Hand>)>, layout: Res<KeyboardLayout>) {
    for (mut keys, _) in games.iter_mut().filter(|it| it.1.is_added() || layout.is_changed()) {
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
    mut strokes: MessageReader<Stroke>,
    table: Option<Single<(&mut Hand, Has<Live>), Without<Replay<Puzzle>>>>,
    settings: Res<Settings>,
    mut intents: MessageWriter<Intent>,
) {
    let Some((mut hand, live)) = table.map(Single::into_inner) else { return strokes.clear() };
    for stroke in strokes.read().filter(|stroke| stroke.pressed) {
        if let Some(direction) = direction_of(stroke) {
            let inverted = settings.invert_keys;
            intents.write(Intent::Slide(if inverted { direction.opposite() } else { direction }));
        } else if stroke.repeat {
        } else if let Some(digit) = digit_of(stroke.control).filter(|_| live) {
            // No tile has four digits, so a fourth starts again.
            hand.typed = Some(hand.typed.filter(|it| *it < 100).unwrap_or(0) * 10 + digit);
        } else if stroke.control == Control::Key(KeyCode::Backspace) {
            hand.typed = hand.typed.map(|it| it / 10).filter(|it| *it > 0);
        } else if matches!(stroke.control, Control::Key(KeyCode::Enter | KeyCode::NumpadEnter)) {
            intents.write_batch(hand.typed.take().map(Intent::Tile));
        } else {
            intents.write_batch(shortcut(stroke));
        }
    }
}

fn direction_of(stroke: &Stroke) -> Option<Direction> {
    use {Control::*, GamepadButton::*, KeyCode::*};
    match stroke.control {
        _ if stroke.command => None,
        Key(ArrowUp | KeyW) | Pad(DPadUp) => Some(Direction::Up),
        Key(ArrowDown | KeyS) | Pad(DPadDown) => Some(Direction::Down),
        Key(ArrowLeft | KeyA) | Pad(DPadLeft) => Some(Direction::Left),
        Key(ArrowRight | KeyD) | Pad(DPadRight) => Some(Direction::Right),
        _ => None,
    }
}

fn digit_of(control: Control) -> Option<u16> {
    let name = String::from(control);
    ["Digit", "Numpad"].iter().find_map(|row| name.strip_prefix(row)?.parse().ok())
}

fn shortcut(stroke: &Stroke) -> Option<Intent> {
    use {Control::*, GamepadButton::*, KeyCode::*};
    Some(match (stroke.letter, stroke.control) {
        (Some('c'), _) if stroke.command && stroke.shift => Intent::CopyMoves,
        (Some('c'), _) if stroke.command => Intent::CopyBoard,
        (Some('v'), _) if stroke.command => Intent::Paste,
        (Some('z'), _) if stroke.command && stroke.shift => Intent::Redo,
        (Some('z'), _) | (_, Pad(East)) => Intent::Undo,
        (Some('y'), _) => Intent::Redo,
        (Some('h'), _) | (_, Pad(North)) => Intent::Hint,
        (Some('p'), _) => Intent::Solve,
        (Some('n'), _) => Intent::Shuffle,
        (Some('r'), _) => Intent::Retry,
        (_, Key(Space)) => Intent::Playback(Transported::Toggle),
        (_, Key(Comma)) => Intent::Playback(Transported::Step { forward: false }),
        (_, Key(Period)) => Intent::Playback(Transported::Step { forward: true }),
        _ => return None,
    })
}

fn take_pointer(
    mut pointer: MessageReader<BoardPointer>,
    table: Option<Single<(&Session<Puzzle>, &mut Hand, &Transform), With<Live>>>,
    settings: Res<Settings>,
    mut intents: MessageWriter<Intent>,
) {
    let Some((session, mut hand, place)) = table.map(Single::into_inner).filter(|it| !it.1.tied)
    else {
        return pointer.clear();
    };
    let grid = Grid::new(session.board.size());
    for &BoardPointer { phase, at } in pointer.read() {
        let at = at - place.translation.truncate();
        let cell = grid.cell_at(at).filter(|_| phase != Phase::Leave);
        let before = std::mem::replace(&mut hand.hovered, (phase != Phase::Leave).then_some(at));
        let entered = before.is_some_and(|before| grid.cell_at(before) != cell);
        match (phase, &mut hand.drag) {
            // Until the first click, the pointer may cross the board without starting the timer.
            (Phase::Hover, _) if settings.hover_to_move && entered && session.is_timing() => {
                intents.write_batch(cell.map(Intent::Brush));
            }
            (Phase::Press, drag) => *drag = Some(Drag { cell, from: at, travel: Vec2::ZERO }),
            (Phase::Drag, Some(drag)) => drag.travel = at - drag.from,
            (Phase::Release, drag) => {
                intents.write_batch(drag.take().and_then(|drag| gesture(drag, at, grid)));
            }
            (_, drag) => *drag = None,
        }
    }
}

/// A gesture counts whole, when it ends, wherever that is.
fn gesture(drag: Drag, end: Vec2, grid: Grid) -> Option<Intent> {
    let travel = end - drag.from;
    if travel.length() < CLICK_SLACK * grid.pitch.max(48.0) {
        return drag.cell.map(Intent::Click);
    }
    let along = |direction: &Direction| travel.dot(way(*direction));
    let direction = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)))?;
    Some(Intent::Swipe(drag.cell, direction))
}
