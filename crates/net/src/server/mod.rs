//! The server. One thread serves the sockets, and another owns the room and its database.
//!
//! A request goes from its `connection` to the `event_loop`, which lets the `room` decide, commits
//! the changes to the `store`, and only then lets the `broadcaster` send the results. So whatever a
//! client has been told survives a crash.

mod admission;
mod broadcaster;
mod config;
mod connection;
mod error;
mod event_loop;
mod input;
mod limiter;
mod listener;
mod outbox;
mod pages;
mod room;
mod site;
mod store;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use axum::serve::Listener as _;
use tokio::runtime::Runtime;
use tokio::select;
use tokio::sync::{mpsc, oneshot};

use crate::{Address, runtime};
use admission::Admission;
pub use config::Config;
pub use error::ServerError;
use listener::Listener;
use room::Room;
use store::Store;

/// A running server. Dropping it frees the port and the database.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    failure: oneshot::Receiver<ServerError>,
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    /// Restores the room from its database, if there is one, and starts listening.
    pub fn start(config: Config) -> Result<Self, ServerError> {
        let sockets = runtime::single_threaded()?;
        let listener = sockets.block_on(async { Listener::open(&config) })?;
        let address = listener.local_addr()?;
        let mut room = Room::new(config.max_per_address);
        let store = config.data_dir.as_deref().map(Store::open).transpose()?;
        if let Some(store) = &store {
            room.restore(store.load()?, Instant::now()).map_err(|cause| store.error(cause))?;
        }

        let (to_room, inbox) = mpsc::channel(event_loop::MAX_BATCH);
        let (stop, stopped) = oneshot::channel();
        let (fail, failure) = oneshot::channel();
        let mut server = Self { address, stop: Some(stop), failure, threads: Vec::new() };
        let room_is_gone = to_room.clone();
        let site = site::routes(config.web_dir.clone());
        let serving = connection::serve(listener, site, Admission::new(config), to_room);
        server.spawn("teahouse sockets", sockets, async move {
            select! {
                () = serving => {}
                () = room_is_gone.closed() => {}
                _ = stopped => {}
            }
        })?;
        server.spawn("teahouse room", runtime::single_threaded()?, async {
            if let Err(error) = event_loop::run(room, store, inbox).await {
                let _ = fail.send(error);
            }
        })?;
        Ok(server)
    }

    /// Where it listens, with the port that it was given.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address at which a client on this machine reaches it.
    pub fn local_address(&self) -> Address {
        let ip = match self.address.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.address.port()).into()
    }

    /// The addresses to give out, the likeliest first, and at least one. It sends no packet.
    pub fn shared_addresses(&self) -> Vec<Address> {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| {
            self.address.ip().is_unspecified()
                && interface.ip().is_ipv4() == self.address.is_ipv4()
                && !interface.is_loopback()
                && !interface.is_link_local()
        });
        // Homes use 192.168 and offices 10, while 172 is mostly containers and virtual machines.
        interfaces.sort_by_key(|interface| match interface.ip() {
            IpAddr::V4(ip) if ip.is_private() => [192, 10, 172].map(|net| ip.octets()[0] != net),
            _ => [true; 3],
        });
        if interfaces.is_empty() {
            return vec![self.local_address()];
        }
        let port = self.address.port();
        interfaces.iter().map(|interface| SocketAddr::new(interface.ip(), port).into()).collect()
    }

    /// Serves until the process is told to stop, or the database fails. It takes over the
    /// process's interrupt and termination signals.
    pub fn run_until_signal(mut self) -> Result<(), ServerError> {
        runtime::single_threaded()?.block_on(async {
            select! {
                failure = &mut self.failure => {
                    Err(failure.unwrap_or_else(|_| io::Error::other("the room has crashed").into()))
                }
                signal = stop_signal() => Ok(signal?),
            }
        })
    }

    fn spawn(
        &mut self,
        name: &str,
        runtime: Runtime,
        work: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        let thread = thread::Builder::new().name(name.into());
        self.threads.push(thread.spawn(move || runtime.block_on(work))?);
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This stops the sockets' thread. The room's thread ends once no socket can write to it.
        self.stop = None;
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

#[cfg(unix)]
async fn stop_signal() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    select! {
        result = tokio::signal::ctrl_c() => result,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
