//! Judges each move of a replayed game on what was known when it was made.

use bevy::prelude::*;
use teahouse_bots::junqi as bots;
use teahouse_rules::junqi as rules;

use super::game::{Action, Junqi};
use super::searches::Judge;
use super::start::Opponent;
use super::states::JunqiPhase;
use crate::kit::play::{Recording, open_if_allowed};
use crate::kit::prelude::*;

/// The chart grows by this many plies at a time.
const BATCH: usize = 6;
/// A move that costs less of a win than this is not called a mistake.
const LEAST_LOSS: f32 = 0.04;
const MOST_MISTAKES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Junqi>, Review>().add_systems(
        Update,
        judge.run_if(in_state(JunqiPhase::Replaying)).in_set(GameSystems::Simulate),
    );
}

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct Review {
    /// The near seat's chance of winning after each ply judged so far.
    pub chances: Vec<f32>,
    /// The worst moves, in the order of play.
    #[reflect(ignore)]
    pub mistakes: Vec<Mistake>,
    #[reflect(ignore)]
    job: Option<Job<Vec<Option<bots::Review>>>>,
}

#[derive(Clone, Copy)]
pub(super) struct Mistake {
    /// The index of the ply.
    pub ply: usize,
    /// How much of a win it gave away, from 0 to 1.
    pub loss: f32,
    pub better: rules::Action,
    pub reason: Option<bots::Reason>,
}

impl Review {
    pub(super) fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }

    fn take(&mut self, game: &Junqi, verdict: Option<bots::Review>) {
        let ply = self.chances.len();
        let (Some(verdict), Some((_, outcome))) = (verdict, game.ply(ply)) else {
            return self.chances.push(self.chances.last().copied().unwrap_or(0.5));
        };
        let near = outcome.seat == game.opponent.near_seat();
        self.chances.push(if near { verdict.played_chance } else { 1.0 - verdict.played_chance });
        let loss = verdict.best_chance - verdict.played_chance;
        if loss >= LEAST_LOSS && !game.opponent.is_you(outcome.seat.other()) {
            self.mistakes.push(Mistake { ply, loss, better: verdict.best, reason: verdict.reason });
        }
        if self.mistakes.len() > MOST_MISTAKES {
            let mildest = self.mistakes.iter().map(|it| it.loss).fold(1.0, f32::min);
            self.mistakes.retain(|it| it.loss > mildest);
        }
    }
}

/// Takes one batch of verdicts, and starts the next.
fn judge(main: Single<(&Replay<Junqi>, &mut Review), With<MainGame>>, jobs: Jobs) {
    let (Replay { last: game, .. }, mut review) = main.into_inner();
    for verdict in Job::finish(&mut review.bypass_change_detection().job).into_iter().flatten() {
        review.take(game, verdict);
    }
    if review.job.is_none() && review.chances.len() < game.len() {
        let plies = (review.chances.len()..).map_while(|index| game.ply(index)).take(BATCH);
        let plies: Vec<_> = plies.map(|(view, outcome)| (view.clone(), outcome.action)).collect();
        review.job = Some(jobs.search(Judge(plies)));
    }
}

/// Opens the position on the board as a game to go on with. It counts as assisted.
pub(super) fn play_on(session: &Session<Junqi>) -> impl Command<Out = ()> + use<> {
    let mut recording = Recording::<Junqi>::new(session.start().clone());
    recording.start.pair.wins = [0; 2];
    if let Opponent::Online { .. } = recording.start.opponent {
        recording.start.opponent = Opponent::Person;
    }
    let moves = session.replay_entries(&[]).into_iter().map(|(_, action)| action);
    recording.log =
        [Some(Action::Help)].into_iter().chain(moves).map(|action| (0, action)).collect();
    move |world: &mut World| open_if_allowed(world, Opening::PlayOn(recording))
}
