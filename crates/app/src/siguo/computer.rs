//! The computer's moves, hints and answers to draw offers. Each is a job that gets only a view.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_bots::siguo::{self as bots, Opponent};
use teahouse_rules::siguo::{Action, Seat};

use super::game::{Siguo, SiguoAction};
use super::intent::{Intent, PlayerInput};
use super::searches::{AcceptDraw, Choose};
use super::start::{Level, Player};
use crate::army::Searches;
use crate::kit::play::{Computer, Controller, Seats};
use crate::kit::prelude::*;

/// Even an obvious move waits this long, so that the player can follow three in a row.
const LEAST_PAUSE: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    let systems = (take_answers, take_turns).chain().run_if(exists::<Siguo>);
    app.register_required_components::<Session<Siguo>, BotJobs>()
        .add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(follow_actions)
        .add_observer(consider_draw)
        .add_observer(fast_forward);
}

/// All that is being worked out about the position on the board. It counts as changed when there
/// is an answer.
#[derive(Component, Reflect, Default, Deref, DerefMut)]
#[reflect(Component)]
pub(super) struct BotJobs(#[reflect(ignore)] Searches<Action>);

/// The computers finish the game with no pauses, at their quickest level.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct FastForward;

fn fast_forward(intended: On<Intended<Intent>>, mut commands: Commands) {
    if intended.intent == Intent::FastForward {
        commands.entity(intended.game).insert((FastForward, BotJobs::default()));
    }
}

fn search(game: &Siguo, level: bots::Level, jobs: &Jobs) -> Job<Option<Action>> {
    let opponent = Opponent::new(level, game.settled.bot_seed.into());
    jobs.search(Choose(opponent, game.view(game.public().to_move())))
}

/// Help starts the search for a hint. Any other action makes a new position, which starts afresh.
fn follow_actions(
    applied: On<Applied<Siguo>>,
    mut games: Query<(&Session<Siguo>, &mut BotJobs)>,
    jobs: Jobs,
) {
    let Ok((game, mut bot_jobs)) = games.get_mut(applied.game) else { return };
    if !matches!(applied.action, SiguoAction::Help) {
        *bot_jobs = default();
    } else {
        bot_jobs.ask_for_hint(|| search(game, bots::Level::Master, &jobs));
    }
}

/// The people at this screen have agreed. So does a computer that is a person's ally.
fn consider_draw(
    intended: On<Intended<Intent>>,
    mut games: Query<(&Session<Siguo>, &Seats, &mut BotJobs), (With<Live>, Without<Remote>)>,
    jobs: Jobs,
) {
    if let (Intent::OfferDraw, Ok((game, seats, mut bot_jobs))) =
        (intended.intent, games.get_mut(intended.game))
    {
        let has_person_as_ally = |seat: Seat| {
            seats.of(Controller::Local).any(|it| game.variant().same_side(Seat::ALL[it], seat))
        };
        let asked = seats.of(Controller::Bot).map(|seat| Seat::ALL[seat]);
        let asked =
            asked.filter(|seat| game.public().is_in_play(*seat) && !has_person_as_ally(*seat));
        bot_jobs.considering_draw =
            Some(jobs.search(AcceptDraw(asked.map(|it| game.view(it)).collect())));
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
                commands
                    .trigger(Act::<Siguo>::by_referee(game, SiguoAction::Play(Action::AgreeDraw)));
            }
            Some(false) => {
                (bot_jobs.draw_declined, input.remark) = (true, Some("army-draw-declined".into()));
            }
            None => {}
        }
    }
}

/// Plays for whichever seat is to move, if the computer controls it.
fn take_turns(
    mut commands: Commands,
    mut games: Query<
        (Entity, &Session<Siguo>, &Seats, Option<&Computer>, Has<FastForward>, &mut BotJobs),
        (With<Live>, Without<Paused>),
    >,
    (jobs, time, wake): (Jobs, Res<Time<Now>>, Res<Wake>),
) {
    for (entity, game, seats, computer, is_fast, mut bot_jobs) in &mut games {
        let Some(seat) = game.mover().filter(|it| seats.is(it.index(), Controller::Bot)) else {
            continue;
        };
        let (players, bot_jobs) = (&game.settled.players, bot_jobs.bypass_change_detection());
        let (level, pause) = match (players.at(seat), computer) {
            _ if is_fast => (Level::nearest(1), Duration::ZERO),
            (Player::Computer(level), None) => (*level, LEAST_PAUSE),
            (_, Some(computer)) => (Level::nearest(computer.level), computer.time_per_move()),
            (_, None) => continue,
        };
        let search = || search(game, level.0, &jobs);
        if let Some(action) = bot_jobs.take_move((time.elapsed(), pause), &wake, search) {
            commands.trigger(Act::<Siguo>::new(entity, seat.index(), SiguoAction::Play(action)));
        }
    }
}
