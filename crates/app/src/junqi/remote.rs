//! Junqi at an online table: the server's outcomes come in, and the player's actions go out.

use bevy::prelude::*;
use teahouse_net::{self as net, Play, State};
use teahouse_rules::junqi::Seat;

use super::game::{Action, Junqi};
use super::input::Hand;
use super::play::{Far, Intent, Playing, Proposed};
use super::start::{Deal, Opponent, Start};
use crate::kit::play::Remote;
use crate::kit::prelude::*;
use crate::kit::remote::{Ask, Seating, sit_down};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_table.in_set(GameSystems::Input))
        .add_systems(Update, send.after(Playing).in_set(GameSystems::Simulate));
}

fn follow_table(
    mut commands: Commands,
    seating: Res<Seating>,
    open: Option<Single<(Entity, &mut Session<Junqi>, &mut Hand, &Remote)>>,
    mut sounds: MessageWriter<Sound>,
    (mut offered, wake): (Local<Option<Seat>>, Res<Wake>),
) {
    let Some(table @ net::Table { state: Some(State::Junqi(told)), .. }) = &seating.0 else {
        return;
    };
    let seat = table.own_seat.and_then(|index| Seat::ALL.get(index).copied());
    let Some((entity, mut session, mut hand, _)) =
        open.map(Single::into_inner).filter(|it| it.3.is_at(table))
    else {
        let names = [0, 1]
            .map(|index| table.seats.get(index).map(|it| it.name.clone()).unwrap_or_default());
        let (deal, opponent) =
            (Deal::Hidden(told.view.rules(), told.first), Opponent::Online { names, seat });
        return sit_down::<Junqi>(
            &mut commands,
            table,
            Start { deal, opponent, clock: None, whim: 0 },
        );
    };
    for outcome in told.outcomes.iter().skip(session.len()) {
        let _ = session.act(Action::Told(outcome.clone()));
        (hand.selected, hand.remark) = (None, None);
    }
    if let (Some(deal), Deal::Hidden(..)) = (&told.start, &session.start().deal) {
        session.rewrite(|recording| {
            recording.start.deal = Deal::Known(deal.clone());
            for action in recording.log.iter_mut().filter_map(|entry| entry.1.as_mut()) {
                if let Action::Told(outcome) = action {
                    *action = Action::Play(outcome.action);
                }
            }
        });
    }

    let now = std::time::Instant::now();
    let time = Seat::ALL.map(|seat| told.time_left(seat, now).map(|left| left.as_millis() as u64));
    if let Some(left) = time[told.view.to_move().index()].filter(|_| told.view.ending().is_none()) {
        wake.after(left % 1000 + 1);
    }
    let away =
        [0, 1].map(|index| table.seats.get(index).is_some_and(|it| !it.connected || it.left));
    let is_offered_draw = told.draw_offer.is_some_and(|by| seat == Some(by.other()));
    commands.entity(entity).try_insert(Far { time, away, is_offered_draw });

    match (std::mem::replace(&mut *offered, told.draw_offer), told.draw_offer) {
        (None, Some(_)) if is_offered_draw => {
            sounds.write(Sound::TURN);
        }
        (None, Some(by)) if seat == Some(by) => hand.remark = Some("junqi-draw-waiting".into()),
        (Some(by), None) if seat == Some(by) => hand.remark = Some("junqi-draw-declined".into()),
        _ => {}
    }
}

fn send(
    mut proposed: MessageReader<Proposed>,
    mut intents: MessageReader<Intent>,
    remote: Query<(), (With<Remote>, With<Session<Junqi>>)>,
    mut asks: MessageWriter<Ask>,
) {
    let draws = intents.read().filter(|_| !remote.is_empty()).filter_map(|intent| match intent {
        Intent::OfferDraw => Some(Play::OfferDraw),
        Intent::AnswerDraw { accept: true } => Some(Play::AcceptDraw),
        Intent::AnswerDraw { accept: false } => Some(Play::DeclineDraw),
        _ => None,
    });
    let plays = proposed.read().map(|it| Play::Junqi(it.0)).chain(draws);
    asks.write_batch(plays.map(Ask::new));
}
