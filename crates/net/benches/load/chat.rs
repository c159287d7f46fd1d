//! Five hundred people in one room, who speak in turn.

use std::time::Duration;

use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::player::{Ear, Player};
use crate::server::ChildServer;
use crate::{Fallible, summary};

const LISTENERS: usize = 500;
const SECONDS: u32 = 10;
/// Lines a second, from a lively room to one where everybody is at the limit.
pub const RATES: [u32; 3] = [10, 50, 250];

pub async fn run(server: &ChildServer, lines_per_second: u32) -> Fallible<()> {
    let lines = lines_per_second * SECONDS;
    let (mut voices, mut ears) = (Vec::new(), Vec::new());
    for number in 0..LISTENERS {
        let player = Player::enter(server.address, &format!("guest {number}"), &["said"]).await?;
        voices.push(player.voice);
        ears.push(player.ear);
    }
    let start = Instant::now() + Duration::from_secs(1);
    let due = move |line: u32| start + Duration::from_secs(line.into()) / lines_per_second;
    let listeners: JoinSet<_> = ears.into_iter().map(|ear| listen(ear, lines, due)).collect();
    sleep_until(start).await;
    let busy_before = server.processor_seconds()?;
    for line in 0..lines {
        sleep_until(due(line)).await;
        let text = format!("Line {line}: is anybody up for a game of Junqi?");
        voices[line as usize % LISTENERS].send(json!({"type": "say", "text": text})).await?;
    }
    let mut delays = listeners.join_all().await.into_iter().collect::<Fallible<Vec<_>>>()?.concat();
    let busy = server.processor_seconds()? - busy_before;

    println!("{lines_per_second} lines a second to {LISTENERS} listeners");
    println!("  {} lines delivered: {}", delays.len(), summary(&mut delays));
    println!("  {:.0} for each processor-second", delays.len() as f64 / busy);
    Ok(())
}

/// A lost line ends the run with an error.
async fn listen(mut ear: Ear, lines: u32, due: impl Fn(u32) -> Instant) -> Fallible<Vec<Duration>> {
    let mut delays = Vec::new();
    for line in 0..lines {
        delays.push(ear.next().await?.1 - due(line));
    }
    Ok(delays)
}
