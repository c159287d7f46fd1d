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
    /// What people must know to come in. An empty one unlocks the room, and with `None` it stays
    /// as its database has it.
    pub password: Option<String>,
    /// The most connections, and the most tables, for one network address.
    pub max_per_address: usize,
    /// Take each client's address from `X-Forwarded-For`. Only for a server that nothing but its
    /// reverse proxy can reach.
    pub behind_proxy: bool,
    /// The folder of the site that is served at `/`. Without one, that page says how to get it.
    pub web_dir: Option<PathBuf>,
    /// The other pages that may join from a browser, such as `https://tea.example.org`. The room's
    /// own page may if it is opened by an IP address, `localhost` or a `.local` name.
    pub allowed_origins: Vec<String>,
    /// The name under which [`Nearby`](crate::Nearby) finds the room on the local network. A server
    /// that listens on loopback is never announced.
    pub announce: Option<String>,
}

impl Config {
    /// A server with no database and no password, and 32 connections for each address.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            data_dir: None,
            password: None,
            max_per_address: 32,
            behind_proxy: false,
            web_dir: None,
            allowed_origins: Vec::new(),
            announce: None,
        }
    }

    /// Serves the installed site: the folder `web` beside this program, among the resources of its
    /// macOS bundle, or else in the user's Teahouse folder, where it may arrive later.
    pub fn with_installed_site(self) -> Self {
        let program = std::env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
        let shipped = ["web", "../Resources/web"].map(|place| program.with_file_name(place));
        let users =
            || Some(directories::ProjectDirs::from("", "", "teahouse")?.data_dir().join("web"));
        let web_dir = shipped.into_iter().find(|it| it.join("index.html").is_file()).or_else(users);
        Self { web_dir, ..self }
    }

    /// The same, on the default port of every IPv4 interface.
    pub fn local_network() -> Self {
        Self::new((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
    }
}
