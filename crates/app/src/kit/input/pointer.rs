//! The mouse and fingers, in the board's own units.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::kit::KitSystems;
use crate::kit::dialog::Dialogs;
use crate::kit::stage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>().add_systems(Update, read_pointer.in_set(KitSystems::Devices));
}

/// The pointer on the main game.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct BoardPointer {
    pub phase: PointerPhase,
    /// From the middle of the board, with y up.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerPhase {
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
struct PointerState {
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
    mut state: Local<PointerState>,
    mut commands: Commands,
) {
    use bevy::input::touch::TouchPhase;
    for event in events.read() {
        let wanted = match event {
            WindowEvent::CursorMoved(it) if it.window == *window => {
                // A window that opens under a resting pointer is told that it has moved.
                if std::mem::replace(&mut state.position, it.position) == it.position {
                    continue;
                }
                PointerPhase::Hover
            }
            WindowEvent::MouseButtonInput(it)
                if it.window == *window && it.button == MouseButton::Left =>
            {
                if it.state.is_pressed() { PointerPhase::Press } else { PointerPhase::Release }
            }
            WindowEvent::TouchInput(it) if state.finger.is_none_or(|finger| finger == it.id) => {
                state.position = it.position;
                let down = matches!(it.phase, TouchPhase::Started | TouchPhase::Moved);
                state.finger = down.then_some(it.id);
                match it.phase {
                    TouchPhase::Started => PointerPhase::Press,
                    TouchPhase::Moved => PointerPhase::Hover,
                    TouchPhase::Ended => PointerPhase::Release,
                    TouchPhase::Canceled => PointerPhase::Leave,
                }
            }
            WindowEvent::CursorLeft(_) if !state.held => PointerPhase::Leave,
            WindowEvent::KeyboardFocusLost(_) => PointerPhase::Leave,
            _ => continue,
        };
        let (at, over) = stage.on_board(state.position);
        let phase = match wanted {
            _ if dialogs.any() => PointerPhase::Leave,
            PointerPhase::Hover if state.held => PointerPhase::Drag,
            PointerPhase::Release if state.held => PointerPhase::Release,
            PointerPhase::Hover | PointerPhase::Press if over => wanted,
            _ => PointerPhase::Leave,
        };
        state.held = matches!(phase, PointerPhase::Press | PointerPhase::Drag);
        commands.trigger(BoardPointer { phase, at });
    }
}
