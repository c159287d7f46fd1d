//! The mouse and any number of fingers, on the board and on the buttons that are held.

use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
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
    /// Where the press was, in a drag or a release.
    pub from: Vec2,
    /// `None` is the mouse.
    pub finger: Option<u64>,
    /// Another finger was on the board first.
    pub is_extra: bool,
}

/// One edge of a button on screen that acts while it is held.
#[derive(Event, Clone, Copy)]
pub(crate) struct HeldButton {
    pub id: usize,
    pub pressed: bool,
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

/// What a finger, or the mouse, went down on.
#[derive(Clone, Copy)]
enum Contact {
    Board { from: Vec2, is_extra: bool },
    Button(usize),
}

#[derive(Default)]
struct Pointers {
    /// In the window's logical pixels.
    mouse: Vec2,
    down: HashMap<Option<u64>, Contact>,
}

fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    window: Single<Entity, With<PrimaryWindow>>,
    (stage, dialogs): (Res<Stage>, Res<Dialogs>),
    mut pointers: Local<Pointers>,
    mut commands: Commands,
) {
    use PointerPhase::*;
    for event in events.read() {
        let mouse = pointers.mouse;
        let changes = match event {
            // A window that opens under a resting pointer is told that it has moved.
            WindowEvent::CursorMoved(it) if it.window == *window && it.position != mouse => {
                pointers.mouse = it.position;
                vec![(None, it.position, Hover)]
            }
            WindowEvent::MouseButtonInput(it)
                if it.window == *window && it.button == MouseButton::Left =>
            {
                vec![(None, mouse, if it.state.is_pressed() { Press } else { Release })]
            }
            WindowEvent::TouchInput(it) if it.window == *window => {
                let phase = match it.phase {
                    TouchPhase::Started => Press,
                    TouchPhase::Moved => Hover,
                    TouchPhase::Ended => Release,
                    TouchPhase::Canceled => Leave,
                };
                vec![(Some(it.id), it.position, phase)]
            }
            WindowEvent::CursorLeft(_) if !pointers.down.contains_key(&None) => {
                vec![(None, mouse, Leave)]
            }
            WindowEvent::KeyboardFocusLost(_) => {
                pointers.down.keys().chain([&None]).map(|finger| (*finger, mouse, Leave)).collect()
            }
            _ => continue,
        };
        for (finger, position, phase) in changes {
            let phase = if dialogs.any() { Leave } else { phase };
            pointers.follow(finger, position, phase, &stage, &mut commands);
        }
    }
}

impl Pointers {
    fn follow(
        &mut self,
        finger: Option<u64>,
        position: Vec2,
        phase: PointerPhase,
        stage: &Stage,
        commands: &mut Commands,
    ) {
        use PointerPhase::*;
        let (point, is_free) = stage.in_layout(position);
        let (at, is_on_board) =
            (stage.in_board_units(point), is_free && stage.board.contains(point));
        let button = stage.held_buttons.iter().find(|it| is_free && it.0.contains(point));
        let contact = self.down.remove(&finger);
        let others = self.down.values().any(|it| matches!(it, Contact::Board { .. }));
        let (phase, from, is_extra) = match (contact, phase, button) {
            (Some(Contact::Button(id)), Hover, _) => {
                self.down.insert(finger, Contact::Button(id));
                return;
            }
            (Some(Contact::Button(id)), ..) => {
                return commands.trigger(HeldButton { id, pressed: false });
            }
            (None, Press, Some(&(_, id))) => {
                self.down.insert(finger, Contact::Button(id));
                return commands.trigger(HeldButton { id, pressed: true });
            }
            (Some(Contact::Board { from, is_extra }), Hover, _) => (Drag, from, is_extra),
            (Some(Contact::Board { from, is_extra }), Release | Leave, _) => {
                (phase, from, is_extra)
            }
            (_, Hover | Press, _) if is_on_board => (phase, at, others),
            _ => (Leave, at, others),
        };
        if matches!(phase, Press | Drag) {
            self.down.insert(finger, Contact::Board { from, is_extra });
        }
        commands.trigger(BoardPointer { phase, at, from, finger, is_extra });
    }
}
