//! Which key does what. There are three sets: one for playing alone, and one for each of two
//! people at one keyboard.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::Button;

use crate::kit::input::Control;
use crate::kit::storage::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    add_settings::<Stored<0>>(app);
    add_settings::<Stored<1>>(app);
    add_settings::<Stored<2>>(app);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verb {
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

impl Verb {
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
pub(super) enum Set {
    #[default]
    Alone,
    Left,
    Right,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Keys(pub BTreeMap<Verb, Vec<Control>>);

impl Keys {
    pub(super) fn usual(set: Set) -> Self {
        use {GamepadButton::*, KeyCode::*};
        let table: [(Verb, [&[KeyCode]; 3], GamepadButton); 11] = [
            (Verb::Left, [&[ArrowLeft], &[KeyA], &[ArrowLeft]], DPadLeft),
            (Verb::Right, [&[ArrowRight], &[KeyD], &[ArrowRight]], DPadRight),
            (Verb::SoftDrop, [&[ArrowDown], &[KeyS], &[ArrowDown]], DPadDown),
            (Verb::HardDrop, [&[Space], &[Space], &[Enter]], DPadUp),
            (Verb::Clockwise, [&[KeyX, ArrowUp], &[KeyW], &[ArrowUp]], East),
            (Verb::Anticlockwise, [&[KeyZ], &[KeyQ], &[Period]], South),
            (Verb::Half, [&[KeyA], &[KeyE], &[Comma]], North),
            (Verb::Hold, [&[KeyC, ShiftLeft], &[ShiftLeft], &[Slash]], LeftTrigger),
            (Verb::Restart, [&[KeyR], &[], &[]], RightThumb),
            (Verb::Undo, [&[Backspace], &[], &[]], West),
            (Verb::Pause, [&[Escape, KeyP], &[], &[]], Start),
        ];
        let rows = table.into_iter().filter(|row| set == Set::Alone || row.0.button().is_some());
        let row = |(verb, keys, pad): (Verb, [&[KeyCode]; 3], _)| {
            let pad = (set != Set::Left).then_some(Control::Pad(pad));
            (verb, keys[set as usize].iter().copied().map(Control::Key).chain(pad).collect())
        };
        Self(rows.map(row).collect())
    }

    /// Every verb that has this control. More than one is a conflict, and the first wins.
    pub(super) fn verbs(&self, control: Control) -> impl Iterator<Item = Verb> {
        self.0
            .iter()
            .filter(move |(_, controls)| controls.contains(&control))
            .map(|(verb, _)| *verb)
    }

    /// The control in one of a verb's three slots: two keys, then a gamepad button.
    pub(super) fn slot(&self, verb: Verb, slot: usize) -> Option<Control> {
        let all = self.0.get(&verb)?.iter().copied();
        all.filter(|it| matches!(it, Control::Pad(_)) == (slot == 2)).nth(slot % 2)
    }

    pub(super) fn bind(&mut self, verb: Verb, slot: usize, control: Option<Control>) {
        let kept = |index| self.slot(verb, index).filter(|old| Some(*old) != control);
        let slots = (0..3).filter_map(|index| if index == slot { control } else { kept(index) });
        self.0.insert(verb, slots.collect());
    }
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
struct Stored<const SET: usize>(Keys);

impl<const SET: usize> Default for Stored<SET> {
    fn default() -> Self {
        Self(Keys::usual([Set::Alone, Set::Left, Set::Right][SET]))
    }
}

impl<const SET: usize> Section for Stored<SET> {
    const NAME: &str = ["tetris_keys", "tetris_left_keys", "tetris_right_keys"][SET];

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
    pub(super) fn get(&self, set: Set) -> &Keys {
        [&self.alone.0, &self.left.0, &self.right.0][set as usize]
    }

    pub(super) fn is_changed(&self) -> bool {
        self.alone.is_changed() || self.left.is_changed() || self.right.is_changed()
    }

    pub(super) fn get_mut(&mut self, set: Set) -> &mut Keys {
        match set {
            Set::Alone => &mut self.alone.0,
            Set::Left => &mut self.left.0,
            Set::Right => &mut self.right.0,
        }
    }

    /// Whether a control of `set` also does something else while that set is in use.
    pub(super) fn conflicts(&self, set: Set, control: Control) -> bool {
        let together: &[Set] =
            if set == Set::Alone { &[Set::Alone] } else { &[Set::Left, Set::Right] };
        together.iter().flat_map(|set| self.get(*set).verbs(control)).count() > 1
    }
}
