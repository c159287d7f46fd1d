//! The `[online]` table of the settings. The room's password is never stored.

use std::net::SocketAddr;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_net::Config;

use crate::kit::storage::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    add_settings::<Settings>(app);
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub name: String,
    /// The address last joined, as it was typed.
    pub address: String,
    /// Where Host listens.
    pub listen: SocketAddr,
    /// The names whose lines are hidden.
    pub muted: Vec<String>,
    pub seat: Option<Seat>,
}

/// What gets the player's seat back after a restart. It is shown only to the server that gave it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub server: String,
    pub name: String,
    pub token: String,
}

impl Default for Settings {
    fn default() -> Self {
        let listen = Config::local_network().listen;
        Self { name: String::new(), address: String::new(), listen, muted: Vec::new(), seat: None }
    }
}

impl Section for Settings {
    const NAME: &str = "online";

    fn is_valid(&self) -> bool {
        true
    }
}
