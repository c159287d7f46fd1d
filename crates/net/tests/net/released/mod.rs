//! Protocol 1 as released in 0.1.0: recorded conversations, played to today's server and client.
//!
//! This folder is frozen: never edit it. If a test fails, undo the change that broke it. It shares
//! no helper with the other tests, so that those are free to change.

#![allow(deprecated, reason = "a deprecated item still has to work")]
#![allow(clippy::all, reason = "frozen code cannot follow new lints")]

mod client;
mod recording;
mod server;

use std::io::ErrorKind::{TimedOut, WouldBlock};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket};

/// How long to wait for something that is sure to happen. It ends a hang and times nothing.
const PATIENCE: Duration = Duration::from_secs(40);

type Socket = WebSocket<TcpStream>;

/// The next JSON frame, or `None` once the connection has ended.
fn receive(socket: &mut Socket) -> Option<Value> {
    // Pings would keep the socket's own time limit from ever running out.
    let deadline = Instant::now() + PATIENCE;
    loop {
        assert!(Instant::now() < deadline, "nothing came but pings");
        match socket.read() {
            Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
            Ok(_) => {}
            Err(Error::Io(error)) if matches!(error.kind(), TimedOut | WouldBlock) => {
                panic!("nothing came")
            }
            Err(_) => return None,
        }
    }
}
