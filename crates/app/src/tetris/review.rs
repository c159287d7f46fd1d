//! The bot's review of a finished solo game.

use bevy::prelude::*;
use teahouse_rules::tetris as rules;

use super::dialogs::REVIEW;
use super::game::{Action, Tetris};
use super::searches::{FindMistakes, Mistake};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Tetris>, Review>()
        .add_systems(Update, search.run_if(REVIEW.shown()).in_set(GameSystems::Simulate));
}

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct Review {
    #[reflect(ignore)]
    pub search: Option<Job<Vec<Mistake>>>,
    /// The costliest first, once the search is done.
    #[reflect(ignore)]
    pub mistakes: Option<Vec<Mistake>>,
    /// The index of the one on screen.
    pub shown: usize,
}

fn search(
    main: Single<(&Session<Tetris>, &mut Review), With<MainGame>>,
    jobs: Jobs,
    wake: Res<Wake>,
) {
    let (session, mut review) = main.into_inner();
    if review.mistakes.is_some() {
        return;
    }
    review.search.get_or_insert_with(|| {
        let actions = session.recording().log.iter().map(|(at, action)| match action {
            Some(Action::One(action)) => (*at, action.clone()),
            _ => (*at, rules::Action::Wait),
        });
        jobs.search(FindMistakes {
            start: session.own().start().clone(),
            actions: actions.collect(),
        })
    });
    review.mistakes = Job::finish(&mut review.search);
    // For the progress bar.
    wake.after(100);
}
