//! Files that games need beside their actions, such as pictures.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::kit::storage::Disk;
use crate::platform::files::{read_at_most, replace};

/// A file that games share, named by its contents.
// A number and not a name, so that a file from a stranger cannot point outside the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attachment(u64);

impl Attachment {
    pub(super) const LIMIT: u64 = 16 << 20;

    pub(super) fn path(self, disk: &Disk) -> PathBuf {
        disk.path("attachments").join(format!("{:016x}", self.0))
    }
}

/// Holds the attachments that were added in this run, which are the only copies when storage is off.
#[derive(Resource, Default)]
pub(crate) struct Attachments(HashMap<Attachment, Arc<[u8]>>);

impl Attachments {
    pub(crate) fn add(&mut self, bytes: Arc<[u8]>, disk: Option<&Disk>) -> Attachment {
        let attachment =
            Attachment((bytes.len() as u64) << 32 | u64::from(crc32fast::hash(&bytes)));
        self.0.insert(attachment, bytes.clone());
        if let Some(disk) = disk {
            disk.write(attachment.path(disk), move |path| replace(path, &bytes));
        }
        attachment
    }

    /// A way to read an attachment on another thread.
    pub(crate) fn reader(
        &self,
        attachment: Attachment,
        disk: Option<&Disk>,
    ) -> impl FnOnce() -> Option<Arc<[u8]>> + Send + Sync + use<> {
        let held = self.0.get(&attachment).cloned();
        let path = disk.map(|disk| attachment.path(disk));
        move || held.or_else(|| Some(read_at_most(&path?, Attachment::LIMIT).ok()?.into()))
    }
}
