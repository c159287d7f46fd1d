//! Turns what a player wants into actions, or into the reason why not.

use bevy::prelude::*;
use teahouse_rules::junqi::{self as rules, Illegal, Occupant, Point, View};

use super::computer::BotJobs;
use super::game::{Action, Junqi, Ply, ply};
use super::intent::{Intent, Offer, PlayerInput};
use super::names;
use super::start::Opponent;
use crate::army::{hurry, seconds_to_warn_of};
use crate::kit::intent::give_to_main_game;
use crate::kit::play::{Controller, Played, Reason, Refused, Seats};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Session<Junqi>, _>(|| Tune("kit/moon"))
        .add_systems(Update, call_timeouts.run_if(exists::<Junqi>).in_set(GameSystems::Simulate))
        .add_systems(Update, warn_of_low_time.run_if(is_main::<Junqi>).in_set(GameSystems::Present))
        .add_observer(give_to_main_game::<Intent>)
        .add_observer(handle_intent)
        .add_observer(explain_refusal)
        .add_observer(clear_selection);
}

/// What only the server knows of an online game's seats.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct RemoteSeats {
    pub time: [Option<u64>; 2],
    /// With a timer for each move, what the seat to move has left.
    pub move_time: Option<u64>,
    /// The key of the words for a player who is not there.
    pub away: [Option<&'static str>; 2],
    pub wins: [u32; 2],
    pub offer: Option<Offer>,
    pub can_take_back: bool,
}

/// Where the piece on `from` can go, and whether each is an attack.
pub(super) fn targets(view: &View, from: Point) -> impl Iterator<Item = (Point, bool)> {
    let legal =
        Point::all().filter(move |&to| view.check(rules::Action::Move { from, to }).is_ok());
    legal.map(|to| (to, view.at(to) != Occupant::Empty))
}

enum Meaning {
    Select(Option<Point>),
    Play(rules::Action),
}

/// What a click on `point` means, with the piece on `selected` picked up.
fn meaning_of_click(
    view: &View,
    selected: Option<Point>,
    point: Point,
) -> Result<Meaning, Illegal> {
    let attempt = selected.map(|from| rules::Action::Move { from, to: point });
    match (attempt.map(|it| view.check(it).map(|()| it)), view.at(point)) {
        _ if selected == Some(point) => Ok(Meaning::Select(None)),
        (Some(Ok(action)), _) => Ok(Meaning::Play(action)),
        // A flip cannot be taken back, so a click that looks like an attack is not taken for one.
        (Some(Err(Illegal::TargetFaceDown)), _) => Err(Illegal::TargetFaceDown),
        (_, Occupant::FaceDown) => Ok(Meaning::Play(rules::Action::Flip(point))),
        _ if view.movable(point).is_ok() => Ok(Meaning::Select(Some(point))),
        (Some(Err(why)), _) => Err(why),
        (None, Occupant::Empty) => Ok(Meaning::Select(None)),
        (None, Occupant::FaceUp(_)) => view.movable(point).map(|_| Meaning::Select(None)),
    }
}

pub(super) fn is_local_turn(game: &Junqi, seats: &Seats) -> bool {
    game.awaits_player() && seats.is(game.view().to_move().index(), Controller::Local)
}

