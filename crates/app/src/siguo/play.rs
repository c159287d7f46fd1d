//! Turns what a player wants into actions, or into the reason why not.

use bevy::prelude::*;
use teahouse_rules::siguo::{Action, Illegal, Layout, Point, Seat, View};

use super::game::{Siguo, SiguoAction};
use super::guess::Mark;
use super::intent::{Draft, Intent, PlayerInput};
use super::names;
use super::settings::Settings;
use super::viewpoint::Viewpoint;
use super::zoom::Zoom;
use crate::kit::intent::give_to_main_game;
use crate::kit::play::{Controller, Played, Reason, Refused, Seats, amend};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Session<Siguo>, _>(|| Tune("kit/moon"))
        .add_observer(give_to_main_game::<Intent>)
        .add_observer(arrange_pieces)
        .add_observer(move_pieces)
        .add_observer(explain_refusal)
        .add_observer(follow_actions);
}

/// Before the first move: swapping pieces, and saying that one is ready.
fn arrange_pieces(
    intended: On<Intended<Intent>>,
    mut commands: Commands,
    mut games: Query<(&Session<Siguo>, &Viewpoint, &mut Draft, &mut PlayerInput), With<Live>>,
    (mut settings, mut sounds): (ResMut<Settings>, Sounds),
) {
    let Intended { game, intent } = *intended;
    let Ok((session, viewpoint, mut draft, mut input)) = games.get_mut(game) else { return };
    let (Some(seat), Some(layout)) =
        (viewpoint.seat().filter(|it| session.is_unready(*it)), draft.0)
    else {
        return;
    };
    let mut remember = |layout| {
        if session.settled.players.you().is_some() {
            settings.layout = layout;
        }
    };
    let changed = match (intent, input.selected) {
        (Intent::Ready, _) => {
            remember(layout);
            let ready = SiguoAction::LayOut(seat, layout);
            return commands.trigger(Act::<Siguo>::new(game, seat.index(), ready));
        }
        (Intent::Use(layout), _) => Ok(layout),
        (Intent::Click(to), Some(from)) if from == to => return input.selected = None,
        (Intent::Drag(from, to), _) | (Intent::Click(to), Some(from)) => {
            swapped(layout, session.public(), seat, [from, to])
        }
        (Intent::Click(point), None) => {
            let is_own = session.public().at(point).is_some_and(|piece| piece.seat == seat);
            return (input.selected, input.remark) = (is_own.then_some(point), None);
        }
        _ => return,
    };
    sounds.play(game, [if changed.is_ok() { Sound("army/move") } else { Sound::ILLEGAL }]);
    match changed {
        Ok(layout) => {
            remember(layout);
            (draft.0, input.selected, input.remark) = (Some(layout), None, None);
        }
        Err(why) => (input.selected, input.remark) = (None, Some(why)),
    }
}

/// The layout with the pieces on two points exchanged, or why they cannot be.
pub(super) fn swapped(
    mut layout: Layout,
    view: &View,
    seat: Seat,
    points: [Point; 2],
) -> Result<Layout, Phrase> {
    let [from, to] = points.map(|it| Some(view.board().place(it).filter(|it| it.0 == seat)?.1));
    let (from, to) = from.zip(to).ok_or("siguo-no-outside")?;
    layout.swap(from, to).map_err(names::misplaced)?;
    Ok(layout)
}

enum Meaning {
    Select(Option<Point>),
    /// Opens the guesses for the piece that began on this point.
    Inspect(Point),
    Play(Action),
}

/// What a click on `point` means to the viewer, with the piece on `selected` picked up.
fn meaning_of_click(
    view: &View,
    selected: Option<Point>,
    point: Point,
) -> Result<Meaning, Illegal> {
    match (selected, view.at(point), view.viewer()) {
        (Some(from), ..) if from == point => Ok(Meaning::Select(None)),
        (_, Some(piece), Some(seat)) if piece.seat == seat => {
            // A move to its own point is never legal, but fails first for a piece that cannot move.
            match view.check(seat, Action::Move { from: point, to: point }) {
                Err(Illegal::NoRoute | Illegal::OwnPiece) | Ok(()) => {
                    Ok(Meaning::Select(Some(point)))
                }
                Err(why) => Err(why),
            }
        }
        (Some(from), ..) => Ok(Meaning::Play(Action::Move { from, to: point })),
        (None, Some(piece), _) if piece.kind.is_none() => Ok(Meaning::Inspect(piece.origin)),
        _ => Ok(Meaning::Select(None)),
    }
}

