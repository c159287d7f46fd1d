//! Several people at one screen: their names, and the score that runs from game to game.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::kit::prelude::*;
use crate::kit::storage::Section;
use crate::kit::ui::prelude::*;

const NAME_CHARS: usize = 20;
const UNNAMED: [&str; 4] =
    ["kit-player-one", "kit-player-two", "kit-player-three", "kit-player-four"];

/// The `[players]` table of the settings.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Names {
    names: [String; 4],
}

impl Section for Names {
    const NAME: &str = "players";

    fn is_valid(&self) -> bool {
        self.names.iter().all(|name| name.chars().count() <= NAME_CHARS)
    }
}

impl Names {
    /// The name of the `index`th person, which may be empty.
    pub(crate) fn get(&self, index: usize) -> String {
        self.names[index].trim().to_owned()
    }

    /// A field for each of the first `count` people.
    pub(crate) fn edit(&mut self, ui: &mut Ui, count: usize) {
        ui.text(body(15.0), "army-names");
        for (names, keys) in self.names[..count].chunks_mut(2).zip(UNNAMED.chunks(2)) {
            ui.columns(2, |columns| {
                for ((ui, name), &key) in columns.iter_mut().zip(names).zip(keys) {
                    Field::new(name, [key, key], NAME_CHARS).show(ui);
                }
            });
        }
    }
}

/// What the `index`th person at the screen is called.
pub(crate) fn person_name(name: &str, index: usize) -> Phrase {
    if name.is_empty() { UNNAMED[index % UNNAMED.len()].into() } else { name.to_owned().into() }
}

/// A name with its games won, once there is a score.
pub(crate) fn with_wins(name: Phrase, wins: Option<u32>) -> Phrase {
    let Some(wins) = wins else { return name };
    phrase!("kit-pair", first = name, second = phrase!("army-wins", count = wins))
}

/// The score, for the foot of a result.
pub(crate) fn running_score(ui: &mut Ui, rows: impl IntoIterator<Item = (Phrase, u32)>) {
    ui.rule();
    ui.text(caption(), ui.capitals("army-score"));
    for (name, wins) in rows {
        ui.pair((body(16.0), name), (bold(20.0).gold(), wins));
    }
}
