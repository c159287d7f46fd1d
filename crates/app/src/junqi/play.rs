//! Turns what a player wants into actions, or into the reason why not.

use bevy::prelude::*;
use teahouse_rules::junqi::{self as rules, Illegal, Occupant, Point, View};

use super::computer::Thoughts;
use super::game::{Action, Junqi};
use super::input::Hand;
use super::names;
use super::start::Opponent;
use crate::kit::play::Remote;
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Proposed>().add_systems(
        Update,
        (watch_clock, play).chain().in_set(Playing).in_set(GameSystems::Simulate),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Playing;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// A click on this point.
    Touch(Point),
    /// A drag between these points.
    Carry(Point, Point),
    Play(rules::Action),
    Undo,
    Redo,
    Hint,
    OfferDraw,
    AnswerDraw {
        accept: bool,
    },
}

/// A legal action at an online table, for the server to carry out.
#[derive(Message)]
pub(super) struct Proposed(pub rules::Action);

/// What only the server knows of an online game's seats.
#[derive(Component)]
pub(super) struct Far {
    pub time: [Option<u64>; 2],
    pub away: [bool; 2],
    pub is_offered_draw: bool,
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

/// What a click on `point` means, with the piece on `selected` in hand.
fn touch(view: &View, selected: Option<Point>, point: Point) -> Result<Meaning, Illegal> {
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

fn play(
    mut intents: MessageReader<Intent>,
    table: Option<Single<(&mut Session<Junqi>, &mut Hand, &mut Thoughts, Has<Remote>), With<Live>>>,
    jobs: Jobs,
    mut proposed: MessageWriter<Proposed>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(table) = table else { return intents.clear() };
    let (mut session, mut hand, mut thoughts, remote) = table.into_inner();
    for &intent in intents.read() {
        let (view, waiting) = (session.view(), !session.awaits_player());
        let meaning = match intent {
            // Nobody resigns or agrees on another's behalf.
            Intent::Play(rules::Action::Resign(seat) | rules::Action::TimeOut(seat))
                if !session.opponent.is_local(seat) =>
            {
                continue;
            }
            Intent::Play(rules::Action::AgreeDraw) if session.opponent != Opponent::Person => {
                continue;
            }
            Intent::Play(action @ (rules::Action::Resign(_) | rules::Action::AgreeDraw)) => {
                Ok(Meaning::Play(action))
            }
            Intent::Touch(_) | Intent::Carry(..) | Intent::Play(_) if waiting => {
                Err("junqi-no-turn".into())
            }
            Intent::Touch(point) => touch(view, hand.selected, point).map_err(|why| {
                hand.selected.take_if(|_| why == Illegal::TargetFaceDown);
                names::refusal(why)
            }),
            Intent::Carry(from, to) => Ok(Meaning::Play(rules::Action::Move { from, to })),
            Intent::Play(action) => Ok(Meaning::Play(action)),
            _ if remote => continue,
            Intent::Undo | Intent::Redo => {
                if session
                    .act(if intent == Intent::Undo { Action::Undo } else { Action::Redo })
                    .is_ok()
                {
                    *thoughts = default();
                }
                Ok(Meaning::Select(None))
            }
            Intent::Hint if !waiting => {
                thoughts.look_for_hint(&session, &jobs);
                let _ = session.act(Action::Help);
                Ok(Meaning::Select(None))
            }
            Intent::OfferDraw if matches!(session.opponent, Opponent::Computer(_)) => {
                thoughts.consider_draw(&session, &jobs);
                continue;
            }
            Intent::Hint | Intent::OfferDraw | Intent::AnswerDraw { .. } => continue,
        };
        let done = meaning.and_then(|meaning| match meaning {
            Meaning::Select(point) => Ok(point),
            Meaning::Play(action) => {
                session.view().check(action).map_err(names::refusal)?;
                if remote {
                    proposed.write(Proposed(action));
                } else if session.act(Action::Play(action)).is_ok() {
                    *thoughts = default();
                }
                Ok(None)
            }
        });
        match done {
            Ok(selected) => (hand.selected, hand.remark) = (selected, None),
            Err(why) => {
                hand.remark = Some(why);
                sounds.write(Sound::ILLEGAL);
            }
        }
    }
}

fn watch_clock(
    mut session: Single<&mut Session<Junqi>, With<Live>>,
    dialogs: Res<Dialogs>,
    wake: Res<Wake>,
) {
    let seat = session.view().to_move();
    match session.time_left(seat).filter(|_| session.is_ticking() && !dialogs.any()) {
        Some(0) => {
            let _ = session.act(Action::Play(rules::Action::TimeOut(seat)));
        }
        Some(left) => wake.after((left - 1) % 1000 + 1),
        None => {}
    }
}
