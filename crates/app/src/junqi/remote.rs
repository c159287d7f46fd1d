//! Junqi at an online table: the server's outcomes come in, and the player's actions go out.

use bevy::prelude::*;
use teahouse_net::{self as net, Play, State};
use teahouse_rules::junqi::{Rules, Seat};

use super::dialogs::TABLE;
use super::game::{Action, Junqi, Ply, ply};
use super::intent::{Intent, PlayerInput};
use super::play::RemoteSeats;
use super::start::{Deal, Opponent, Start};
use crate::kit::play::Proposed;
use crate::kit::prelude::*;
use crate::platform::time::Instant;
use crate::remote::{Online, OnlineTable, ServerRequest, add_online, is_online, names_at};

pub(super) fn plugin(app: &mut App) {
    add_online::<Junqi>(app);
    let systems = (follow_plies, follow_seats).chain().run_if(is_online::<Junqi>);
    app.add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(send_plies)
        .add_observer(send_draws.run_if(is_online::<Junqi>));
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

    fn start_at(table: &net::Table, _: &World) -> Option<Start> {
        let Some(State::Junqi(server)) = &table.state else { return None };
        let opponent = Opponent::Online { names: names_at(table), seat: own_seat(table) };
        Some(Start {
            deal: Deal::Hidden(server.view.rules(), server.first),
            opponent,
            clock: None,
            bot_seed: 0,
        })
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

/// Follows the clocks, who is away, and offers of a draw.
fn follow_seats(
    mut commands: Commands,
    game: Single<(Entity, &mut PlayerInput), With<Remote>>,
    (online, wake): (Res<OnlineTable>, Res<Wake>),
    mut last_offer: Local<Option<Seat>>,
) {
    let (game, mut input) = game.into_inner();
    let Some(table @ net::Table { state: Some(State::Junqi(server)), .. }) = &online.0 else {
        return;
    };
    let (now, seat) = (Instant::now(), own_seat(table));
    let time =
        Seat::ALL.map(|seat| server.time_left(seat, now).map(|left| left.as_millis() as u64));
    if let Some(left) =
        time[server.view.to_move().index()].filter(|_| server.view.ending().is_none())
    {
        wake.after(left % 1000 + 1);
    }
    let away =
        [0, 1].map(|index| table.seats.get(index).is_some_and(|it| !it.connected || it.left));
    let is_offered_draw = server.draw_offer.is_some_and(|by| seat == Some(by.other()));
    commands.entity(game).try_insert(RemoteSeats { time, away, is_offered_draw });

    match (std::mem::replace(&mut *last_offer, server.draw_offer), server.draw_offer) {
        (None, Some(_)) if is_offered_draw => {
            commands.write_message(Sound::TURN);
        }
        (None, Some(by)) if seat == Some(by) => input.remark = Some("junqi-draw-waiting".into()),
        (Some(by), None) if seat == Some(by) => input.remark = Some("junqi-draw-declined".into()),
        _ => {}
    }
}

fn send_plies(proposed: On<Proposed<Junqi>>, mut requests: MessageWriter<ServerRequest>) {
    if let Action::Play(Ply::Chosen(action)) = proposed.action {
        requests.write(ServerRequest::new(Play::Junqi(action)));
    }
}

fn send_draws(intent: On<Intent>, mut requests: MessageWriter<ServerRequest>) {
    requests.write(ServerRequest::new(match *intent {
        Intent::OfferDraw => Play::OfferDraw,
        Intent::AnswerDraw { accept: true } => Play::AcceptDraw,
        Intent::AnswerDraw { accept: false } => Play::DeclineDraw,
        _ => return,
    }));
}
