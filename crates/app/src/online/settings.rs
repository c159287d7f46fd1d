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
    /// The address last joined, or what has been typed in its place.
    pub address: String,
    /// Where Host listens.
    pub listen: SocketAddr,
    /// The pages other than the room's own that may join it from a browser.
    pub allow_origins: Vec<String>,
    /// Whose lines are hidden: by mark, or by name in a room that gives no marks.
    pub muted: Vec<String>,
    pub muted_marks: Vec<String>,
    /// A random secret, from which each room is shown another.
    pub device: String,
    pub seat: Option<Seat>,
}

/// What gets the player's seat back after a restart. It is shown only to the server that gave it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub server: String,
    pub name: String,
    pub token: String,
    /// Opens the room while it is locked.
    pub key: Option<String>,
    /// The player had a game running.
    #[serde(default)]
    pub playing: bool,
}

impl Settings {
    pub(super) fn is_muted(&self, name: &str, mark: &str) -> bool {
        self.muted.iter().any(|it| it == name) || self.muted_marks.iter().any(|it| it == mark)
    }

    pub(super) fn toggle_muted(&mut self, name: &str, mark: &str) {
        if self.is_muted(name, mark) {
            self.muted.retain(|it| it != name);
            self.muted_marks.retain(|it| it != mark);
        } else if mark.is_empty() {
            self.muted.push(name.to_owned());
        } else {
            self.muted_marks.push(mark.to_owned());
        }
    }

    /// What tells this device from others in one room, and cannot be used in another.
    pub(super) fn device_for(&mut self, server: &str) -> String {
        if self.device.is_empty() {
            self.device = format!("{:032x}", rand::random::<u128>());
        }
        blake3::hash(format!("{} {server}", self.device).as_bytes()).to_string()
    }
}

impl Default for Settings {
    fn default() -> Self {
        let (name, address, allow_origins, muted, muted_marks, device) = default();
        let listen = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
        Self { name, address, listen, allow_origins, muted, muted_marks, device, seat: None }
    }
}

impl Section for Settings {
    const NAME: &str = "online";

    fn is_valid(&self) -> bool {
        true
    }
}