fn move_pieces(
    intended: On<Intended<Intent>>,
    mut commands: Commands,
    mut games: Query<(&Session<Siguo>, &Seats, &mut Viewpoint, &mut PlayerInput), With<Live>>,
    time: Res<Time<Now>>,
) {
    let Intended { game, intent } = *intended;
    let Ok((session, seats, mut viewpoint, mut input)) = games.get_mut(game) else { return };
    let view_of = |seat: Option<Seat>| seat.map_or(session.public().clone(), |it| session.view(it));
    let refuse = |reason| Refused::<Siguo> { game, action: None, reason };
    let action = match (intent, viewpoint.seat()) {
        (Intent::TakeOver, _) => return viewpoint.lift_curtain(time.elapsed()),
        (Intent::HidePieces, _) => return viewpoint.lower_curtain(session, seats, time.elapsed()),
        (Intent::Cancel, _) => return (input.selected, input.inspected) = (None, None),
        _ if session.is_laying_out() => return,
        (Intent::Click(_), _) if viewpoint.curtain.is_some() => return,
        (Intent::Click(point), seat) => {
            let was_inspected = input.inspected.take();
            match meaning_of_click(&view_of(seat), input.selected, point) {
                Ok(Meaning::Select(point)) => {
                    return (input.selected, input.remark) = (point, None);
                }
                Ok(Meaning::Inspect(origin)) => {
                    let closes = was_inspected == Some(origin) && input.cursor.is_some();
                    return input.inspected = (!closes).then_some(origin);
                }
                Ok(Meaning::Play(action)) => SiguoAction::Play(action),
                Err(why) => return commands.trigger(refuse(Reason::Rules(why))),
            }
        }
        (Intent::Drag(from, to), Some(seat)) if session.mover() == Some(seat) => {
            SiguoAction::Play(Action::Move { from, to })
        }
        (Intent::Drag(..), _) => return commands.trigger(refuse(Reason::WrongSeat)),
        (Intent::Mark(origin, guess), Some(by)) => {
            input.inspected = None;
            commands.entity(game).queue(amend::<Siguo>(move |start| {
                start.marks.retain(|mark| (mark.by, mark.origin) != (by, origin));
                start.marks.extend(guess.map(|guess| Mark { by, origin, guess }));
            }));
            return;
        }
        (Intent::Play(action), _) => SiguoAction::Play(action),
        (Intent::Hint, Some(seat)) if session.mover() == Some(seat) => SiguoAction::Help,
        _ => return,
    };
    let Some(seat) = seats.of(Controller::Local).find(|seat| session.is_for(*seat, &action)) else {
        return commands.trigger(refuse(Reason::WrongSeat));
    };
    // An online table would only refuse it later, and in English.
    if let SiguoAction::Play(action) = action
        && let Err(why) = session.view(Seat::ALL[seat]).check(Seat::ALL[seat], action)
    {
        return commands.trigger(refuse(Reason::Rules(why)));
    }
    let is_asked_for = matches!(action, SiguoAction::Play(it) if session.lesson_move() == Some(it));
    if session.settled.lesson.is_some() && !is_asked_for {
        return (input.selected, input.remark) = (None, Some("army-follow-arrow".into()));
    }
    commands.trigger(Act::<Siguo>::new(game, seat, action));
}

fn explain_refusal(
    refused: On<Refused<Siguo>>,
    mut games: Query<&mut PlayerInput>,
    mut sounds: Sounds,
) {
    let Ok(mut input) = games.get_mut(refused.game) else { return };
    input.remark = Some(match refused.reason {
        Reason::NotLive => names::refusal(Illegal::GameOver),
        Reason::WrongSeat => names::refusal(Illegal::NotYourTurn),
        Reason::NotAllowed => "kit-not-allowed".into(),
        Reason::Rules(why) => names::refusal(why),
    });
    sounds.play(refused.game, [Sound::ILLEGAL]);
}

/// An action puts down what was picked up, and the viewer's own ends a zoom that was for it.
fn follow_actions(
    applied: On<Applied<Siguo>>,
    mut games: Query<(&Session<Siguo>, &Viewpoint, &mut PlayerInput, &mut Zoom)>,
) {
    let Ok((game, viewpoint, mut input, mut zoom)) = games.get_mut(applied.game) else { return };
    (input.selected, input.remark) = (None, None);
    let is_own = match applied.action {
        SiguoAction::LayOut(..) | SiguoAction::Help => true,
        _ => game.public().history().last().map(|it| it.seat) == viewpoint.seat(),
    };
    if is_own {
        zoom.end_move();
    }
}
