//! The Teahouse server and its client: one chat room, with tables for flip, hidden and four-player
//! Junqi, puzzle races and Tetris versus.
//!
//! Both run on threads of their own, so a caller needs no async code. A [`Client`] keeps a mirror
//! of the room, which [`Client::poll`] brings up to date.
//!
//! ```
//! # #[cfg(all(feature = "client", feature = "server"))] {
//! use std::sync::mpsc;
//! use teahouse_net::{Client, Config, LineKind, Request, Server};
//!
//! let server = Server::start(Config::new(([127, 0, 0, 1], 0).into()))?;
//! let (wake, woken) = mpsc::channel();
//! let mut client = Client::connect(server.address().into(), "Ann", None, None, move || {
//!     let _ = wake.send(());
//! });
//! client.send(Request::Say { text: "Tea?".into() });
//!
//! let question = LineKind::Said("Tea?".into());
//! while !client.room().chat.iter().any(|line| line.kind == question) {
//!     woken.recv()?;
//!     client.poll();
//! }
//! assert_eq!(client.room().head_count(), 1);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `client` | [`Client`] and its mirror of the room |
//! | `server` | [`Server`], with its HTTP server, its database and its computer players, and [`Nearby`] |
//!
//! Both are on by default. With neither, the crate has addresses, requests and the games' types.
//! The client also runs in a browser, on the page's own thread.

#![cfg_attr(
    not(all(feature = "client", feature = "server")),
    allow(dead_code, unused_imports, reason = "each side uses only a part of the shared protocol")
)]

pub mod limits;

mod address;
#[cfg(feature = "client")]
mod client;
mod games;
mod invitation;
#[cfg(feature = "server")]
mod nearby;
mod pacer;
mod protocol;
#[cfg(all(any(feature = "client", feature = "server"), not(target_family = "wasm")))]
mod runtime;
#[cfg(feature = "server")]
mod server;

pub use address::{Address, AddressError, DEFAULT_PORT};
#[cfg(feature = "client")]
pub use client::{
    Access, Activity, Client, Credentials, Event, Failure, Line, LineKind, Person, Room, Status,
    Table,
};
pub use games::{
    Finish, Forfeit, Game, Junqi, Play, Race, Racer, Siguo, State, TimeControl, Versus, VersusRound,
};
pub use invitation::Invitation;
#[cfg(feature = "server")]
pub use nearby::{Nearby, NearbyRoom};
pub use protocol::{Listing, Phase, QuickPhrase, Refusal, Request, Seat, TableId, computer_level};
#[cfg(feature = "server")]
pub use server::{Config, Server, ServerError};

// Fails to compile unless both are `Send` and `Sync`, which a Bevy resource must be.
#[cfg(all(feature = "client", feature = "server"))]
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Client, Server, Nearby)>();
};
