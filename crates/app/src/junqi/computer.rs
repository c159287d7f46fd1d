//! The computer's moves, hints and answers to draw offers. Each is a job that gets only a view.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::junqi::Level;
use teahouse_rules::junqi::{self as rules, Seat};

use super::game::{Action, Junqi, ply};
use super::intent::PlayerInput;
use super::searches::{AcceptsDraw, Choose};
use super::start::{self, Opponent};
use crate::army::Searches;
use crate::kit::play::{Computer, Controller, Seats};
use crate::kit::prelude::*;

/// Even an obvious move waits this long, so that the player sees their own move land.
const LEAST_PAUSE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    let systems = (take_answers, take_turns).chain().run_if(exists::<Junqi>);
    app.register_required_components::<Session<Junqi>, BotJobs>()
        .add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(follow_actions);
}

/// All that is being worked out about the position on the board. It counts as changed when there
/// is an answer.
#[derive(Component, Reflect, Default, Deref, DerefMut)]
#[reflect(Component)]
pub(super) struct BotJobs(#[reflect(ignore)] Searches<rules::Action>);

impl BotJobs {
    /// Asks the computer, if it has a seat, whether it takes a draw.
    pub(super) fn consider_draw(&mut self, game: &Junqi, seats: &Seats, jobs: &Jobs) {
        let (view, seat) = (game.view().clone(), seats.of(Controller::Bot).next());
        self.considering_draw = seat.map(|seat| jobs.search(AcceptsDraw(view, Seat::ALL[seat])));
    }
}

fn search(
    session: &Session<Junqi>,
    level: Level,
    time: Duration,
    jobs: &Jobs,
) -> Job<Option<rules::Action>> {
    let (view, seed) = (session.view().clone(), session.start().bot_seed);
    jobs.search(Choose { view, level, seed, time })
}

/// Help starts the search for a hint. Any other action makes a new position, which starts afresh.
fn follow_actions(
    applied: On<Applied<Junqi>>,
    mut games: Query<(&Session<Junqi>, &mut BotJobs)>,
    jobs: Jobs,
) {
    let Ok((session, mut bot_jobs)) = games.get_mut(applied.game) else { return };
    if !matches!(applied.action, Action::Help) {
        *bot_jobs = default();
    } else {
        let level = Level::Master;
        bot_jobs.ask_for_hint(|| search(session, level, level.thinking_time(), &jobs));
    }
}

fn take_answers(
    mut commands: Commands,
    mut games: Query<(Entity, &mut BotJobs, &mut PlayerInput), With<Live>>,
) {
    for (game, mut bot_jobs, mut input) in &mut games {
        if let Some(hint) = bot_jobs.bypass_change_detection().take_hint() {
            bot_jobs.hint = hint;
        }
        match Job::finish(&mut bot_jobs.bypass_change_detection().considering_draw) {
            Some(true) => {
                commands.trigger(Act::<Junqi>::by_referee(game, ply(rules::Action::AgreeDraw)))
            }
            Some(false) => {
                (bot_jobs.draw_declined, input.remark) = (true, Some("army-draw-declined".into()))
            }
            None => {}
        }
    }
}

/// Plays for whichever seat is to move, if the computer controls it.
fn take_turns(
    mut commands: Commands,
    mut games: Query<
        (Entity, &Session<Junqi>, &Seats, Option<&Computer>, &mut BotJobs),
        (With<Live>, Without<Paused>),
    >,
    (jobs, time, wake): (Jobs, Res<Time<Now>>, Res<Wake>),
) {
    for (game, session, seats, computer, mut bot_jobs) in &mut games {
        let (seat, bot_jobs) = (session.view().to_move(), bot_jobs.bypass_change_detection());
        let (level, pause) = match (computer, &session.opponent) {
            _ if !seats.is(seat.index(), Controller::Bot) => continue,
            (Some(computer), _) => {
                (start::Level::nearest(computer.level), computer.time_per_move())
            }
            (None, Opponent::Computer(level)) => (*level, LEAST_PAUSE),
            (None, _) => continue,
        };
        let share =
            session.time_left(seat).map_or(Duration::MAX, |left| Duration::from_millis(left / 40));
        let search = || search(session, level.0, level.0.thinking_time().min(share), &jobs);
        if let Some(action) = bot_jobs.take_move((time.elapsed(), pause.min(share)), &wake, search)
        {
            commands.trigger(Act::<Junqi>::new(game, seat.index(), ply(action)));
        }
    }
}
