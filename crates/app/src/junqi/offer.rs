//! How the game is offered: its card, its new games, and what its records add up to.

use bevy::prelude::*;

use super::dialogs::SETUP;
use super::game::Junqi;
use super::records::{self, Statistics, Summary};
use super::settings::Settings;
use super::start::{Deal, Opponent, Start};
use crate::army::Names;
use crate::kit::play::{Card, Offered, Record};
use crate::kit::prelude::*;

impl Offered for Junqi {
    const CARD: Card = Card {
        id: Self::ID,
        title: "junqi-title",
        subtitle: "junqi-subtitle",
        blurb: "junqi-blurb",
        help: &[
            ("junqi-help-goal", "junqi-help-goal-text"),
            ("junqi-help-turn", "junqi-help-turn-text"),
            ("junqi-help-moving", "junqi-help-moving-text"),
            ("junqi-help-fights", "junqi-help-fights-text"),
            ("junqi-help-special", "junqi-help-special-text"),
            ("junqi-help-draws", "junqi-help-draws-text"),
            ("junqi-help-tips", "junqi-help-tips-text"),
            ("junqi-help-keys", "junqi-help-keys-text"),
        ],
        setup: Some(SETUP),
        settings: None,
        needs_focus: false,
        has_room_in_bar: true,
    };

    type Statistics = Statistics;

    fn deal(world: &World, seed: u64) -> Start {
        let (mut start, names) =
            (world.resource::<Settings>().start(seed), world.resource::<Names>());
        if start.opponent == Opponent::Person {
            start.pair.names = [0, 1].map(|person| names.get(person));
        }
        start
    }

    fn restart(&self, world: &World, start: &Start, seed: u64) -> Start {
        match (&start.deal, &start.opponent) {
            (Deal::Lesson(_), _) => start.clone(),
            (Deal::Hidden(..), _) | (_, Opponent::Online { .. }) => Self::deal(world, seed),
            (Deal::Known(old), opponent) => {
                let deal = world.resource::<Settings>().shuffle(seed, old.rules());
                Start { pair: self.pair(), ..Start::new(deal, opponent.clone(), start.clock, seed) }
            }
        }
    }

    fn statistics(records: &[Record<Summary>]) -> Statistics {
        Statistics::of(records.iter().map(|record| &record.summary))
    }

    fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
        records::headline(statistics)
    }
}

pub(super) fn lesson_opening(step: usize) -> Opening<Junqi> {
    Opening::Start(Start::without_deal(Deal::Lesson(step), Opponent::Person))
}
