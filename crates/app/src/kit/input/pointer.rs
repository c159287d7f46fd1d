//! The mouse and any number of fingers, on the board and on the buttons that are held.

use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::PointerId;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::kit::KitSystems;
use crate::kit::Options;
use crate::kit::dialog::Dialogs;
use crate::kit::play::MainGame;
use crate::kit::stage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Covered>()
        .add_message::<WindowEvent>()
        .add_systems(Update, read_pointer.in_set(KitSystems::Devices));
}

/// The pointers that are on something of the host's, in front of the main game.
#[derive(Resource, Default)]
pub(crate) struct Covered(pub Vec<PointerId>);

/// The mouse or a finger on a game's board.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct BoardPointer {
    /// The game's entity.
    #[event_target]
    pub game: Entity,
    /// What the pointer did.
    pub phase: PointerPhase,
    /// From the middle of the board, with y up.
    pub at: Vec2,
    /// Where the press was, in a drag or a release.
    pub(crate) from: Vec2,
    /// `None` is the mouse.
    pub(crate) finger: Option<u64>,
    /// Another finger was on the board first.
    pub(crate) is_extra: bool,
}

/// One edge of a button on screen that acts while it is held.
#[derive(Event, Clone, Copy)]
pub(crate) struct HeldButton {
    pub id: usize,
    pub pressed: bool,
}

/// What a [`BoardPointer`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PointerPhase {
    /// Moved over the board with no button down.
    Hover,
    /// Moved off the board with no button down, or had its press taken away.
    Leave,
    /// Went down on the board.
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
    game: Option<Single<Entity, With<MainGame>>>,
    (stage, dialogs): (Res<Stage>, Res<Dialogs>),
    (options, covered): (Res<Options>, Res<Covered>),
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
            let is_covered = covered.0.contains(&finger.map_or(PointerId::Mouse, PointerId::Touch))
                && !pointers.down.contains_key(&finger);
            let phase = if dialogs.any() || options.paused || is_covered { Leave } else { phase };
            match game.as_deref() {
                Some(game) => {
                    pointers.follow(*game, finger, position, phase, &stage, &mut commands)
                }
                None => pointers.down.clear(),
            }
        }
    }
}

impl Pointers {
    fn follow(
        &mut self,
        game: Entity,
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
        commands.trigger(BoardPointer { game, phase, at, from, finger, is_extra });
    }
}
