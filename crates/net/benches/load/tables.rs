//! Many games of Junqi, with one move a second in each.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use teahouse_rules::junqi::{Rules, Seat, View};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::player::Player;
use crate::server::ChildServer;
use crate::{Fallible, summary};

const TABLES: u32 = 2_500;
/// Too few for a game to end.
const MOVES: u32 = 30;
const SECOND: Duration = Duration::from_secs(1);

pub async fn run(server: &ChildServer) -> Fallible<()> {
    let mut tables = Vec::new();
    for number in 0..TABLES {
        tables.push(sit_down(server, number).await?);
    }
    let start = Instant::now() + 3 * SECOND;
    let mut games = JoinSet::new();
    for (players, view) in tables {
        games.spawn(play(players, view, (start + SECOND.mul_f64(rand::random()), SECOND)));
    }
    sleep_until(start).await;
    let busy_before = server.processor_seconds()?;
    // A lost move ends the run with an error. The players stay until every game is done.
    let games = games.join_all().await.into_iter().collect::<Fallible<Vec<_>>>()?;
    let busy = (server.processor_seconds()? - busy_before) / start.elapsed().as_secs_f64();

    let mut delays: Vec<_> = games.iter().flat_map(|(delays, _)| delays).copied().collect();
    println!("{} players at {TABLES} tables", 2 * TABLES);
    println!("  {} of {} moves arrived: {}", delays.len(), TABLES * MOVES, summary(&mut delays));
    println!("  {:.0} MB at most, {:.0}% of a core", server.peak_megabytes()?, busy * 100.0);
    Ok(())
}

pub async fn sit_down(server: &ChildServer, number: u32) -> Fallible<([Player; 2], View)> {
    let enter = async |seat: Seat| {
        Player::enter(server.address, &format!("{seat} {number}"), &["table", "step"]).await
    };
    let (mut south, mut north) = (enter(Seat::South).await?, enter(Seat::North).await?);
    let game = json!({"game": "junqi", "clock": {"minutes": 30, "increment": 5}});
    south.voice.send(json!({"type": "create", "game": game})).await?;
    let (waiting, _) = south.ear.next_json().await?;
    north.voice.send(json!({"type": "join", "table": waiting["id"]})).await?;
    north.ear.next().await?;
    for player in [&mut south, &mut north] {
        player.voice.send(json!({"type": "ready", "ready": true})).await?;
    }
    let (started, _) = south.ear.next_json().await?;
    north.ear.next().await?;
    let first = Seat::deserialize(&started["recap"]["opening"]["first"])?;
    Ok(([south, north], View::opening(Rules::standard(), first)))
}

/// Times each move from just before it is written until the opponent has read it.
pub async fn play(
    mut players: [Player; 2],
    mut view: View,
    (start, period): (Instant, Duration),
) -> Fallible<(Vec<Duration>, [Player; 2])> {
    let mut delays = Vec::new();
    for ply in 0..MOVES {
        let (mover, actions) = (view.to_move(), view.legal_actions());
        let action = actions[rand::random_range(..actions.len())];
        sleep_until(start + ply * period).await;
        let sent = Instant::now();
        let request = json!({"type": "play", "play": {"junqi": action}, "seq": ply + 1});
        players[mover.index()].voice.send(request).await?;
        let (step, arrived) = players[mover.other().index()].ear.next_json().await?;
        delays.push(arrived - sent);
        if step["action"] != json!(action) {
            return Err(format!("{action} arrived as {step}").into());
        }
        view.apply(action, Deserialize::deserialize(&step["turned_up"])?)?;
        players[mover.index()].ear.next().await?;
    }
    Ok((delays, players))
}
