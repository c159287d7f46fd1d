//! Joining a room, and opening one.

use teahouse_net::{Address, Client, Credentials};
#[cfg(not(target_family = "wasm"))]
use teahouse_net::{Config, Server, ServerError};

/// Returns at once. `wake` is called whenever the client has news.
pub(crate) fn join(
    address: Address,
    credentials: Credentials,
    wake: impl Fn() + Send + Sync + 'static,
) -> Client {
    Client::enter(address, credentials, wake)
}

/// Blocks until the room listens, so call it from a job.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn host(config: Config) -> Result<Server, ServerError> {
    Server::start(config)
}
