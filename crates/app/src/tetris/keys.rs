//! Which key does what. There are three profiles: one for playing alone, and one for each of two
//! people at one keyboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::Button;

use crate::kit::input::{Control, KeyTable};
use crate::kit::storage::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    add_settings::<Stored<0>>(app);
    add_settings::<Stored<1>>(app);
    add_settings::<Stored<2>>(app);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum KeyAction {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    Half,
    Hold,
    Restart,
    Undo,
    Pause,
}

impl KeyAction {
    /// Those that have a button on screen.
    pub(super) const THUMBS: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::Anticlockwise,
        Self::Half,
        Self::Clockwise,
        Self::Hold,
        Self::HardDrop,
    ];

    pub(super) fn button(self) -> Option<Button> {
        Some(match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
            Self::SoftDrop => Button::SoftDrop,
            Self::HardDrop => Button::HardDrop,
            Self::Clockwise => Button::Clockwise,
            Self::Anticlockwise => Button::Anticlockwise,
            Self::Half => Button::Half,
            Self::Hold => Button::Hold,
            Self::Restart | Self::Undo | Self::Pause => return None,
        })
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Left => "tetris-left",
            Self::Right => "tetris-right",
            Self::SoftDrop => "tetris-soft-drop",
            Self::HardDrop => "tetris-hard-drop",
            Self::Clockwise => "tetris-clockwise",
            Self::Anticlockwise => "tetris-anticlockwise",
            Self::Half => "tetris-half",
            Self::Hold => "tetris-hold",
            Self::Restart => "kit-restart",
            Self::Undo => "kit-undo",
            Self::Pause => "kit-pause",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum KeyProfile {
    #[default]
    Alone,
    Left,
    Right,
}

pub(super) type Keys = KeyTable<KeyAction>;

impl Keys {
    pub(super) fn usual(profile: KeyProfile) -> Self {
        use {GamepadButton::*, KeyCode::*};
        let table: [(KeyAction, [&[KeyCode]; 3], GamepadButton); 11] = [
            (KeyAction::Left, [&[ArrowLeft], &[KeyA], &[ArrowLeft]], DPadLeft),
            (KeyAction::Right, [&[ArrowRight], &[KeyD], &[ArrowRight]], DPadRight),
            (KeyAction::SoftDrop, [&[ArrowDown], &[KeyS], &[ArrowDown]], DPadDown),
            (KeyAction::HardDrop, [&[Space], &[Space], &[Enter]], DPadUp),
            (KeyAction::Clockwise, [&[KeyX, ArrowUp], &[KeyW], &[ArrowUp]], East),
            (KeyAction::Anticlockwise, [&[KeyZ], &[KeyQ], &[Period]], South),
            (KeyAction::Half, [&[KeyA], &[KeyE], &[Comma]], North),
            (KeyAction::Hold, [&[KeyC, ShiftLeft], &[ShiftLeft], &[Slash]], LeftTrigger),
            (KeyAction::Restart, [&[KeyR], &[], &[]], RightThumb),
            (KeyAction::Undo, [&[Backspace], &[], &[]], West),
            (KeyAction::Pause, [&[Escape, KeyP], &[], &[]], Start),
        ];
        let rows = table
            .into_iter()
            .filter(|row| profile == KeyProfile::Alone || row.0.button().is_some());
        let row = |(action, keys, pad): (KeyAction, [&[KeyCode]; 3], _)| {
            let pad = (profile != KeyProfile::Left).then_some(Control::Pad(pad));
            (action, keys[profile as usize].iter().copied().map(Control::Key).chain(pad).collect())
        };
        Self(rows.map(row).collect())
    }
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
struct Stored<const PROFILE: usize>(Keys);

impl<const PROFILE: usize> Default for Stored<PROFILE> {
    fn default() -> Self {
        Self(Keys::usual([KeyProfile::Alone, KeyProfile::Left, KeyProfile::Right][PROFILE]))
    }
}

impl<const PROFILE: usize> Section for Stored<PROFILE> {
    const NAME: &str = ["tetris_keys", "tetris_left_keys", "tetris_right_keys"][PROFILE];

    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(SystemParam)]
pub(super) struct Bindings<'w> {
    alone: ResMut<'w, Stored<0>>,
    left: ResMut<'w, Stored<1>>,
    right: ResMut<'w, Stored<2>>,
}

impl Bindings<'_> {
    pub(super) fn get(&self, profile: KeyProfile) -> &Keys {
        [&self.alone.0, &self.left.0, &self.right.0][profile as usize]
    }

    pub(super) fn is_changed(&self) -> bool {
        self.alone.is_changed() || self.left.is_changed() || self.right.is_changed()
    }

    pub(super) fn get_mut(&mut self, profile: KeyProfile) -> &mut Keys {
        match profile {
            KeyProfile::Alone => &mut self.alone.0,
            KeyProfile::Left => &mut self.left.0,
            KeyProfile::Right => &mut self.right.0,
        }
    }

    /// Whether a control of `profile` also does something else while that profile is in use.
    pub(super) fn conflicts(&self, profile: KeyProfile, control: Control) -> bool {
        let together: &[KeyProfile] = if profile == KeyProfile::Alone {
            &[KeyProfile::Alone]
        } else {
            &[KeyProfile::Left, KeyProfile::Right]
        };
        together.iter().flat_map(|profile| self.get(*profile).actions(control)).count() > 1
    }
}
