//! The room that the player opens. `hosting_in_browser.rs` has the same items.

use teahouse_net::{Address, Config, Server, ServerError};

use super::settings::Settings;
use crate::kit::prelude::*;
use crate::kit::storage::Disk;
use crate::platform::sockets;

pub(super) const CAN_HOST: bool = true;

/// Dropping it closes the room, and waits for its database.
pub(super) struct OwnRoom(Server);

impl OwnRoom {
    /// Gives a function that blocks until the room listens.
    pub(super) fn opener(
        settings: &Settings,
        disk: Option<&Disk>,
        password: Option<String>,
    ) -> impl FnOnce() -> Result<Self, Phrase> + use<> {
        let mut config = Config::new(settings.listen);
        (config.data_dir, config.password) = (disk.map(|it| it.path("server")), password);
        config.allowed_origins.clone_from(&settings.allow_origins);
        || sockets::host(config.with_installed_site()).map(Self).map_err(|error| explain(&error))
    }

    /// Where its host joins it, and the addresses to give out.
    pub(super) fn addresses(&self) -> (Address, Vec<Address>) {
        (self.0.local_address(), self.0.shared_addresses())
    }
}

fn explain(error: &ServerError) -> Phrase {
    match error {
        ServerError::PortTaken { port } => phrase!("online-port-taken", port = port.to_string()),
        ServerError::DataInUse { .. } => "online-already-hosting".into(),
        ServerError::DataTooNew { path, .. } => {
            phrase!("kit-cannot-open", file = path.as_path(), cause = "kit-newer")
        }
        other => phrase!("online-cannot-host", cause = other.to_string()),
    }
}
