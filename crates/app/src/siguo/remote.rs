//! The game at an online table: the server's outcomes come in, and the player's actions go out.

use bevy::prelude::*;
use teahouse_net::{self as net, Play, State};
use teahouse_rules::siguo::{Game, Seat};

use super::at_table::AtTable;
use super::dialogs::TABLE;
use super::game::{Siguo, SiguoAction};
use super::intent::{Draft, Intent, PlayerInput};
use super::names;
use super::offer::random_deal;
use super::start::{Deal, Level, Player, Players, Start};
use super::timer::Timer;
use crate::kit::play::{Proposed, Recording};
use crate::kit::prelude::*;
use crate::platform::time::Instant;
use crate::remote::{
    Online, OnlineTable, Rule, ServerRequest, TimeRunsOut, add_online, is_online, names_at,
    why_away,
};

pub(super) fn plugin(app: &mut App) {
    add_online::<Siguo>(app);
    let systems = (follow_game, follow_seats, follow_timer).chain().run_if(is_online::<Siguo>);
    app.add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(send_actions)
        .add_observer(send_offers.run_if(is_online::<Siguo>));
}

impl Online for Siguo {
    const NEW_TABLE: Dialog = TABLE;
    const WAITS_FOR_SERVER: bool = true;
    const NEEDS_EVERY_SEAT: bool = true;
    const COMPUTER_LEVELS: &[&str] = &Level::NAMES;

    fn describe_table(game: &net::Game) -> Option<Phrase> {
        let net::Game::Siguo { variant, .. } = *game else { return None };
        Some(names::variant(variant).into())
    }

    fn rules(game: &net::Game) -> Vec<Rule> {
        let net::Game::Siguo { variant, move_seconds, .. } = *game else { return Vec::new() };
        let words = phrase!(
            "siguo-says-game",
            name = names::variant(variant),
            about = names::about(variant)
        );
        let mut rules = vec![Rule { words, is_unusual: true }];
        rules.extend((variant.seats().len() == 4).then(|| Rule::usual("siguo-says-allies")));
        rules.extend(move_seconds.map(|it| Rule::usual(phrase!("siguo-says-timer", seconds = it))));
        rules.push(Rule::usual("siguo-says-laying-out"));
        rules
    }

    fn start_at(table: &net::Table, _: &World) -> Option<Start> {
        let (server, names) = (siguo_at(table)?, names_at::<4>(table));
        let own = own_seat(table, server);
        let players = Players::new(server.variant, |seat| {
            let name = names[names::number(server.variant, seat)].clone();
            if own == Some(seat) { Player::Here(name) } else { Player::Elsewhere(name) }
        });
        // Before there is a game, any layouts will do: a watcher sees only where the pieces stand.
        let backs = || Game::new(&random_deal(server.variant, 0)).watcher_view();
        let is_laying_out = server.view.is_none();
        let view = Box::new(server.view.clone().unwrap_or_else(backs));
        let net::Game::Siguo { move_seconds, .. } = table.game else { return None };
        Some(Start {
            lays_out: is_laying_out,
            move_seconds: move_seconds.unwrap_or(0),
            ..Start::new(Deal::Hidden { view, is_laying_out }, players, 0)
        })
    }
}

fn siguo_at(table: &net::Table) -> Option<&net::Siguo> {
    if let Some(State::Siguo(server)) = &table.state { Some(server) } else { None }
}

fn own_seat(table: &net::Table, server: &net::Siguo) -> Option<Seat> {
    server.variant.seats().get(table.own_seat?).copied()
}

/// The online table and its game, while that is the round on the screen.
fn round<'a>(online: &'a OnlineTable, remote: &Remote) -> Option<(&'a net::Table, &'a net::Siguo)> {
    let table = online.0.as_ref().filter(|table| (table.id, table.round) == remote.round)?;
    Some((table, siguo_at(table)?))
}

