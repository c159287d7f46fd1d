//! The computer's moves, hints and answers to draw offers. Each is a job that gets only a view.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::junqi::{Level, accepts_draw, choose};
use teahouse_rules::junqi::{self as rules, Seat};

use super::game::{Action, Junqi};
use super::input::Hand;
use super::play::Playing;
use super::start::Opponent;
use crate::kit::prelude::*;

/// Even an obvious move waits this long, so that the player sees their own move land.
const LEAST_PAUSE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (hear_answers, take_turn).chain().after(Playing).in_set(GameSystems::Simulate),
    );
}

/// All that is being worked out about the position on the board. A new position starts afresh.
#[derive(Component, Default)]
pub(super) struct Thoughts {
    pub hint: Option<rules::Action>,
    pub draw_declined: bool,
    hinting: Option<Job<Option<rules::Action>>>,
    weighing: Option<Job<bool>>,
    /// The search for the computer's move, and the time before which it is not played.
    thinking: Option<Job<Option<rules::Action>>>,
    not_before: Duration,
}

impl Thoughts {
    pub(super) fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    pub(super) fn look_for_hint(&mut self, session: &Session<Junqi>, jobs: &Jobs) {
        if self.hint.is_none() && self.hinting.is_none() {
            self.hinting =
                Some(search(session, Level::Master, Level::Master.thinking_time(), jobs));
        }
    }

    pub(super) fn consider_draw(&mut self, game: &Junqi, jobs: &Jobs) {
        let view = game.view().clone();
        self.weighing = Some(jobs.spawn(move |_| accepts_draw(&view, Seat::North)));
    }
}

fn search(
    session: &Session<Junqi>,
    level: Level,
    time: Duration,
    jobs: &Jobs,
) -> Job<Option<rules::Action>> {
    let (view, whim) = (session.view().clone(), session.start().whim);
    jobs.spawn(move |worker| Some(choose(&view, level, whim, &worker.stop_after(time))?.action))
}

fn hear_answers(table: Single<(&mut Session<Junqi>, &mut Thoughts, &mut Hand), With<Live>>) {
    let (mut session, mut thoughts, mut hand) = table.into_inner();
    if let Some(hint) = Job::finish(&mut thoughts.hinting) {
        thoughts.hint = hint;
    }
    match Job::finish(&mut thoughts.weighing) {
        Some(true) => {
            let _ = session.act(Action::Play(rules::Action::AgreeDraw));
        }
        Some(false) => {
            (thoughts.draw_declined, hand.remark) = (true, Some("junqi-draw-declined".into()))
        }
        None => {}
    }
}

fn take_turn(
    table: Single<(&mut Session<Junqi>, &mut Thoughts, &mut Hand), With<Live>>,
    dialogs: Res<Dialogs>,
    (jobs, time, wake): (Jobs, Res<Time<Now>>, Res<Wake>),
) {
    let (mut session, mut thoughts, mut hand) = table.into_inner();
    let Opponent::Computer(level) = session.opponent else { return };
    if session.awaits_player() || session.view().ending().is_some() || dialogs.any() {
        return;
    }
    if thoughts.thinking.is_none() {
        let share = session
            .time_left(Seat::North)
            .map_or(Duration::MAX, |left| Duration::from_millis(left / 40));
        thoughts.thinking =
            Some(search(&session, level.0, level.0.thinking_time().min(share), &jobs));
        thoughts.not_before = time.elapsed() + LEAST_PAUSE.min(share);
    }
    if let Some(wait) = thoughts.not_before.checked_sub(time.elapsed()) {
        wake.after(wait.as_millis() as u64);
    } else if let Some(Some(action)) = Job::finish(&mut thoughts.thinking) {
        let _ = session.act(Action::Play(action));
        (*thoughts, hand.remark) = (default(), None);
    }
}
