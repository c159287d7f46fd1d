//! A server's options.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use crate::DEFAULT_PORT;

/// How to run a [`Server`](crate::Server).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 takes any free one.
    pub listen: SocketAddr,
    /// The folder for the database. With `None`, everything ends with the server.
    pub data_dir: Option<PathBuf>,
    /// What people must know to come in. An empty one is none.
    pub password: Option<String>,
    /// The most connections, and the most tables, for one network address.
    pub max_per_address: usize,
    /// Take each client's address from `X-Forwarded-For`. Only for a server that nothing but its
    /// reverse proxy can reach.
    pub behind_proxy: bool,
}

impl Config {
    /// A server with no database and no password, and 32 connections for each address.
    pub fn new(listen: SocketAddr) -> Self {
        Self { listen, data_dir: None, password: None, max_per_address: 32, behind_proxy: false }
    }

    /// The same, on the default port of every IPv4 interface.
    pub fn local_network() -> Self {
        Self::new((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
    }
}
