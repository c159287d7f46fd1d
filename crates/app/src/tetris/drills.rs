//! The drills' words, and opening one to play or to be shown.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::prelude::*;
use teahouse_rules::tetris::{Drill, DrillGoal, Fumen, Mode, QuizError};

use super::game::{Action, Tetris};
use super::practice;
use super::settings::Settings;
use super::start::Start;
use crate::kit::play::{Recording, open_if_allowed};
use crate::kit::prelude::*;

/// How the names in each group begin, and the key of the group's own name.
pub(super) const GROUPS: [(&str, &str); 5] = [
    ("finesse-", "tetris-drills-finesse"),
    ("spin-", "tetris-drills-spin"),
    ("opener-", "tetris-drills-opener"),
    ("perfect-", "tetris-drills-perfect"),
    ("dig-", "tetris-drills-dig"),
];

/// The keys of each drill's title and tip, by its name.
static KEYS: LazyLock<HashMap<&str, [String; 2]>> = LazyLock::new(|| {
    let names = Drill::catalogue().iter().filter_map(Drill::name);
    names.map(|name| (name, [format!("drill-{name}"), format!("drill-{name}-tip")])).collect()
});

/// The drill of this name, or else the first.
pub(super) fn named(name: &str) -> &'static Drill {
    let all = Drill::catalogue();
    all.iter().find(|it| it.name() == Some(name)).unwrap_or(&all[0])
}

pub(super) fn after(drill: &Drill) -> Option<&'static Drill> {
    Drill::catalogue().iter().skip_while(|it| it.name() != drill.name()).nth(1)
}

pub(super) fn title(name: Option<&str>) -> Phrase {
    name.and_then(|name| KEYS.get(name)).map_or("tetris-quiz", |keys| keys[0].as_str()).into()
}

pub(super) fn tip(drill: &Drill) -> Option<&'static str> {
    Some(KEYS.get(drill.name()?)?[1].as_str())
}

pub(super) fn goal(drill: &Drill) -> Phrase {
    match drill.goal() {
        DrillGoal::Finesse => "tetris-goal-finesse".into(),
        DrillGoal::TSpinLines(lines) => phrase!("tetris-goal-t-spin-lines", count = lines.get()),
        DrillGoal::PerfectClear => "tetris-goal-perfect-clear".into(),
        DrillGoal::Dig => "tetris-goal-dig".into(),
        DrillGoal::Lines(lines) => phrase!("tetris-goal-lines", count = lines.get()),
        _ => "tetris-goal-follow".into(),
    }
}

pub(super) fn from_quiz(text: &str) -> Result<Drill, Phrase> {
    let fumen: Fumen = text.parse().map_err(practice::explain)?;
    Drill::from_quiz(&fumen, 0, None).map_err(|error| match error {
        QuizError::TooLong => phrase!("tetris-quiz-long", most = Drill::MAX_QUIZ_PIECES),
        QuizError::NoRoom => "tetris-quiz-no-room".into(),
        QuizError::Unplayable(page) => phrase!("tetris-quiz-unplayable", page = page),
        _ => "tetris-quiz-no-pieces".into(),
    })
}

pub(super) fn play(drill: Drill) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let mut settings = world.resource_mut::<Settings>();
        if let Some(name) = drill.name() {
            settings.drill = name.to_owned();
        }
        let start = settings.start(Mode::Drill(drill.into()), 0);
        open_if_allowed::<Tetris>(world, Opening::Start(start));
    }
}

/// Plays the drill's answer as a replay.
pub(super) fn show(drill: Drill) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let Some((start, actions)) = drill.show_me() else {
            world.write_message(Notice::done("tetris-quiz-unanswered"));
            return;
        };
        let log = actions.into_iter().map(|(at, action)| (at, Some(Action::One(action)))).collect();
        let recording = Recording { log, ..Recording::new(Start::Solo(start)) };
        open_if_allowed::<Tetris>(world, Opening::Watch(recording));
    }
}
