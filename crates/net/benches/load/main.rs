//! Loads a server over loopback: `cargo bench -p teahouse_net [tables|watchers|crowd|chat]`.
//!
//! The server is a child process with a database on disk, so that its memory and processor time
//! are its own. Both are read from Linux's `/proc`. Every load ends by itself.

mod chat;
mod crowd;
mod player;
mod server;
mod tables;
mod watchers;

use std::env;
use std::time::Duration;

use server::ChildServer;

type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Fallible<()> {
    let args: Vec<_> = env::args().skip(1).collect();
    let has = |word: &str| args.iter().any(|arg| arg == word);
    if let [flag, folder] = &args[..]
        && flag == server::FLAG
    {
        return server::serve(folder);
    }
    // `cargo test --all-targets` runs this program too, without the flag.
    if !has("--bench") {
        return Ok(());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let wants = |load| has(load) || args.iter().all(|arg| arg.starts_with('-'));
    if wants("tables") {
        runtime.block_on(tables::run(&ChildServer::start()?))?;
    }
    if wants("watchers") {
        runtime.block_on(watchers::run())?;
    }
    if wants("crowd") {
        runtime.block_on(crowd::run())?;
    }
    if wants("chat") {
        for lines_per_second in chat::RATES {
            runtime.block_on(chat::run(&ChildServer::start()?, lines_per_second))?;
        }
    }
    Ok(())
}

/// The median, the 99th percentile and the worst.
fn summary(delays: &mut [Duration]) -> String {
    delays.sort_unstable();
    let [median, high, worst] = [50, 99, 100].map(|percent| {
        let rank = (delays.len() * percent).div_ceil(100).saturating_sub(1);
        delays.get(rank).map_or(f64::NAN, |delay| delay.as_secs_f64() * 1e3)
    });
    format!("median {median:.2} ms, 99% {high:.2} ms, worst {worst:.2} ms")
}
