//! The daily puzzle: the same 4x4 for everyone, from one midnight UTC to the next.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chrono::{DateTime, Datelike, NaiveDate};
use teahouse_rules::puzzle::{Board, Size};

use super::dialogs::DAILY;
use super::game::Puzzle;
use super::records::Summary;
use super::settings::Settings;
use super::start::{Origin, Start};
use crate::kit::page::Featured;
use crate::kit::play::{Record, Saves, main_game, open_if_allowed};
use crate::kit::prelude::*;
use crate::platform::time::unix_ms;

pub(super) const DAY_MS: i64 = 86_400_000;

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

/// Each day whose puzzle has been solved, with the first solve.
#[derive(Default)]
pub(crate) struct Calendar(pub BTreeMap<i64, Day>);

#[derive(Clone, Copy)]
pub(crate) struct Day {
    pub summary: Summary,
    /// It was solved at the first try, and begun on its own day.
    keeps_the_streak: bool,
}

impl Day {
    /// The time, if it was a first try without help.
    pub(super) fn time(&self) -> Option<u64> {
        (!self.summary.retry && !self.summary.assisted).then_some(self.summary.ms)
    }
}

impl Calendar {
    pub(super) fn of(records: &[Record<Summary>]) -> Self {
        let mut days = BTreeMap::new();
        for Record { started, summary, .. } in
            records.iter().filter(|it| it.summary.origin == Origin::Daily)
        {
            let played = started.div_euclid(DAY_MS);
            // The first release had only the present day's puzzle, and did not store which.
            let day = summary.day.unwrap_or(played);
            days.entry(day).or_insert(Day {
                summary: *summary,
                keeps_the_streak: day == played && !summary.retry,
            });
        }
        Self(days)
    }

    /// The days of the present streak, the latest first. It lasts until a day has been missed.
    pub(super) fn streak(&self, today: i64) -> impl Iterator<Item = i64> {
        let is_kept = |day: &i64| self.0.get(day).is_some_and(|it| it.keeps_the_streak);
        (0..=today - i64::from(!self.0.contains_key(&today))).rev().take_while(is_kept)
    }

    pub(super) fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.0.iter().filter(|it| it.1.keeps_the_streak).map(|it| *it.0));
        days.chunk_by(|one, next| one + 1 == *next).map(<[_]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::records::tests::solve;

    #[test]
    fn a_missed_day_ends_the_streak_and_playing_it_later_does_not_mend_it() {
        let record = |(day, played, ms)| Record {
            file: None,
            started: played * DAY_MS + 5,
            summary: Summary { origin: Origin::Daily, day: Some(day), ..solve(ms) },
        };
        let games = [(1, 1, 9), (2, 2, 9), (3, 3, 9), (5, 5, 9), (6, 6, 9), (4, 6, 9), (6, 6, 1)];
        let calendar = Calendar::of(&games.map(record));
        assert_eq!([6, 7, 8].map(|today| calendar.streak(today).count()), [2, 2, 0]);
        assert_eq!((calendar.longest_streak(), calendar.0[&6].time()), (3, Some(9)));
    }
}
