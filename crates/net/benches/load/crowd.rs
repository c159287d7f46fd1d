//! Thousands come in, and then all come back after a restart. Every second one opens a table.

use std::sync::atomic::Ordering;
use std::time::Instant;

use futures_util::stream::{self, StreamExt, TryStreamExt};
use serde_json::{Value, json};

use crate::Fallible;
use crate::player::{BYTES_READ, Player};
use crate::server::ChildServer;

/// How many are connecting at any moment.
const AT_ONCE: usize = 200;

pub async fn run() -> Fallible<()> {
    let [fewer, more] = [measure(2_000).await?, measure(4_000).await?];
    println!(
        "  twice the people: {:.2} times the bytes, {:.2} times the processor time",
        more.0 / fewer.0,
        more.1 / fewer.1
    );
    Ok(())
}

/// The megabytes that the server sends, and its processor time in seconds.
async fn measure(people: usize) -> Fallible<(f64, f64)> {
    BYTES_READ.store(0, Ordering::Relaxed);
    let (began, server) = (Instant::now(), ChildServer::start()?);
    let crowd = come_in(&server, vec![Value::Null; people]).await?;
    let mut busy = server.processor_seconds()?;
    let server = server.restart(|_| Ok(()))?;
    let tokens: Vec<_> = crowd.into_iter().map(|player| player.token).collect();
    let crowd = come_in(&server, tokens.clone()).await?;
    busy += server.processor_seconds()?;
    if !crowd.iter().map(|player| &player.token).eq(&tokens) {
        return Err("somebody was forgotten".into());
    }
    let megabytes = BYTES_READ.load(Ordering::Relaxed) as f64 / 1e6;
    println!("{people} people come in and come back, in {:.1?}", began.elapsed());
    println!("  {megabytes:.1} MB sent, {busy:.2} s of processor time");
    Ok((megabytes, busy))
}

async fn come_in(server: &ChildServer, tokens: Vec<Value>) -> Fallible<Vec<Player>> {
    let arrivals = stream::iter(tokens).enumerate().map(async |(number, token)| {
        let mut player =
            Player::come_back(server.address, &format!("guest {number}"), &token, &["ack"]).await?;
        if token.is_null() && number % 2 == 0 {
            player
                .voice
                .send(json!({"type": "create", "game": {"game": "junqi"}, "seq": 1}))
                .await?;
            player.ear.next().await?;
        }
        Ok(player)
    });
    arrivals.buffered(AT_ONCE).try_collect().await
}
