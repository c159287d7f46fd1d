//! Somebody else's client: JSON over a blocking WebSocket.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::guest::PATIENCE;

pub struct Raw {
    pub socket: WebSocket<TcpStream>,
    /// Everything read so far.
    pub log: Vec<Value>,
}

impl Raw {
    pub fn open(at: SocketAddr) -> Self {
        Self::open_with(at, format!("ws://{at}/ws"))
    }

    pub fn open_with(at: SocketAddr, request: impl IntoClientRequest) -> Self {
        let stream = TcpStream::connect(at).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self { socket: tungstenite::client(request, stream).unwrap().0, log: Vec::new() }
    }

    pub fn enter(at: SocketAddr, name: &str) -> Self {
        let mut raw = Self::open(at);
        assert_eq!(raw.hello(name)["type"], "welcome");
        raw
    }

    /// Says hello, and returns the answer.
    pub fn hello(&mut self, name: &str) -> Value {
        self.send(json!({"type": "hello", "version": 1, "name": name}));
        self.next().unwrap()
    }

    pub fn send(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// `None` once the connection has ended.
    pub fn next(&mut self) -> Option<Value> {
        // Pings would keep the socket's own time limit from ever running out.
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "nothing came after {:?}", self.log.last());
            if let Message::Text(text) = self.socket.read().ok()? {
                self.log.push(serde_json::from_str(&text).unwrap());
                return self.log.last().cloned();
            }
        }
    }

    /// Skips to the next message of a type.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        let found = std::iter::from_fn(|| self.next()).find(|message| message["type"] == kind);
        found.unwrap_or_else(|| panic!("no {kind} after {:?}", self.log.last()))
    }

    #[track_caller]
    pub fn expect_last_error(&mut self, code: &str) -> Value {
        let error = self.expect("error");
        assert_eq!(error["code"], code);
        assert_eq!(self.next(), None);
        error
    }
}
