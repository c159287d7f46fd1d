//! `socket.rs` for a browser.

use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
pub(super) use gloo_timers::future::sleep;

use super::status::Failure;
use crate::Address;

pub(super) fn spawn<F: Future<Output = ()> + 'static>(
    work: impl FnOnce() -> F,
) -> Result<(), Failure> {
    wasm_bindgen_futures::spawn_local(work());
    Ok(())
}

pub(super) struct Socket(WebSocket);

impl Socket {
    /// The first message waits until it is open.
    pub async fn open(address: &Address) -> Result<Self, Failure> {
        WebSocket::open(&address.url()).map(Self).map_err(Failure::unreachable)
    }

    pub async fn send(&mut self, text: String) -> Result<(), Failure> {
        self.0.send(Message::Text(text)).await.map_err(Failure::unreachable)
    }

    /// A page cannot send a ping frame. Request 0 counts as handled already, so every server only
    /// acknowledges it.
    pub async fn ping(&mut self) -> Result<(), Failure> {
        self.send(r#"{"type":"ping","seq":0}"#.to_owned()).await
    }

    pub async fn receive(&mut self) -> Result<Option<String>, Failure> {
        match self.0.next().await.transpose().map_err(Failure::unreachable)? {
            Some(Message::Text(text)) => Ok(Some(text)),
            Some(Message::Bytes(_)) => Ok(None),
            None => Err(Failure::unreachable("the connection has closed")),
        }
    }
}
