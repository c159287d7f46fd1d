//! A WebSocket, a timer and a thread to run them on. A browser has its own side of this file.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
pub(super) use tokio::time::sleep;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::status::Failure;
use crate::{Address, runtime};

pub(super) fn spawn<F: Future<Output = ()>>(
    work: impl FnOnce() -> F + Send + 'static,
) -> Result<(), Failure> {
    let thread = std::thread::Builder::new().name("teahouse client".into());
    let started =
        runtime::single_threaded().and_then(|it| thread.spawn(move || it.block_on(work())));
    started.map(drop).map_err(Failure::unreachable)
}

pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(address: &Address) -> Result<Self, Failure> {
        if address.is_tls() {
            // This fails only if the host program has already chosen its own.
            #[allow(deprecated, reason = "ring has no post-quantum exchange, but builds anywhere")]
            let _ = rustls::crypto::ring::default_provider().install_default();
        }
        let no_delay = true;
        let opened = connect_async_with_config(address.url(), None, no_delay).await;
        Ok(Self(opened.map_err(Failure::unreachable)?.0))
    }

    pub async fn send(&mut self, text: String) -> Result<(), Failure> {
        self.0.send(Message::text(text)).await.map_err(Failure::unreachable)
    }

    /// Asks the server for a sign of life.
    pub async fn ping(&mut self) -> Result<(), Failure> {
        self.0.send(Message::Ping(Vec::new().into())).await.map_err(Failure::unreachable)
    }

    /// The next message, or `None` for one that has no text.
    pub async fn receive(&mut self) -> Result<Option<impl AsRef<str> + use<>>, Failure> {
        match self.0.next().await.transpose().map_err(Failure::unreachable)? {
            Some(Message::Text(text)) => Ok(Some(text)),
            Some(Message::Close(_)) | None => Err(Failure::unreachable(Error::ConnectionClosed)),
            Some(_) => Ok(None),
        }
    }
}
