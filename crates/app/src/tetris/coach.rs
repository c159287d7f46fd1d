//! Practice's advice: where the bot would put the piece, or the way to a perfect clear.

use bevy::prelude::*;
use teahouse_rules::tetris::{Cells, Piece, Setup};

use super::game::Tetris;
use super::searches::{Advice, Advise};
use super::states::TetrisPhase;
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Tetris>, Coach>().add_systems(
        Update,
        advise
            .run_if(in_state(TetrisPhase::Countdown).or_else(in_state(TetrisPhase::Playing)))
            .in_set(GameSystems::Simulate),
    );
}

#[derive(Reflect, Clone, Copy, PartialEq)]
pub(super) enum Lesson {
    Placement,
    PerfectClear,
}

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct Coach {
    pub lesson: Option<Lesson>,
    /// The position that the advice is for.
    #[reflect(ignore)]
    about: Option<Setup>,
    #[reflect(ignore)]
    search: Option<Job<Advice>>,
    #[reflect(ignore)]
    advice: Advice,
}

impl Coach {
    pub(super) fn toggle(&mut self, lesson: Lesson) {
        *self = Self { lesson: (self.lesson != Some(lesson)).then_some(lesson), ..default() };
    }

    pub(super) fn advice(&self) -> &[(Piece, Cells)] {
        &self.advice.pieces
    }

    pub(super) fn remark(&self) -> Option<Phrase> {
        let found = match (self.lesson?, self.advice().len()) {
            _ if self.search.is_some() => return Some("tetris-coach-thinking".into()),
            (Lesson::Placement, 0) => return None,
            (Lesson::Placement, _) => "tetris-coach-here".into(),
            (Lesson::PerfectClear, 0) if self.advice.gave_up => "tetris-coach-gave-up".into(),
            (Lesson::PerfectClear, 0) => "tetris-coach-no-perfect".into(),
            (Lesson::PerfectClear, count) => phrase!("tetris-coach-perfect", count = count),
        };
        Some(if self.advice.holds_first {
            phrase!("tetris-coach-hold", advice = found)
        } else {
            found
        })
    }
}

/// Starts a search whenever the position is another, and takes its answer.
fn advise(main: Single<(&Session<Tetris>, &mut Coach), With<MainGame>>, jobs: Jobs) {
    let (session, mut coach) = main.into_inner();
    let Some(lesson) = coach.lesson else { return };
    let position = session.own().setup();
    if coach.about.as_ref() != Some(&position) {
        let wants_perfect_clear = lesson == Lesson::PerfectClear;
        let search = jobs.search(Advise { game: session.own().clone(), wants_perfect_clear });
        *coach = Coach {
            lesson: Some(lesson),
            about: Some(position),
            search: Some(search),
            advice: default(),
        };
    }
    if let Some(advice) = Job::finish(&mut coach.search) {
        coach.advice = advice;
    }
}
