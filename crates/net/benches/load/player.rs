//! A client that is cheap enough to run by the thousand on one thread.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::Fallible;

/// What has not come after this long is lost.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Player {
    pub voice: Voice,
    pub ear: Ear,
    pub token: Value,
}

/// The bytes of all messages that all players have read.
pub static BYTES_READ: AtomicUsize = AtomicUsize::new(0);

pub struct Voice(SplitSink<WebSocketStream<MaybeTlsStream<TcpStream>>, Message>);

pub struct Ear(UnboundedReceiver<(Utf8Bytes, Instant)>);

impl Player {
    /// Enters as the app does, with the lists. It reads everything, and keeps the `wanted` types.
    pub async fn enter(at: SocketAddr, name: &str, wanted: &[&str]) -> Fallible<Self> {
        Self::come_back(at, name, &Value::Null, wanted).await
    }

    pub async fn come_back(
        at: SocketAddr,
        name: &str,
        token: &Value,
        wanted: &[&str],
    ) -> Fallible<Self> {
        let config = WebSocketConfig::default().read_buffer_size(4 << 10);
        let (socket, _) =
            connect_async_with_config(format!("ws://{at}/ws"), Some(config), true).await?;
        let (sink, mut stream) = socket.split();
        let (keep, kept) = unbounded_channel();
        let wanted = wanted.iter().chain(&["welcome", "ready", "error"]);
        let starts: Vec<_> = wanted.map(|kind| format!(r#"{{"type":"{kind}""#)).collect();
        tokio::spawn(async move {
            while let Some(Ok(message)) = stream.next().await {
                BYTES_READ.fetch_add(message.len(), Ordering::Relaxed);
                if let Message::Text(text) = message
                    && starts.iter().any(|start| text.starts_with(start))
                {
                    let _ = keep.send((text, Instant::now()));
                }
            }
        });
        let (mut voice, mut ear) = (Voice(sink), Ear(kept));
        let hello = json!({
            "type": "hello", "version": 1, "name": name, "token": token, "lobby": true,
            "understands": ["seats", "digest", "room"],
        });
        voice.send(hello).await?;
        let token = ear.next_json().await?.0["token"].take();
        while ear.next().await?.0 != r#"{"type":"ready"}"# {}
        Ok(Self { voice, ear, token })
    }
}

impl Voice {
    pub async fn send(&mut self, message: Value) -> Fallible<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }
}

impl Ear {
    /// The next wanted message, and when it came.
    pub async fn next(&mut self) -> Fallible<(Utf8Bytes, Instant)> {
        let (text, at) = timeout(PATIENCE, self.0.recv()).await?.ok_or("the connection closed")?;
        if text.starts_with(r#"{"type":"error""#) {
            Err(text.as_str().into())
        } else {
            Ok((text, at))
        }
    }

    pub async fn next_json(&mut self) -> Fallible<(Value, Instant)> {
        let (text, at) = self.next().await?;
        Ok((serde_json::from_str(&text)?, at))
    }
}
