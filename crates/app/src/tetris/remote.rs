//! Versus at an online table: the other side's inputs come in, and the player's go out in batches.

use bevy::prelude::*;
use teahouse_net::{self as net, Play, State, Versus};
use teahouse_rules::tetris::{self as rules, Player};

use super::dialogs::TABLE;
use super::game::{Action, Tetris, act};
use super::online_duel::ServerUpdate;
use super::start::{Rival, Start};
use crate::kit::prelude::*;
use crate::platform::time::Instant;
use crate::remote::{Online, OnlineTable, Rule, ServerRequest, add_online, is_online, names_at};

/// Inputs are sent in batches, this often.
const BATCH_MS: u64 = 30;
/// With no inputs, a batch is still sent this often, to show that the player's clock runs.
const HEARTBEAT_MS: u64 = 50;

pub(super) fn plugin(app: &mut App) {
    add_online::<Tetris>(app);
    let systems = (follow_match, send_batch).chain().run_if(is_online::<Tetris>);
    app.register_required_components::<Session<Tetris>, SyncCursor>()
        .add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_observer(follow_actions);
}

impl Online for Tetris {
    const NEW_TABLE: Dialog = TABLE;
    const WAITS_FOR_SERVER: bool = false;

    fn describe_table(game: &net::Game) -> Option<Phrase> {
        let net::Game::Versus { first_to, .. } = game else { return None };
        Some(phrase!("online-first-to", count = first_to.get()))
    }

    fn rules(game: &net::Game) -> Vec<Rule> {
        let net::Game::Versus { first_to, rotation, half_turns, .. } = *game else {
            return Vec::new();
        };
        let is_plain = rotation == rules::RotationSystem::Srs;
        vec![
            Rule::usual(phrase!("online-first-to", count = first_to.get())),
            Rule::usual("tetris-versus-note"),
            Rule::usual(if half_turns {
                "tetris-with-half-turns"
            } else {
                "tetris-without-half-turns"
            }),
            Rule::usual(phrase!(
                "tetris-table-kicks",
                name = if is_plain { "SRS" } else { "SRS+" }.to_owned()
            )),
        ]
    }

    fn start_at(table: &net::Table, _: &World) -> Option<Start> {
        let Some(State::Versus(server)) = &table.state else { return None };
        let rival = Rival::Online { names: names_at(table), seat: own_seat(table) };
        Some(Start::Versus { duel: server.start.clone(), rival })
    }
}

fn own_seat(table: &net::Table) -> Option<Player> {
    Player::BOTH.get(table.own_seat?).copied()
}

/// How far the session has followed the server, and what it has yet to tell it.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct SyncCursor {
    /// The index of the round being followed, and how many of its inputs have been applied.
    round: usize,
    applied: usize,
    begun: bool,
    /// From here on the player's own inputs are played here first, and are not applied again.
    running: bool,
    scored: bool,
    #[reflect(ignore)]
    outgoing: Vec<(u64, rules::Action)>,
    sent_at: u64,
}

fn follow_match(
    mut commands: Commands,
    game: Single<(Entity, &mut SyncCursor), (With<Remote>, With<Live>)>,
    online: Res<OnlineTable>,
) {
    let (game, mut cursor) = game.into_inner();
    if let Some(table @ net::Table { state: Some(State::Versus(server)), .. }) = &online.0 {
        let tell =
            |update| commands.trigger(Act::<Tetris>::by_referee(game, Action::Server(update)));
        cursor.catch_up(server, own_seat(table), tell);
    }
}

impl SyncCursor {
    /// Calls `tell` with all that is new.
    fn catch_up(
        &mut self,
        server: &Versus,
        seat: Option<Player>,
        mut tell: impl FnMut(ServerUpdate),
    ) {
        let now = Instant::now();
        while let Some(round) = server.rounds.get(self.round) {
            if !std::mem::replace(&mut self.begun, true) {
                tell(ServerUpdate::Round(round.number));
            }
            for (at, by, action) in round.inputs.iter().skip(self.applied) {
                if !self.running || Some(*by) != seat {
                    tell(ServerUpdate::Input(*at, *by, action.clone()));
                }
            }
            self.applied = round.inputs.len();
            let next = server.rounds.get(self.round + 1);
            if round.result.is_none() && next.is_none() && server.winner.is_none() {
                let due = now
                    .checked_duration_since(round.starts_at)
                    .filter(|_| !self.running && seat.is_some());
                let Some(elapsed) = due else { return };
                let own = round.inputs.iter().rfind(|input| Some(input.1) == seat);
                self.running = true;
                return tell(ServerUpdate::Clock(
                    own.map_or(0, |it| it.0).max(elapsed.as_millis() as u64),
                ));
            }
            if !std::mem::replace(&mut self.scored, true)
                || server.winner.is_some() && next.is_none()
            {
                let winner = server.winner.filter(|_| next.is_none());
                tell(ServerUpdate::Score { won: server.won, winner });
            }
            // The last round's fields stay on screen through the break.
            if next.is_none_or(|next| next.starts_at > now && server.winner.is_none()) {
                break;
            }
            *self = Self { round: self.round + 1, ..default() };
        }
    }
}

/// Queues the player's own actions for the server, and takes the rows that the other side has sent.
fn follow_actions(
    applied: On<Applied<Tetris>>,
    mut commands: Commands,
    mut games: Query<(&Session<Tetris>, &mut SyncCursor), With<Remote>>,
) {
    let Ok((session, mut cursor)) = games.get_mut(applied.game) else { return };
    let Some((duel, at)) = session.online().and_then(|it| Some((it, it.own_time()?))) else {
        return;
    };
    if let Action::One(action) = &applied.action {
        cursor.outgoing.push((at, action.clone()));
    }
    if let Some(rows) = duel.owed() {
        commands.trigger(act(applied.game, Player::One, rules::Action::Incoming(rows)));
    }
}

fn send_batch(
    game: Single<(&Session<Tetris>, &mut SyncCursor), (With<Remote>, With<Live>)>,
    mut requests: MessageWriter<ServerRequest>,
) {
    let (session, mut cursor) = game.into_inner();
    let Some((duel, at)) = session.online().and_then(|it| Some((it, it.own_time()?))) else {
        return;
    };
    if at >= cursor.sent_at + if cursor.outgoing.is_empty() { HEARTBEAT_MS } else { BATCH_MS } {
        cursor.outgoing.push((at, rules::Action::Wait));
        cursor.sent_at = at;
        let (round, inputs) = (duel.standing().round, std::mem::take(&mut cursor.outgoing));
        requests.write(ServerRequest::new(Play::Tetris { round, inputs }));
    }
}
