//! The async runtime of the client's and the server's threads.

/// A runtime that runs on the thread that calls it.
pub(crate) fn single_threaded() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
