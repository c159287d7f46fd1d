//! How the game is offered: its card, its new games, and what its records add up to.

use bevy::prelude::*;
use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::{self as rules, Seat, Variant};

use super::dialogs::SETUP;
use super::game::{Siguo, SiguoAction};
use super::lesson::STEPS;
use super::records::{Statistics, Summary};
use super::settings::Settings;
use super::start::{Deal, Level, Player, Players, Start};
use crate::army::Names;
use crate::kit::play::{Card, Offered, Record, Recording};
use crate::kit::prelude::*;
use crate::kit::text::format;

impl Offered for Siguo {
    const CARD: Card = Card {
        id: Self::ID,
        title: "siguo-title",
        subtitle: "siguo-subtitle",
        blurb: "siguo-blurb",
        help: &[
            ("siguo-help-goal", "siguo-help-goal-text"),
            ("siguo-help-layout", "siguo-help-layout-text"),
            ("siguo-help-moving", "siguo-help-moving-text"),
            ("siguo-help-fights", "siguo-help-fights-text"),
            ("siguo-help-turns", "siguo-help-turns-text"),
            ("siguo-help-guessing", "siguo-help-guessing-text"),
            ("siguo-help-keys", "siguo-help-keys-text"),
        ],
        setup: Some(SETUP),
        settings: None,
        needs_focus: false,
        has_room_in_bar: true,
    };
    type Statistics = Statistics;

    fn deal(world: &World, seed: u64) -> Start {
        let (settings, names) = (world.resource::<Settings>(), world.resource::<Names>());
        let mut people = settings.variant.seats().to_vec();
        people.retain(|seat| settings.people.contains(seat));
        let players =
            Players::new(settings.variant, |seat| match people.iter().position(|it| *it == seat) {
                Some(person) if people.len() > 1 => Player::Here(names.get(person)),
                Some(_) => Player::Here(String::new()),
                None => Player::Computer(settings.level),
            });
        Start { move_seconds: settings.move_seconds, ..to_lay_out(settings.variant, players, seed) }
    }

    fn restart(&self, world: &World, start: &Start, seed: u64) -> Start {
        let is_elsewhere = |seat: &Seat| matches!(start.players.at(*seat), Player::Elsewhere(_));
        if start.lesson.is_some() {
            start.clone()
        } else if self.variant().seats().iter().any(is_elsewhere) {
            Self::deal(world, seed)
        } else {
            let new = to_lay_out(self.variant(), start.players.clone(), seed);
            Start { move_seconds: start.move_seconds, wins: self.wins(), ..new }
        }
    }

    fn again(start: &Start) -> Start {
        Start { marks: Vec::new(), ..start.clone() }
    }

    fn statistics(records: &[Record<Summary>]) -> Statistics {
        Statistics::of(records.iter().map(|record| &record.summary))
    }

    fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
        let figure = match statistics.wins() {
            0 => format::or_dash(None).into(),
            count => phrase!("kit-games", count = count),
        };
        ("siguo-games-won".into(), figure)
    }
}

/// Every seat with a random layout.
pub(super) fn random_deal(variant: Variant, seed: u64) -> rules::Start {
    let seeds =
        (0..variant.seats().len() as u64).map(|seat| seed.wrapping_mul(4).wrapping_add(seat));
    rules::Start::new(variant, &Vec::from_iter(seeds.map(random_layout)))
        .expect("one for each seat")
}

fn to_lay_out(variant: Variant, players: Players, seed: u64) -> Start {
    Start { lays_out: true, ..Start::new(Deal::Known(random_deal(variant, seed)), players, seed) }
}

pub(super) fn lesson_opening(step: usize) -> Opening<Siguo> {
    let deal: rules::Start = STEPS[step].position.parse().expect("the lesson's test reads it");
    // Nobody answers a lesson's move.
    let players = Players::new(deal.variant(), |seat| match seat {
        Seat::South => Player::Here(String::new()),
        _ => Player::Elsewhere(String::new()),
    });
    Opening::Start(Start { lesson: Some(step), ..Start::new(Deal::Known(deal), players, 0) })
}

/// The position on the board as a game to go on with in `seat`. It counts as assisted.
pub(super) fn play_on(game: &Siguo, seat: Seat, level: Level) -> Opening<Siguo> {
    let players = Players::against_computer(game.variant(), seat, level);
    let mut recording =
        Recording::new(Start::new(game.settled.deal.clone(), players, game.len() as u64));
    let played = game.public().history().iter().map(|outcome| SiguoAction::Play(outcome.action));
    recording.log = [SiguoAction::Help].into_iter().chain(played).map(|it| (0, Some(it))).collect();
    Opening::PlayOn(recording)
}
