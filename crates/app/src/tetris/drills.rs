//! Opening a drill or a quiz, to play or to be shown.

use bevy::prelude::*;
use teahouse_rules::tetris::{Drill, Fumen, Mode, QuizError};

pub(super) use super::drill_list::{GROUPS, after, goal, named, tip, title};
use super::game::{Action, Tetris};
use super::practice;
use super::settings::Settings;
use super::start::Start;
use crate::kit::play::{Recording, open_if_allowed};
use crate::kit::prelude::*;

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
