//! The room that the player opens, and those that others have opened on the local network.
//! `hosting_in_browser.rs` has the same items.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use teahouse_net::{Address, Config, Invitation, Nearby, Server, ServerError};

use super::settings::Settings;
use crate::kit::page::{Lobby, OwnsWindow, Page};
use crate::kit::prelude::*;
use crate::kit::storage::Disk;
use crate::platform::sockets;

pub(super) const CAN_HOST: bool = true;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NearbyRooms>()
        .add_systems(Update, look_while_outside.run_if(resource_exists::<OwnsWindow>));
}

#[derive(Resource, Default)]
pub(super) struct NearbyRooms(Option<Option<Nearby>>);

impl NearbyRooms {
    /// Each one's name and address, and whether it is locked.
    pub(super) fn list(&self) -> Vec<(String, Address, bool)> {
        let rooms = self.0.iter().flatten().flat_map(Nearby::rooms);
        rooms.map(|room| (room.name, room.address, room.locked)).collect()
    }
}

/// Asks the network only while the entrance shows, and not if the player keeps rooms to loopback.
fn look_while_outside(
    mut nearby: ResMut<NearbyRooms>,
    (page, lobby, settings, wake): (Res<State<Page>>, Res<Lobby>, Res<Settings>, Res<Wake>),
) {
    if *page == Page::Lobby && lobby.head_count.is_none() && !settings.listen.ip().is_loopback() {
        let wake = wake.clone();
        nearby.0.get_or_insert_with(|| Nearby::start(move || wake.notify()).ok());
    } else {
        nearby.0 = None;
    }
}

/// Dropping it tells the guests that the room has closed, and waits for its database.
pub(super) struct OwnRoom {
    server: Option<Server>,
    has_site: bool,
    closed: Arc<OnceLock<()>>,
}

/// Makes each room wait until the one before has given up its port and its database.
#[derive(Default)]
pub(super) struct Host(Option<Arc<OnceLock<()>>>);

impl Host {
    /// Gives a function that blocks until the room listens.
    pub(super) fn opener(
        &mut self,
        settings: &Settings,
        disk: Option<&Disk>,
        password: Option<String>,
    ) -> impl FnOnce() -> Result<OwnRoom, Phrase> + use<> {
        let mut config = Config::new(settings.listen);
        (config.data_dir, config.password) = (disk.map(|it| it.path("server")), password);
        config.allowed_origins.clone_from(&settings.allow_origins);
        config.announce = Some(settings.name.clone());
        let mut room = OwnRoom { server: None, has_site: false, closed: Arc::default() };
        let own_site = disk.map(|it| it.path("web"));
        let earlier = self.0.replace(room.closed.clone());
        move || {
            earlier.iter().for_each(|closed| *closed.wait());
            let is_a_site = |folder: &PathBuf| folder.join("index.html").is_file();
            let mut config = config.with_installed_site();
            config.web_dir = own_site.filter(is_a_site).or(config.web_dir);
            room.has_site = config.web_dir.as_ref().is_some_and(is_a_site);
            room.server = Some(sockets::host(config).map_err(|error| explain(&error))?);
            Ok(room)
        }
    }
}

impl OwnRoom {
    pub(super) fn has_site(&self) -> bool {
        self.has_site
    }

    /// How its host comes in as the owner, and the addresses to give out.
    pub(super) fn addresses(&self) -> Option<(Invitation, Vec<Address>)> {
        let server = self.server.as_ref()?;
        let mut link = Invitation::from(server.local_address());
        link.key = Some(server.owner_key().to_owned());
        Some((link, server.shared_addresses()))
    }
}

impl Drop for OwnRoom {
    fn drop(&mut self) {
        self.server.take().into_iter().for_each(Server::close);
        let _ = self.closed.set(());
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
