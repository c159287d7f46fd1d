//! How the game is offered: its card, its new games, and what its records add up to.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Size};

use super::dialogs::{SETTINGS, SETUP};
use super::game::Puzzle;
use super::records::{self, Statistics, Summary};
use super::settings::Settings;
use super::start::{Origin, Start};
use crate::kit::play::{Card, Offered, Record};
use crate::kit::prelude::*;

impl Offered for Puzzle {
    const CARD: Card = Card {
        id: Self::ID,
        title: "puzzle-title",
        subtitle: "puzzle-subtitle",
        blurb: "puzzle-blurb",
        help: &[
            ("puzzle-help-goal", "puzzle-help-goal-text"),
            ("puzzle-help-moving", "puzzle-help-moving-text"),
            ("puzzle-help-method", "puzzle-help-method-text"),
            ("puzzle-help-stuck", "puzzle-help-stuck-text"),
            ("puzzle-help-modes", "puzzle-help-modes-text"),
            ("puzzle-help-records", "puzzle-help-records-text"),
            ("puzzle-help-keys", "puzzle-help-keys-text"),
        ],
        setup: Some(SETUP),
        settings: Some(SETTINGS),
        needs_focus: false,
        has_room_in_bar: true,
    };

    type Statistics = Statistics;

    fn deal(world: &World, seed: u64) -> Start {
        let settings = world.resource::<Settings>();
        let mut start = Start::shuffled(settings.size, settings.mode, settings.shuffle, seed);
        match settings.mode.is_timed() {
            true => start.inspection = settings.inspection,
            false => settings.dress(&mut start),
        }
        start
    }

    fn usual(world: &World, seed: u64) -> Start {
        world.resource::<Settings>().start(Board::shuffled(Size::default(), seed), Origin::Random)
    }

    fn again(start: &Start) -> Start {
        Start { retry: true, control: None, ..start.clone() }
    }

    fn restart(&self, _: &World, start: &Start, seed: u64) -> Start {
        let Start { mode, origin, inspection, picture, framing, .. } = *start;
        Start {
            inspection,
            picture,
            framing,
            ..Start::shuffled(start.board.size(), mode, origin, seed)
        }
    }

    fn statistics(records: &[Record<Summary>]) -> Statistics {
        Statistics::of(records)
    }

    fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
        records::headline(statistics)
    }
}
