//! The mouse and fingers, in the board's own units.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::kit::KitSystems;
use crate::kit::dialog::Dialogs;
use crate::kit::stage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardPointer>()
        .add_message::<WindowEvent>()
        .add_systems(Update, read_pointer.in_set(KitSystems::Devices));
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct BoardPointer {
    pub phase: Phase,
    /// From the middle of the board, with y up.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Moved over the board with no button down.
    Hover,
    /// Moved off the board with no button down, or had its press taken away.
    Leave,
    Press,
    /// Moved after a press on the board, wherever it now is.
    Drag,
    /// Let go after a press on the board, wherever it now is.
    Release,
}

#[derive(Default)]
struct Grip {
    /// In the window's logical pixels.
    position: Vec2,
    held: bool,
    /// Only the first finger down counts.
    finger: Option<u64>,
}

fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    window: Single<Entity, With<PrimaryWindow>>,
    (stage, dialogs): (Res<Stage>, Res<Dialogs>),
    mut grip: Local<Grip>,
    mut pointer: MessageWriter<BoardPointer>,
) {
    use bevy::input::touch::TouchPhase;
    for event in events.read() {
        let wanted = match event {
            WindowEvent::CursorMoved(it) if it.window == *window => {
                // A window that opens under a resting pointer is told that it has moved.
                if std::mem::replace(&mut grip.position, it.position) == it.position {
                    continue;
                }
                Phase::Hover
            }
            WindowEvent::MouseButtonInput(it)
                if it.window == *window && it.button == MouseButton::Left =>
            {
                if it.state.is_pressed() { Phase::Press } else { Phase::Release }
            }
            WindowEvent::TouchInput(it) if grip.finger.is_none_or(|finger| finger == it.id) => {
                grip.position = it.position;
                let down = matches!(it.phase, TouchPhase::Started | TouchPhase::Moved);
                grip.finger = down.then_some(it.id);
                match it.phase {
                    TouchPhase::Started => Phase::Press,
                    TouchPhase::Moved => Phase::Hover,
                    TouchPhase::Ended => Phase::Release,
                    TouchPhase::Canceled => Phase::Leave,
                }
            }
            WindowEvent::CursorLeft(_) if !grip.held => Phase::Leave,
            WindowEvent::KeyboardFocusLost(_) => Phase::Leave,
            _ => continue,
        };
        let (at, over) = stage.on_board(grip.position);
        let phase = match wanted {
            _ if dialogs.any() => Phase::Leave,
            Phase::Hover if grip.held => Phase::Drag,
            Phase::Release if grip.held => Phase::Release,
            Phase::Hover | Phase::Press if over => wanted,
            _ => Phase::Leave,
        };
        grip.held = matches!(phase, Phase::Press | Phase::Drag);
        pointer.write(BoardPointer { phase, at });
    }
}
