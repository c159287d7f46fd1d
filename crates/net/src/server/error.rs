//! A server's failures.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

/// Why a server cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// Another program listens there.
    #[error("port {port} is taken by another program")]
    PortTaken {
        /// The port.
        port: u16,
    },
    /// Listening failed for another reason.
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        /// Where.
        address: SocketAddr,
        /// The system's reason.
        cause: io::Error,
    },
    /// Another server has the database open.
    #[error("{} is in use by another server", path.display())]
    DataInUse {
        /// The database.
        path: PathBuf,
    },
    /// The database has a later format. It is left as it is.
    #[error("{} has format {version}, from a newer Teahouse", path.display())]
    DataTooNew {
        /// The database.
        path: PathBuf,
        /// Its format.
        version: u32,
    },
    /// The database cannot be read or written. It is left as it is.
    #[error("cannot use {}: {reason}", path.display())]
    Data {
        /// The database.
        path: PathBuf,
        /// What is wrong, in English.
        reason: String,
    },
    /// The system refused a thread or a signal handler.
    #[error(transparent)]
    System(#[from] io::Error),
}
