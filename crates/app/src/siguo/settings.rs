//! The `[siguo]` table of the settings: what the new-game panel remembers, and the player's layouts.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::siguo::{Layout, Seat, Variant};

use super::start::Level;
use crate::kit::storage::{Section, add_settings};

pub(super) const MOST_LAYOUTS: usize = 100;
pub(super) const LAYOUT_NAME_CHARS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    add_settings::<Settings>(app);
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub variant: Variant,
    /// The seats that people take. The computer has the others.
    pub people: Vec<Seat>,
    pub level: Level,
    /// 0 is no timer.
    pub move_seconds: u16,
    /// The same at an online table, where an absent player would hold up three others.
    pub table_seconds: u16,
    /// The layout that a lone player last had on the board.
    pub layout: Layout,
    pub layouts: Vec<NamedLayout>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct NamedLayout {
    pub name: String,
    pub layout: Layout,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            variant: Variant::FourHidden,
            people: vec![Seat::South],
            level: Level::nearest(2),
            move_seconds: 0,
            table_seconds: 30,
            layout: Layout::library().next().expect("the library has layouts").1,
            layouts: Vec::new(),
        }
    }
}

impl Section for Settings {
    const NAME: &str = "siguo";

    fn is_valid(&self) -> bool {
        [self.move_seconds, self.table_seconds].iter().all(|it| matches!(it, 0 | 5..=600))
    }
}

impl Settings {
    /// Keeps a layout under a name, in place of any that had it.
    pub(super) fn save_layout(&mut self, name: &str, layout: Layout) {
        match self.layouts.iter_mut().find(|it| it.name == name) {
            Some(old) => old.layout = layout,
            None => self.layouts.push(NamedLayout { name: name.to_owned(), layout }),
        }
    }
}
