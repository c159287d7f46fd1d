//! Junqi at an online table: the server's outcomes come in, and the player's actions go out.

use bevy::prelude::*;
use teahouse_net::{self as net, Play, Request, State};
use teahouse_rules::junqi::{Rules, Seat};

use super::dialogs::TABLE;
use super::game::{Action, Junqi, Ply, ply};
use super::help::sentences;
use super::intent::{Intent, Offer, PlayerInput};
use super::play::RemoteSeats;
use super::start::{Deal, Opponent, Start};
use crate::army::{hurry, seconds_to_warn_of};
use crate::kit::play::Proposed;
use crate::kit::prelude::*;
use crate::platform::time::Instant;
use crate::remote::{
    Online, OnlineTable, Rule, ServerRequest, TimeRunsOut, add_online, is_online, names_at,
    why_away,
};

pub(super) fn plugin(app: &mut App) {
    add_online::<Junqi>(app);
    let systems = (follow_plies, follow_seats, follow_offers).chain().run_if(is_online::<Junqi>);
    app.add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(send_plies)
        .add_observer(send_offers.run_if(is_online::<Junqi>));
}

impl Online for Junqi {
    const NEW_TABLE: Dialog = TABLE;
    const WAITS_FOR_SERVER: bool = true;

    fn describe_table(game: &net::Game) -> Option<Phrase> {
        let net::Game::Junqi { rules, clock, .. } = *game else { return None };
        let name = match rules {
            _ if rules == Rules::standard() => "junqi-standard",
            _ if rules == Rules::blind() => "junqi-blind",
            _ => "junqi-house-rules",
        };
        let clock = clock.map(|it| format!("{} + {}", it.minutes(), it.increment()));
        Some(clock.map_or(name.into(), |clock| phrase!("kit-pair", first = name, second = clock)))
    }

    fn rules(game: &net::Game) -> Vec<Rule> {
        let net::Game::Junqi { rules, clock, move_seconds, .. } = *game else { return Vec::new() };
        let clock = clock.map(|it| {
            phrase!("junqi-says-clock", minutes = it.minutes(), seconds = it.increment())
        });
        let timer = move_seconds.map(|seconds| phrase!("junqi-says-move-timer", seconds = seconds));
        let times = clock.into_iter().chain(timer).map(|words| Rule { words, is_unusual: true });
        let pairs = sentences(rules).into_iter().zip(sentences(Rules::standard()));
        times
            .chain(pairs.map(|(own, standard)| Rule { is_unusual: own != standard, words: own.1 }))
            .collect()
    }

    fn start_at(table: &net::Table, _: &World) -> Option<Start> {
        let Some(State::Junqi(server)) = &table.state else { return None };
        let opponent = Opponent::Online { names: names_at(table), seat: own_seat(table) };
        Some(Start::without_deal(Deal::Hidden(server.view.rules(), server.first), opponent))
    }
}

fn own_seat(table: &net::Table) -> Option<Seat> {
    Seat::ALL.get(table.own_seat?).copied()
}

fn follow_plies(
    mut commands: Commands,
    game: Single<(Entity, &Session<Junqi>), (With<Remote>, With<Live>)>,
    online: Res<OnlineTable>,
) {
    let (game, session) = *game;
    let Some(net::Table { state: Some(State::Junqi(server)), .. }) = &online.0 else { return };
    for outcome in server.outcomes.iter().skip(session.len()) {
        commands
            .trigger(Act::<Junqi>::by_referee(game, Action::Play(Ply::Announced(outcome.clone()))));
    }
    // With the last ply the server tells the deal, and the game becomes one that can be stored.
    if let Some(deal) = server.start.clone() {
        commands.entity(game).queue(|mut game: EntityWorldMut| {
            let Some(mut recording) = game.get::<Session<Junqi>>().map(|it| it.recording().clone())
            else {
                return;
            };
            recording.start.deal = Deal::Known(deal);
            for action in recording.log.iter_mut().filter_map(|entry| entry.1.as_mut()) {
                if let Action::Play(Ply::Announced(outcome)) = action {
                    *action = ply(outcome.action);
                }
            }
            game.insert(Session::new(recording));
        });
    }
}

