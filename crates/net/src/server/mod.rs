//! The server. One thread serves the sockets, another owns the room and its database, and a third
//! plays for the computer.
//!
//! A request goes from its `connection` to the `event_loop`, which lets the `room` decide, commits
//! the changes to the `store`, and only then lets the `broadcaster` send the results. So whatever a
//! client has been told survives a crash.

mod admission;
mod broadcaster;
mod computer;
mod config;
mod connection;
mod error;
mod event_loop;
mod input;
mod interfaces;
mod limiter;
mod listener;
mod outbox;
mod pages;
mod room;
mod secrets;
#[cfg(test)]
mod siguo_tests;
mod site;
mod stalls;
mod store;
mod syncer;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use axum::serve::Listener as _;
use tokio::select;
use tokio::sync::{mpsc, oneshot};

use crate::nearby::Announcement;
use crate::protocol::text;
use crate::{Address, runtime};
use admission::Admission;
use broadcaster::Broadcaster;
pub use config::Config;
pub use error::ServerError;
use event_loop::EventLoop;
use input::{Input, Queued};
pub(crate) use interfaces::unlikeliness;
use listener::Listener;
use room::Room;
use stalls::Stalls;
use store::Store;

/// A running server. Dropping it frees the port and the database, and its clients wait for it to
/// come back. [`Server::close`] tells them that it will not.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    ended: oneshot::Receiver<Result<(), ServerError>>,
    to_room: mpsc::WeakSender<Queued>,
    owner_key: String,
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    /// Restores the room from its database, if there is one, and starts listening.
    pub fn start(config: Config) -> Result<Self, ServerError> {
        let sockets = runtime::single_threaded()?;
        let listener = sockets.block_on(async { Listener::open(&config) })?;
        let address = listener.local_addr()?;
        let now = Instant::now();
        let mut room = Room::new(config.max_per_address);
        let mut store = config.data_dir.as_deref().map(Store::open).transpose()?;
        if let Some(store) = &mut store {
            room.restore(store.load()?, now).map_err(|cause| store.error(cause))?;
            store.keep_migration()?;
        }
        room.set_password(config.password.as_deref());

        let (to_room, inbox) = mpsc::channel(event_loop::MAX_BATCH);
        let (to_computer, orders) = std::sync::mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let (end, ended) = oneshot::channel();
        let stalls = Arc::new(Stalls::new(now));
        let mut server = Self {
            address,
            stop: Some(stop),
            ended,
            to_room: to_room.downgrade(),
            owner_key: room.owner_key().to_owned(),
            threads: Vec::new(),
        };
        let name = config.announce.as_deref().and_then(|name| text::name(name).ok());
        let name = name.filter(|_| !address.ip().is_loopback());
        let announcement = name.and_then(|name| Announcement::new(name, address));
        let broadcaster = Broadcaster::new(to_computer, now);
        let event_loop =
            EventLoop { room, store, broadcaster, stalls: stalls.clone(), announcement };

        let room_is_gone = to_room.clone();
        let site = site::routes(config.web_dir.clone());
        let serving = connection::serve(listener, site, Admission::new(config), to_room, stalls);
        server.spawn("teahouse sockets", move || {
            sockets.block_on(async move {
                select! {
                    () = serving => {}
                    () = room_is_gone.closed() => {}
                    _ = stopped => {}
                }
            });
        })?;
        let runtime = runtime::single_threaded()?;
        server.spawn("teahouse room", move || {
            drop(end.send(runtime.block_on(event_loop.run(inbox))))
        })?;
        let to_room = server.to_room.clone();
        server.spawn("teahouse computer", move || computer::run(&orders, &to_room))?;
        Ok(server)
    }

    /// The secret that makes a client the room's owner, as its
    /// [key](crate::Invitation::key). It lasts as long as the database.
    pub fn owner_key(&self) -> &str {
        &self.owner_key
    }

    /// Tells everybody that the room has closed, and then ends. It blocks for under a second, so
    /// do not call it from async code.
    pub fn close(mut self) {
        let told =
            self.to_room.upgrade().is_some_and(|it| it.blocking_send((Input::Close, None)).is_ok());
        if told {
            let _ = std::mem::replace(&mut self.ended, oneshot::channel().1).blocking_recv();
        }
    }

    /// Where it listens, with the port that it was given.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address at which a client on this machine reaches it.
    pub fn local_address(&self) -> Address {
        interfaces::on_this_machine(self.address).into()
    }

    /// The addresses to give out, the likeliest first, and at least one. It sends no packet.
    pub fn shared_addresses(&self) -> Vec<Address> {
        let shared = interfaces::from_other_machines(self.address);
        if shared.is_empty() {
            return vec![self.local_address()];
        }
        shared.into_iter().map(Address::from).collect()
    }

    /// Serves until the process is told to stop, the owner closes the room, or the database fails.
    /// It takes over the process's interrupt and termination signals.
    pub fn run_until_signal(mut self) -> Result<(), ServerError> {
        runtime::single_threaded()?.block_on(async {
            select! {
                ended = &mut self.ended => {
                    ended.unwrap_or_else(|_| Err(io::Error::other("the room has crashed").into()))
                }
                signal = stop_signal() => Ok(signal?),
            }
        })
    }

    fn spawn(&mut self, name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        self.threads.push(thread::Builder::new().name(name.into()).spawn(work)?);
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This stops the sockets' thread. The room's thread ends once no socket can write to it,
        // and the computer's after that.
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
