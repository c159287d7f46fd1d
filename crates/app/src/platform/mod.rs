//! Everything that depends on the operating system. No other folder reads a file, starts a thread,
//! asks the time or opens a socket, so another platform needs only another side of these files.

pub(crate) mod clipboard;
pub(crate) mod desktop;
pub(crate) mod dialogs;
pub(crate) mod files;
pub(crate) mod fonts;
#[cfg(feature = "online")]
pub(crate) mod sockets;
pub(crate) mod suspend;
pub(crate) mod threads;
pub(crate) mod time;