fn handle_intent(
    intended: On<Intended<Intent>>,
    mut commands: Commands,
    mut games: Query<(&Session<Junqi>, &Seats, &mut PlayerInput, &mut BotJobs), With<Live>>,
    jobs: Jobs,
) {
    let Intended { game, intent } = *intended;
    let Ok((session, seats, mut input, mut bot_jobs)) = games.get_mut(game) else { return };
    let view = session.view();
    let refuse = |reason| Refused::<Junqi> { game, action: None, reason };
    let action = match intent {
        Intent::Click(_) | Intent::Drag(..) if !is_local_turn(session, seats) => {
            return commands.trigger(refuse(Reason::WrongSeat));
        }
        Intent::Click(point) => match meaning_of_click(view, input.selected, point) {
            Ok(Meaning::Select(point)) => return (input.selected, input.remark) = (point, None),
            Ok(Meaning::Play(action)) => ply(action),
            Err(why) => {
                input.selected.take_if(|_| why == Illegal::TargetFaceDown);
                return commands.trigger(refuse(Reason::Rules(why)));
            }
        },
        // An online table would only refuse it later, and not say why.
        Intent::Drag(from, to) => match view.check(rules::Action::Move { from, to }) {
            Ok(()) => ply(rules::Action::Move { from, to }),
            Err(why) => return commands.trigger(refuse(Reason::Rules(why))),
        },
        Intent::Play(action) => ply(action),
        Intent::Undo if session.undo_length().is_some() => Action::Undo,
        Intent::Redo if session.redo_length().is_some() => Action::Redo,
        Intent::Hint if is_local_turn(session, seats) => Action::Help,
        Intent::OfferDraw => return bot_jobs.consider_draw(session, seats, &jobs),
        _ => return,
    };
    let is_asked_for =
        matches!(action, Action::Play(Ply::Chosen(it)) if session.lesson_move() == Some(it));
    if session.lesson.is_some() && !is_asked_for {
        return (input.selected, input.remark) = (None, Some("army-follow-arrow".into()));
    }
    // Of two people at one screen, it is the one who may.
    match seats.of(Controller::Local).find(|seat| session.is_for(*seat, &action)) {
        Some(seat) => {
            // The start does not know of a host's `Computer`, whose answer is a second ply to undo.
            let is_pair = matches!(action, Action::Undo | Action::Redo)
                && session.opponent == Opponent::Person
                && is_local_turn(session, seats)
                && seats.of(Controller::Bot).next().is_some();
            for action in std::iter::repeat_n(action, 1 + usize::from(is_pair)) {
                commands.trigger(Act::<Junqi>::new(game, seat, action));
            }
        }
        None if matches!(action, Action::Play(_)) => commands.trigger(refuse(Reason::WrongSeat)),
        None => {}
    }
}

fn explain_refusal(
    refused: On<Refused<Junqi>>,
    mut games: Query<&mut PlayerInput>,
    mut sounds: Sounds,
) {
    let Ok(mut input) = games.get_mut(refused.game) else { return };
    input.remark = Some(match refused.reason {
        Reason::NotLive => names::refusal(Illegal::GameOver),
        Reason::WrongSeat => "army-no-turn".into(),
        Reason::NotAllowed => "kit-not-allowed".into(),
        Reason::Rules(why) => names::refusal(why),
    });
    sounds.play(refused.game, [Sound::ILLEGAL]);
}

fn clear_selection(applied: On<Applied<Junqi>>, mut games: Query<&mut PlayerInput>) {
    if let Ok(mut input) = games.get_mut(applied.game) {
        (input.selected, input.remark) = (None, None);
    }
}

/// Ends a game whose clock has run out, and asks for a frame when a clock next shows another second.
fn call_timeouts(
    mut commands: Commands,
    games: Query<(Entity, &Session<Junqi>), (With<Live>, Without<Paused>)>,
    wake: Res<Wake>,
) {
    for (game, session) in &games {
        if let Some(timeout) = session.timeout() {
            commands.trigger(Act::<Junqi>::by_referee(game, ply(timeout)));
        } else if let Some(left) = session.running_time() {
            wake.after((left - 1) % 1000 + 1);
        }
    }
}

/// A person's clock is heard when it runs low, and in each of its last three seconds.
fn warn_of_low_time(
    session: Single<&Session<Junqi>, (With<MainGame>, With<Live>)>,
    mut sounds: MessageWriter<Sound>,
    mut last_warning: Local<Option<u64>>,
) {
    let is_a_persons_turn = !session.opponent.is_you(session.view().to_move().other());
    let seconds = session.running_time().filter(|_| is_a_persons_turn).and_then(seconds_to_warn_of);
    sounds.write_batch(hurry(std::mem::replace(&mut *last_warning, seconds), seconds));
}
