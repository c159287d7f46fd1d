//! How the game is offered: its card, its new games, and what its records add up to.

use bevy::prelude::*;
use teahouse_rules::tetris::Mode;

use super::dialogs::{SETTINGS, SETUP};
use super::game::Tetris;
use super::records::{self, Statistics, Summary};
use super::settings::Settings;
use super::start::{Kind, Start};
use crate::kit::play::{Card, Offered, Record};
use crate::kit::prelude::*;

impl Offered for Tetris {
    const CARD: Card = Card {
        id: Self::ID,
        title: "tetris-title",
        subtitle: "tetris-subtitle",
        blurb: "tetris-blurb",
        help: &[
            ("tetris-help-goal", "tetris-help-goal-text"),
            ("tetris-help-keys", "tetris-help-keys-text"),
            ("tetris-help-touch", "tetris-help-touch-text"),
            ("tetris-help-aids", "tetris-help-aids-text"),
            ("tetris-help-score", "tetris-help-score-text"),
            ("tetris-help-versus", "tetris-help-versus-text"),
            ("tetris-help-practice", "tetris-help-practice-text"),
            ("tetris-help-drills", "tetris-help-drills-text"),
            ("tetris-help-finesse", "tetris-help-finesse-text"),
        ],
        setup: Some(SETUP),
        settings: Some(SETTINGS),
        needs_focus: true,
        has_room_in_bar: false,
    };

    type Statistics = Statistics;

    fn deal(world: &World, seed: u64) -> Start {
        let settings = world.resource::<Settings>();
        settings.start(settings.rules_mode(settings.mode), seed)
    }

    fn usual(world: &World, seed: u64) -> Start {
        let settings = world.resource::<Settings>();
        settings.start(settings.rules_mode(Kind::Marathon), seed)
    }

    fn restart(&self, world: &World, start: &Start, seed: u64) -> Start {
        let mode = match (start, self.edited.clone()) {
            (_, Some(mut setup)) => {
                setup.gravity = self.own().has_gravity();
                Mode::Practice(setup.into())
            }
            (Start::Solo(start), _) => start.mode.clone(),
            (Start::Versus { .. }, _) => Mode::Versus,
        };
        world.resource::<Settings>().start(mode, seed)
    }

    fn statistics(records: &[Record<Summary>]) -> Statistics {
        Statistics::of(records)
    }

    fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
        records::headline(statistics)
    }
}
