//! Announcing and finding rooms on the local network, by multicast DNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, io, thread};

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::Address;
use crate::protocol::text;
use crate::server::unlikeliness;

const SERVICE: &str = "_teahouse._tcp.local.";
/// Anybody on the network can announce rooms, so their number is limited.
const MOST_ROOMS: usize = 50;

/// Looks for rooms on the local network for as long as it lives.
pub struct Nearby {
    daemon: ServiceDaemon,
    /// By the name of the service.
    rooms: Arc<Mutex<BTreeMap<String, NearbyRoom>>>,
}

/// A room that has announced itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearbyRoom {
    /// Its [name](crate::Config::announce).
    pub name: String,
    /// Where it is.
    pub address: Address,
    /// Whether it takes a password or an invitation to come in.
    pub locked: bool,
}

impl Nearby {
    /// Starts looking. `wake` is called from another thread whenever the list may have changed.
    pub fn start(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let daemon = ServiceDaemon::new().map_err(io::Error::other)?;
        let nearby = Self { daemon, rooms: Arc::default() };
        let (events, rooms) =
            (nearby.daemon.browse(SERVICE).map_err(io::Error::other)?, nearby.rooms.clone());
        thread::Builder::new().name("teahouse nearby".into()).spawn(move || {
            for event in events.iter() {
                let mut rooms = rooms.lock().unwrap_or_else(PoisonError::into_inner);
                match event {
                    ServiceEvent::ServiceResolved(service) if rooms.len() < MOST_ROOMS => {
                        rooms.extend(read(&service).map(|room| (service.fullname, room)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(rooms.remove(&name)),
                    _ => continue,
                }
                drop(rooms);
                wake();
            }
        })?;
        Ok(nearby)
    }

    /// The rooms that are known now.
    pub fn rooms(&self) -> Vec<NearbyRoom> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

impl fmt::Debug for Nearby {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.rooms()).finish()
    }
}

impl Drop for Nearby {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}

fn read(service: &ResolvedService) -> Option<NearbyRoom> {
    let ips = service.get_addresses_v4().into_iter().map(IpAddr::from);
    Some(NearbyRoom {
        name: text::name(service.get_property_val_str("name")?).ok()?,
        address: SocketAddr::new(ips.min_by_key(|&ip| unlikeliness("", ip))?, service.port).into(),
        locked: service.get_property_val_str("locked") == Some("true"),
    })
}

/// Announces a room for as long as it lives.
pub(crate) struct Announcement {
    daemon: ServiceDaemon,
    /// Names the service and its host, so that two rooms with one name do not collide.
    id: String,
    name: String,
    address: SocketAddr,
    locked: Option<bool>,
}

impl Announcement {
    /// `None` if the system has no multicast, which costs only the announcement.
    pub fn new(name: String, address: SocketAddr) -> Option<Self> {
        let id = format!("teahouse-{:08x}", rand::random::<u32>());
        Some(Self { daemon: ServiceDaemon::new().ok()?, id, name, address, locked: None })
    }

    /// Announces the room, unless it has been announced like this.
    pub fn update(&mut self, locked: bool) {
        if self.locked.replace(locked) == Some(locked) {
            return;
        }
        let facts = [("name", self.name.clone()), ("locked", locked.to_string())];
        let (host, ip) = (format!("{}.local.", self.id), self.address.ip());
        let ips = if ip.is_unspecified() { &[][..] } else { &[ip] };
        if let Ok(service) =
            ServiceInfo::new(SERVICE, &self.id, &host, ips, self.address.port(), &facts[..])
        {
            let _ = self.daemon.register(if ips.is_empty() {
                service.enable_addr_auto()
            } else {
                service
            });
        }
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // Waiting lets the goodbye go out before the program ends.
        let goodbye = self.daemon.unregister(&format!("{}.{SERVICE}", self.id));
        let _ = goodbye.map(|sent| sent.recv_timeout(std::time::Duration::from_secs(1)));
        let _ = self.daemon.shutdown();
    }
}
