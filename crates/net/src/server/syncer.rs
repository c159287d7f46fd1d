//! Syncs the database's log in the background. SQLite does so at each checkpoint, on the room's
//! thread, and all that it finds unsynced then holds up every table.

use std::fs::File;
use std::io;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

const REST: Duration = Duration::from_millis(50);

/// Its thread ends with it.
pub struct Syncer(SyncSender<()>);

impl Syncer {
    pub fn start(log: File) -> io::Result<Self> {
        let (tell, written) = mpsc::sync_channel(1);
        thread::Builder::new().name("teahouse sync".into()).spawn(move || {
            for () in written {
                // If this fails, so does the next checkpoint, and that is reported.
                let _ = log.sync_data();
                thread::sleep(REST);
            }
        })?;
        Ok(Self(tell))
    }

    pub fn note_write(&self) {
        let _ = self.0.try_send(());
    }
}
