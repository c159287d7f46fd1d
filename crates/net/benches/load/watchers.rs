//! A hundred people come to watch a versus match that has run for an hour, while others play Junqi.
//!
//! Nobody waits for an hour here. The match's steps are written into the database, as one round,
//! which is the dearest kind: its end is a resignation, because a restart would void it.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::json;
use teahouse_rules::tetris::{DuelStart, FirstTo};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::player::{BYTES_READ, Player};
use crate::server::ChildServer;
use crate::{Fallible, summary, tables};

const WATCHERS: u32 = 100;
const OTHER_TABLES: u32 = 50;
const HOUR_MS: u64 = 3_600_000;
/// As often as the app sends a batch while a player is pressing keys.
const BATCH_MS: usize = 30;
const MOVE_EVERY: Duration = Duration::from_millis(130);

pub async fn run() -> Fallible<()> {
    let server = ChildServer::start()?.restart(write_a_match)?;
    let (mut others, mut watchers) = (Vec::new(), Vec::new());
    for number in 0..OTHER_TABLES {
        others.push(tables::sit_down(&server, number).await?);
    }
    for number in 0..WATCHERS {
        watchers.push(Player::enter(server.address, &format!("watcher {number}"), &["ack"]).await?);
    }
    let start = Instant::now() + Duration::from_secs(1);
    let games = others.into_iter().map(|(players, view)| {
        tables::play(players, view, (start + MOVE_EVERY.mul_f64(rand::random()), MOVE_EVERY))
    });
    let games: JoinSet<_> = games.collect();
    sleep_until(start).await;
    BYTES_READ.store(0, Ordering::Relaxed);
    for watcher in &mut watchers {
        watcher.voice.send(json!({"type": "watch", "table": 1, "seq": 1})).await?;
    }
    let mut caught_up = start;
    for watcher in &mut watchers {
        caught_up = caught_up.max(watcher.ear.next().await?.1);
    }
    let games = games.join_all().await.into_iter().collect::<Fallible<Vec<_>>>()?;
    // Only the moves that were made while the watchers were catching up.
    let meanwhile = (caught_up - start).div_duration_f64(MOVE_EVERY).ceil() as usize;
    let mut delays: Vec<_> =
        games.iter().flat_map(|(delays, _)| delays.iter().take(meanwhile)).copied().collect();
    let megabytes = BYTES_READ.load(Ordering::Relaxed) as f64 / 1e6;
    println!("{WATCHERS} watchers get {megabytes:.0} MB in {:.1?}", caught_up - start);
    println!("  {} moves at other tables meanwhile: {}", delays.len(), summary(&mut delays));
    println!("  {:.0} MB at most", server.peak_megabytes()?);
    Ok(())
}

fn write_a_match(database: &Path) -> Fallible<()> {
    let mut database = Connection::open(database)?;
    let database = database.transaction()?;
    let seats = ["Ann", "Bo"]
        .map(|name| json!({"name": name, "connected": true, "left": false, "rematch": false}));
    let deal = json!({"game": "versus", "start": DuelStart::new(FirstTo::clamped(1), 1)});
    let table = json!({"id": 1, "game": {"game": "versus", "first_to": 1}, "seats": seats, "round": 1, "deal": deal});
    database.execute("INSERT INTO tables VALUES (1, ?)", [table.to_string()])?;
    let add = |step: serde_json::Value| {
        database.execute("INSERT INTO steps VALUES (NULL, 1, ?)", [step.to_string()])
    };
    for at in (0..HOUR_MS).step_by(BATCH_MS) {
        // The games' clocks crawl, so that nobody tops out.
        for (seat, player) in ["one", "two"].into_iter().enumerate() {
            add(
                json!({"at": at, "seat": seat, "game": "versus", "kind": "inputs", "inputs": [[10_000 + at / 100, player, "wait"]]}),
            )?;
        }
    }
    add(
        json!({"at": HOUR_MS, "seat": 0, "game": "versus", "kind": "forfeit", "reason": "resigned"}),
    )?;
    Ok(database.commit()?)
}
