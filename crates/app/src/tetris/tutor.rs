//! A first game teaches the keys, one at a time, as they are used.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Button};

use super::game::{Action, Tetris};
use super::keys::KeyAction;
use super::settings::Settings;
use crate::kit::prelude::*;

/// Any of its keys passes a step.
pub(super) struct Step {
    pub actions: &'static [KeyAction],
    /// The keys of its words, and of shorter ones for a phone's buttons.
    pub words: [&'static str; 2],
}

pub(super) const STEPS: [Step; 5] = [
    Step {
        actions: &[KeyAction::Left, KeyAction::Right],
        words: ["tetris-teach-move", "tetris-thumb-move"],
    },
    Step {
        actions: &[KeyAction::Anticlockwise, KeyAction::Clockwise],
        words: ["tetris-teach-turn", "tetris-thumb-turn"],
    },
    Step { actions: &[KeyAction::SoftDrop], words: ["tetris-teach-soft", "tetris-thumb-soft"] },
    Step { actions: &[KeyAction::HardDrop], words: ["tetris-teach-hard", "tetris-thumb-hard"] },
    Step { actions: &[KeyAction::Hold], words: ["tetris-teach-hold", "tetris-thumb-hold"] },
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tutor>().add_observer(note_key);
}

/// The steps that have been passed. A resource, so that a restart keeps them.
#[derive(Resource, Default)]
pub(super) struct Tutor([bool; STEPS.len()]);

impl Tutor {
    /// The index of the step to show now. A player with finished games needs none.
    pub(super) fn step(
        &self,
        game: &Tetris,
        settings: &Settings,
        records: &Records<Tetris>,
    ) -> Option<usize> {
        let is_new = !settings.knows_keys && records.loaded && records.list.is_empty();
        let has_keys = |step: &Step| step.buttons().any(|it| game.own().has_button(it));
        let next = (0..STEPS.len()).find(|&index| !self.0[index] && has_keys(&STEPS[index]));
        next.filter(|_| is_new && game.is_solo_game() && game.ending().is_none())
    }
}

impl Step {
    fn buttons(&self) -> impl Iterator<Item = Button> {
        self.actions.iter().filter_map(|action| action.button())
    }
}

fn note_key(
    applied: On<Applied<Tetris>>,
    games: Query<(), With<MainGame>>,
    (mut tutor, mut settings): (ResMut<Tutor>, ResMut<Settings>),
) {
    let Action::One(rules::Action::Press(button)) = applied.action else { return };
    if settings.knows_keys || !games.contains(applied.game) {
        return;
    }
    for (is_passed, step) in tutor.0.iter_mut().zip(&STEPS) {
        *is_passed |= step.buttons().any(|it| it == button);
    }
    if tutor.0.iter().all(|it| *it) {
        settings.knows_keys = true;
    }
}
