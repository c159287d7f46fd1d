//! The `[online]` table of the settings. The room's password is never stored.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_net::DEFAULT_PORT;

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
    /// The pages other than the room's own that may join it from a browser.
    pub allow_origins: Vec<String>,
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
        let (name, address, allow_origins, muted) = default();
        let listen = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
        Self { name, address, listen, allow_origins, muted, seat: None }
    }
}

impl Section for Settings {
    const NAME: &str = "online";

    fn is_valid(&self) -> bool {
        true
    }
}
