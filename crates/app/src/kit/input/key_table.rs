//! The keys and gamepad buttons that the player has chosen for a game's actions.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::control::Control;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeyTable<A: Ord>(pub BTreeMap<A, Vec<Control>>);

impl<A: Ord + Copy> KeyTable<A> {
    /// Binds a slot to what the player has pressed, or clears it for Delete. False if the slot
    /// cannot take that.
    pub(crate) fn take_press(&mut self, action: A, slot: usize, control: Control) -> bool {
        let clears = control == Control::Key(KeyCode::Delete);
        let fits =
            clears || control.is_storable() && matches!(control, Control::Pad(_)) == (slot == 2);
        if fits {
            self.bind(action, slot, (!clears).then_some(control));
        }
        fits
    }

    pub(crate) fn all_actions(&self) -> Vec<A> {
        self.0.keys().copied().collect()
    }

    pub(crate) fn controls(&self) -> impl Iterator<Item = Control> {
        self.0.values().flatten().copied()
    }

    /// Every action that has this control. More than one is a conflict, and the first wins.
    pub(crate) fn actions(&self, control: Control) -> impl Iterator<Item = A> {
        self.0
            .iter()
            .filter(move |(_, controls)| controls.contains(&control))
            .map(|(action, _)| *action)
    }

    /// The control in one of an action's three slots: two keys, then a gamepad button.
    pub(crate) fn slot(&self, action: A, slot: usize) -> Option<Control> {
        let all = self.0.get(&action)?.iter().copied();
        all.filter(|it| matches!(it, Control::Pad(_)) == (slot == 2)).nth(slot % 2)
    }

    fn bind(&mut self, action: A, slot: usize, control: Option<Control>) {
        let kept = |index| self.slot(action, index).filter(|old| Some(*old) != control);
        let slots = (0..3).filter_map(|index| if index == slot { control } else { kept(index) });
        self.0.insert(action, slots.collect());
    }
}
