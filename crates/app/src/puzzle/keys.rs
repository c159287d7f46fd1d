//! Which key does what. The letters of the shortcuts work as well, unless they are bound here.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::kit::input::{Control, KeyTable, RawButtonEvent};
use crate::kit::prelude::*;
use crate::kit::storage::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    add_settings::<Keys>(app);
    app.init_resource::<Rebinding>().add_observer(listen);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum KeyAction {
    Up,
    Down,
    Left,
    Right,
    /// In a timed mode, the next shuffle.
    Next,
    Retry,
    Undo,
    Hint,
}

impl KeyAction {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Up => "puzzle-key-up",
            Self::Down => "puzzle-key-down",
            Self::Left => "puzzle-key-left",
            Self::Right => "puzzle-key-right",
            Self::Next => "puzzle-next-shuffle",
            Self::Retry => "puzzle-retry",
            Self::Undo => "kit-undo",
            Self::Hint => "kit-hint",
        }
    }
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize, Deref, DerefMut)]
pub(super) struct Keys(KeyTable<KeyAction>);

impl Default for Keys {
    fn default() -> Self {
        use {Control::*, GamepadButton::*, KeyCode::*};
        let table = [
            (KeyAction::Up, vec![Key(ArrowUp), Key(KeyW), Pad(DPadUp)]),
            (KeyAction::Down, vec![Key(ArrowDown), Key(KeyS), Pad(DPadDown)]),
            (KeyAction::Left, vec![Key(ArrowLeft), Key(KeyA), Pad(DPadLeft)]),
            (KeyAction::Right, vec![Key(ArrowRight), Key(KeyD), Pad(DPadRight)]),
            (KeyAction::Next, vec![Key(Space), Pad(West)]),
            (KeyAction::Retry, vec![]),
            (KeyAction::Undo, vec![Pad(East)]),
            (KeyAction::Hint, vec![Pad(North)]),
        ];
        Self(KeyTable(table.into()))
    }
}

impl Section for Keys {
    const NAME: &str = "puzzle_keys";

    fn is_valid(&self) -> bool {
        true
    }
}

/// The action and the slot that the next press goes into.
#[derive(Resource, Default)]
pub(super) struct Rebinding(pub Option<(KeyAction, usize)>);

fn listen(
    event: On<RawButtonEvent>,
    mut rebinding: ResMut<Rebinding>,
    mut keys: ResMut<Keys>,
    dialogs: Res<Dialogs>,
) {
    let Some((action, slot)) = rebinding.0.filter(|_| event.pressed && !event.repeat) else {
        return;
    };
    let leaves =
        matches!(event.control, Control::Key(KeyCode::Escape) | Control::Pad(GamepadButton::Start));
    if leaves
        || dialogs.top() != Some(super::dialogs::KEYS)
        || keys.take_press(action, slot, event.control)
    {
        rebinding.0 = None;
    }
}