fn follow_game(
    mut commands: Commands,
    game: Single<(Entity, &Session<Siguo>, &Draft, &Remote), With<Live>>,
    online: Res<OnlineTable>,
) {
    let (game, session, draft, remote) = *game;
    let Some((_, server)) = round(&online, remote) else { return };
    let knowing = |deal, log| {
        let start = Start { deal, lays_out: false, ..session.start().clone() };
        Session::new(Recording { start, log, ..session.recording().clone() })
    };
    let Some(view) = &server.view else {
        let accepted = server.laid_out.iter().find(|seat| session.is_unready(**seat));
        if let Some((&seat, layout)) = accepted.zip(draft.0) {
            commands.trigger(Act::<Siguo>::by_referee(game, SiguoAction::LayOut(seat, layout)));
        }
        return;
    };
    if session.is_laying_out() {
        let deal = Deal::Hidden { view: Box::new(view.clone()), is_laying_out: false };
        commands.entity(game).insert((knowing(deal, Vec::new()), PlayerInput::default()));
        commands.write_message(Sound::TURN);
    } else {
        for outcome in view.history().iter().skip(session.len()) {
            commands
                .trigger(Act::<Siguo>::by_referee(game, SiguoAction::Announced(outcome.clone())));
        }
    }
    // With the last action the server tells the layouts, and the game becomes one that can be stored.
    if let Some(deal) = server.start.clone() {
        let length = session.recording().length();
        let log = view.history().iter().map(|it| (length, Some(SiguoAction::Play(it.action))));
        commands.entity(game).insert(knowing(Deal::Known(deal), log.collect()));
    }
}

/// Follows who is away and who is ready, and tells the player what has come of a draw offer.
fn follow_seats(
    mut commands: Commands,
    game: Single<(Entity, &Remote, Option<&AtTable>, &mut PlayerInput), With<Session<Siguo>>>,
    online: Res<OnlineTable>,
) {
    let (game, remote, old, mut input) = game.into_inner();
    let Some((table, server)) = round(&online, remote) else { return };
    let (laid_out, draw_votes) = (server.laid_out.clone(), server.draw_votes.clone());
    let mut new = AtTable { laid_out, draw_votes, ..default() };
    for (seat, at_table) in server.variant.seats().iter().zip(&table.seats) {
        (new.away[seat.index()], new.wins[seat.index()]) = (why_away(at_table), at_table.wins);
    }
    if old == Some(&new) {
        return;
    }
    if let Some((old, own)) = old.zip(own_seat(table, server)) {
        let is_open =
            server.view.as_ref().is_some_and(|it| it.ending().is_none() && it.is_in_play(own));
        match (&old.draw_votes[..], &new.draw_votes[..]) {
            (votes, []) if is_open && votes.contains(&own) => {
                input.remark = Some("army-draw-declined".into())
            }
            ([], [by, ..]) if is_open && *by != own => _ = commands.write_message(Sound::TURN),
            _ => {}
        }
    }
    commands.entity(game).try_insert(new);
}

fn follow_timer(
    game: Single<(&Remote, &mut Timer)>,
    online: Res<OnlineTable>,
    (mut running_out, mut last_warning): (MessageWriter<TimeRunsOut>, Local<Option<u64>>),
) {
    let (remote, mut timer) = game.into_inner();
    let left = round(&online, remote).and_then(|it| it.1.time_left(Instant::now()));
    timer.left = left.map(|left| left.as_millis() as u64);
    if std::mem::replace(&mut *last_warning, timer.warning).is_none() && timer.warning.is_some() {
        running_out.write(TimeRunsOut);
    }
}

fn send_actions(proposed: On<Proposed<Siguo>>, mut requests: MessageWriter<ServerRequest>) {
    requests.write(ServerRequest::new(match proposed.action {
        SiguoAction::LayOut(_, layout) => Play::LayOut(layout),
        SiguoAction::Play(action) => Play::Siguo(action),
        _ => return,
    }));
}

fn send_offers(intent: On<Intent>, mut requests: MessageWriter<ServerRequest>) {
    requests.write(ServerRequest::new(match *intent {
        Intent::OfferDraw => Play::OfferDraw,
        Intent::AnswerDraw(true) => Play::AcceptDraw,
        Intent::AnswerDraw(false) => Play::DeclineDraw,
        _ => return,
    }));
}
