//! The daily puzzle: the same 4x4 for everyone, from one midnight UTC to the next.

use bevy::prelude::*;
use chrono::{DateTime, Datelike, NaiveDate};
use teahouse_rules::puzzle::{Board, Size};

use super::dialogs::DAILY;
use super::game::Puzzle;
use super::settings::Settings;
use super::start::{Origin, Start};
use super::streak::DAY_MS;
use crate::kit::page::Featured;
use crate::kit::play::{Saves, main_game, open_if_allowed};
use crate::kit::prelude::*;
use crate::platform::time::unix_ms;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, feature.run_if(has_news).in_set(GameSystems::Present));
}

/// In days since 1970.
pub(super) fn today() -> i64 {
    unix_ms().div_euclid(DAY_MS)
}

pub(super) fn date_of(day: i64) -> NaiveDate {
    DateTime::from_timestamp_millis(day.saturating_mul(DAY_MS)).unwrap_or_default().date_naive()
}

pub(super) fn date_in_words(day: i64) -> Phrase {
    let date = date_of(day);
    phrase!("puzzle-date", day = date.day(), month = phrase!("puzzle-month", number = date.month()))
}

fn has_news(records: Res<Records<Puzzle>>, mut day: Local<i64>) -> bool {
    std::mem::replace(&mut *day, today()) != *day || records.is_changed()
}

fn feature(mut commands: Commands, records: Res<Records<Puzzle>>) {
    let mut words = phrase!("kit-pair", first = DAILY.0, second = date_in_words(today()));
    let streak = records.statistics.calendar.streak(today()).count();
    if streak > 0 {
        words =
            phrase!("kit-pair", first = words, second = phrase!("puzzle-streak", count = streak));
    }
    commands.insert_resource(Featured(words, DAILY));
}

/// Goes on with a day's puzzle if it has been begun, so that opening it again is no second try.
pub(super) fn play(day: i64) -> impl Command {
    move |world: &mut World| {
        let open = main_game::<Puzzle>(world).filter(|game| world.entity(*game).contains::<Live>());
        if open.and_then(|game| world.get::<Session<Puzzle>>(game)?.start().day) == Some(day) {
            return world.resource_mut::<Dialogs>().close_all();
        }
        let saves = world.resource::<Saves<Puzzle>>();
        let saved = saves
            .latest(Some("daily"))
            .filter(|&it| saves.start(it).is_some_and(|it| it.day == Some(day)));
        let retry = world.resource::<Records<Puzzle>>().statistics.calendar.0.contains_key(&day);
        let start = world
            .resource::<Settings>()
            .start(Board::shuffled(Size::default(), day as u64), Origin::Daily);
        let start = Start { day: Some(day), retry, ..start };
        open_if_allowed::<Puzzle>(world, saved.map_or(Opening::Start(start), Opening::Continue));
    }
}
