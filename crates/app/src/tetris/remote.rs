//! Versus at an online table: the other side's inputs come in, and the player's go out in batches.

use std::time::Instant;

use bevy::prelude::*;
use teahouse_net::{self as net, Play, State, Versus};
use teahouse_rules::tetris::{self as rules, Player};

use super::far::Told;
use super::game::{Action, Rival, Start, Tetris};
use super::play::{Intent, Playing};
use super::settings::Settings;
use crate::kit::play::Remote;
use crate::kit::prelude::*;
use crate::kit::remote::{Ask, Seating, sit_down};

/// Inputs wait this long for company, and silence lasts no longer than the second.
const BATCH_MS: u64 = 30;
const HEARTBEAT_MS: u64 = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_table.in_set(GameSystems::Input))
        .add_systems(Update, play_and_send.in_set(Playing).in_set(GameSystems::Simulate));
}

/// How far the session has followed the server, and what it has yet to tell it.
#[derive(Component, Default)]
struct Wire {
    /// The index of the round being followed, and how many of its inputs have been heard.
    round: usize,
    heard: usize,
    begun: bool,
    /// From here on the player's own inputs are played here first, and are not heard again.
    running: bool,
    scored: bool,
    outgoing: Vec<(u64, rules::Action)>,
    sent_at: u64,
}

fn follow_table(
    mut commands: Commands,
    (seating, settings): (Res<Seating>, Res<Settings>),
    open: Option<Single<(Entity, &mut Session<Tetris>, &Remote, Option<&mut Wire>, Has<Live>)>>,
    mut intents: MessageWriter<Intent>,
    wake: Res<Wake>,
) {
    let Some(table @ net::Table { state: Some(State::Versus(told)), .. }) = &seating.0 else {
        return;
    };
    let seat = table.own_seat.and_then(|index| Player::BOTH.get(index).copied());
    let Some((entity, mut session, _, wire, live)) =
        open.map(Single::into_inner).filter(|it| it.2.is_at(table))
    else {
        let names = [0, 1]
            .map(|index| table.seats.get(index).map(|it| it.name.clone()).unwrap_or_default());
        let start =
            Start::Versus { duel: told.start.clone(), rival: Rival::Online { names, seat } };
        return sit_down::<Tetris>(&mut commands, table, start);
    };
    match wire {
        None => drop(commands.entity(entity).insert(Wire::default())),
        Some(_) if !live => return,
        Some(mut wire) => {
            if wire.catch_up(&mut session, told, seat) {
                intents.write(Intent(Action::One(rules::Action::SetHandling(settings.handling()))));
            }
        }
    }
    wake.soon();
}

impl Wire {
    /// Tells the session all that is new. True when the player's own field has just started to run.
    fn catch_up(
        &mut self,
        session: &mut Session<Tetris>,
        told: &Versus,
        seat: Option<Player>,
    ) -> bool {
        let mut tell = |told| session.act(Action::Told(told)).is_ok();
        let now = Instant::now();
        while let Some(round) = told.rounds.get(self.round) {
            if !std::mem::replace(&mut self.begun, true) {
                tell(Told::Round(round.number));
            }
            for (at, by, action) in round.inputs.iter().skip(self.heard) {
                if !self.running || Some(*by) != seat {
                    tell(Told::Input(*at, *by, action.clone()));
                }
            }
            self.heard = round.inputs.len();
            let next = told.rounds.get(self.round + 1);
            if round.result.is_none() && next.is_none() && told.winner.is_none() {
                let due = now
                    .checked_duration_since(round.starts_at)
                    .filter(|_| !self.running && seat.is_some());
                let Some(elapsed) = due else { return false };
                let own = round.inputs.iter().rfind(|input| Some(input.1) == seat);
                self.running = true;
                return tell(Told::Clock(own.map_or(0, |it| it.0).max(elapsed.as_millis() as u64)));
            }
            if !std::mem::replace(&mut self.scored, true) || told.winner.is_some() && next.is_none()
            {
                let winner = told.winner.filter(|_| next.is_none());
                tell(Told::Score { won: told.won, winner });
            }
            // The last round's fields stay on screen through the break.
            if next.is_none_or(|next| next.starts_at > now && told.winner.is_none()) {
                break;
            }
            *self = Self { round: self.round + 1, ..default() };
        }
        false
    }
}

fn play_and_send(
    mut intents: MessageReader<Intent>,
    table: Option<Single<(&mut Session<Tetris>, &mut Wire), With<Live>>>,
    mut asks: MessageWriter<Ask>,
) {
    let Some((mut session, mut wire)) = table.map(Single::into_inner) else {
        return intents.clear();
    };
    let Some((at, round)) =
        session.far().and_then(|far| Some((far.own_time()?, far.standing().round)))
    else {
        return intents.clear();
    };
    let mut play = |session: &mut Session<Tetris>, action: rules::Action| {
        let played = session.act(Action::One(action.clone())).is_ok();
        wire.outgoing.extend(played.then_some((at, action)));
        played
    };
    while let Some(rows) = session.far().and_then(|far| far.owed())
        && play(&mut session, rules::Action::Incoming(rows))
    {}
    for Intent(action) in intents.read() {
        if let Action::One(action) = action {
            play(&mut session, action.clone());
        }
    }
    if at >= wire.sent_at + if wire.outgoing.is_empty() { HEARTBEAT_MS } else { BATCH_MS } {
        wire.outgoing.push((at, rules::Action::Wait));
        wire.sent_at = at;
        asks.write(Ask::new(Play::Tetris { round, inputs: std::mem::take(&mut wire.outgoing) }));
    }
}