/// Follows the clocks and who is away, and warns a player whose time is running out.
fn follow_seats(
    mut commands: Commands,
    game: Single<(Entity, &mut PlayerInput), With<Remote>>,
    (online, wake): (Res<OnlineTable>, Res<Wake>),
    mut last_warning: Local<Option<u64>>,
) {
    let (game, mut input) = game.into_inner();
    let Some(table @ net::Table { state: Some(State::Junqi(server)), .. }) = &online.0 else {
        return;
    };
    let (now, seat, mover) = (Instant::now(), own_seat(table), server.view.to_move());
    let time =
        Seat::ALL.map(|seat| server.time_left(seat, now).map(|left| left.as_millis() as u64));
    let move_time = server.move_time_left(now).map(|left| left.as_millis() as u64);
    let running = [time[mover.index()].filter(|_| server.view.ending().is_none()), move_time];
    running.iter().flatten().for_each(|left| wake.after(left % 1000 + 1));

    let left = running.into_iter().flatten().min().filter(|_| seat == Some(mover));
    let warning = left.and_then(seconds_to_warn_of);
    if let (before, Some(seconds)) = (std::mem::replace(&mut *last_warning, warning), warning)
        && before != warning
    {
        input.remark = Some(phrase!("army-hurry", seconds = seconds));
        if let Some(sound) = hurry(before, warning) {
            commands.write_message(sound);
            commands.write_message(TimeRunsOut);
        }
    }

    let seats = [0, 1].map(|index| table.seats.get(index));
    let away = seats.map(|seat| why_away(seat?));
    let wins = seats.map(|seat| seat.map_or(0, |seat| seat.wins));
    let offer = open_offers(table, server).find(|it| seat == Some(it.1.other())).map(|it| it.0);
    let can_take_back =
        table.take_back.is_none() && seat.is_some_and(|it| server.can_take_back(it));
    commands.entity(game).try_insert(RemoteSeats {
        time,
        move_time,
        away,
        wins,
        offer,
        can_take_back,
    });
}

/// Each with the seat that has made it.
fn open_offers(table: &net::Table, server: &net::Junqi) -> impl Iterator<Item = (Offer, Seat)> {
    let asker = table.take_back.and_then(|seat| Seat::ALL.get(seat).copied());
    [(Offer::TakeBack, asker), (Offer::Draw, server.draw_offer)]
        .into_iter()
        .filter_map(|(offer, by)| Some((offer, by?)))
}

/// Tells the player of an offer, and what has come of their own.
fn follow_offers(
    mut commands: Commands,
    game: Single<(&Session<Junqi>, &mut PlayerInput, Ref<Remote>)>,
    online: Res<OnlineTable>,
    (mut last, mut is_taken_back): (Local<Option<(Offer, Seat)>>, Local<bool>),
    mut last_round: Local<Option<(net::TableId, u32)>>,
) {
    let (session, mut input, remote) = game.into_inner();
    let Some(table @ net::Table { state: Some(State::Junqi(server)), .. }) = &online.0 else {
        return;
    };
    if remote.is_added() {
        // One who has just arrived, or reloaded the page, did not see the move that is gone.
        let was_here = last_round
            .replace((table.id, table.round))
            .is_some_and(|it| it.0 == table.id && it.1 + 1 == table.round);
        (*last, *is_taken_back) = (None, was_here && table.taken_back);
    }
    // Each ply clears the remark, so this waits until the shorter game has been played in.
    if session.len() == server.outcomes.len() && std::mem::take(&mut *is_taken_back) {
        input.remark = Some("junqi-taken-back".into());
    }
    let (seat, offer) = (own_seat(table), open_offers(table, server).next());
    let remark = match (std::mem::replace(&mut *last, offer), offer) {
        (before, now) if before == now => return,
        (_, Some((_, by))) if seat == Some(by.other()) => {
            commands.write_message(Sound::TURN);
            return;
        }
        (_, Some((Offer::Draw, by))) if seat == Some(by) => "army-draw-waiting",
        (_, Some((Offer::TakeBack, by))) if seat == Some(by) => "junqi-take-back-waiting",
        (Some((Offer::Draw, by)), None) if seat == Some(by) => "army-draw-declined",
        (Some((Offer::TakeBack, by)), None) if seat == Some(by) => "junqi-take-back-declined",
        _ => return,
    };
    input.remark = Some(remark.into());
}

fn send_plies(proposed: On<Proposed<Junqi>>, mut requests: MessageWriter<ServerRequest>) {
    if let Action::Play(Ply::Chosen(action)) = proposed.action {
        requests.write(ServerRequest::new(Play::Junqi(action)));
    }
}

fn send_offers(intent: On<Intent>, mut requests: MessageWriter<ServerRequest>) {
    requests.write(ServerRequest(match *intent {
        Intent::OfferDraw => Play::OfferDraw.into(),
        Intent::Answer { offer: Offer::Draw, accept: true } => Play::AcceptDraw.into(),
        Intent::Answer { offer: Offer::Draw, accept: false } => Play::DeclineDraw.into(),
        Intent::AskTakeBack => Request::AskTakeBack,
        Intent::Answer { offer: Offer::TakeBack, accept } => {
            Request::AnswerTakeBack { agree: accept }
        }
        _ => return,
    }));
}
