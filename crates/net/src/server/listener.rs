//! The listening socket. It limits how many connections may wait to become a WebSocket, and for how
//! long, which axum does not.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll};

use axum::extract::connect_info::Connected;
use axum::serve::{self, IncomingStream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use super::admission::{ConnectionCounts, Permit};
use super::{Config, ServerError};
use crate::limits::HELLO_TIMEOUT;

/// Left alone, the system would buffer megabytes for each slow reader.
const SEND_BUFFER_BYTES: u32 = 64 << 10;
/// Sockets beyond an address's limit, so that it can still be told about the limit.
const SPARE_SOCKETS: usize = 32;

pub struct Listener {
    tcp: TcpListener,
    sockets: ConnectionCounts,
    limit: usize,
}

impl Listener {
    pub fn open(config: &Config) -> Result<Self, ServerError> {
        let address = config.listen;
        let tcp = listen(address).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => ServerError::PortTaken { port: address.port() },
            _ => ServerError::Listen { address, cause },
        })?;
        let limit = if config.behind_proxy { usize::MAX } else { config.max_per_address };
        Ok(Self {
            tcp,
            sockets: ConnectionCounts::default(),
            limit: limit.saturating_add(SPARE_SOCKETS),
        })
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // Windows and macOS let a server on every interface share its port with one on loopback, which
    // would then get this machine's own connections.
    if address.ip().is_unspecified() && address.port() != 0 {
        let taken = std::net::TcpListener::bind(super::interfaces::on_this_machine(address)).err();
        taken.filter(|it| it.kind() == io::ErrorKind::AddrInUse).map_or(Ok(()), Err)?;
    }
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restarted server have its port at once. On Windows it would share the port instead.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(1024)
}

impl serve::Listener for Listener {
    type Io = Stream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Stream, SocketAddr) {
        loop {
            let (tcp, address) = serve::Listener::accept(&mut self.tcp).await;
            if let Some(permit) = self.sockets.admit(address.ip().into(), self.limit) {
                // If this fails, moves only arrive a little later.
                let _ = tcp.set_nodelay(true);
                let peer = Peer { ip: address.ip(), upgraded: Arc::default() };
                let deadline = Box::pin(sleep(HELLO_TIMEOUT));
                return (Stream { tcp, peer, deadline, _permit: permit }, address);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.tcp.local_addr()
    }
}

/// The other end of a [`Stream`], as a handler sees it.
#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    upgraded: Arc<AtomicBool>,
}

impl Peer {
    /// Lifts the stream's deadline.
    pub fn upgraded(&self) {
        self.upgraded.store(true, Ordering::Relaxed);
    }
}

impl Connected<IncomingStream<'_, Listener>> for Peer {
    fn connect_info(incoming: IncomingStream<'_, Listener>) -> Self {
        incoming.io().peer.clone()
    }
}

/// A socket that fails unless it becomes a WebSocket in time, or a download keeps moving.
pub struct Stream {
    tcp: TcpStream,
    peer: Peer,
    deadline: Pin<Box<Sleep>>,
    _permit: Permit,
}

impl Stream {
    fn in_time(&mut self, cx: &mut Context) -> io::Result<Pin<&mut TcpStream>> {
        if self.peer.upgraded.load(Ordering::Relaxed)
            || self.deadline.as_mut().poll(cx).is_pending()
        {
            Ok(Pin::new(&mut self.tcp))
        } else {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context,
        buf: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.get_mut().in_time(cx)?.poll_read(cx, buf)
    }
}

impl AsyncWrite for Stream {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>> {
        let stream = self.get_mut();
        let written = stream.in_time(cx)?.poll_write(cx, buf);
        if matches!(written, Poll::Ready(Ok(_))) && !stream.peer.upgraded.load(Ordering::Relaxed) {
            stream.deadline.as_mut().reset(Instant::now() + HELLO_TIMEOUT);
        }
        written
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(cx)
    }
}
