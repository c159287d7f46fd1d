//! One thread does all the writing, in order, so that no frame waits for the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use crate::kit::Options;
use crate::kit::notice::Notice;
use crate::kit::schedule::{ReadStored, SaveSystems, Saving};
use crate::kit::text::phrase;
use crate::kit::wake::Wake;
use crate::platform::files::remove_leftovers;
use crate::platform::threads::Queue;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, open_folder.before(ReadStored))
        .add_systems(PostUpdate, report_failures)
        .add_systems(Saving, flush.run_if(on_message::<AppExit>).in_set(SaveSystems::Flush));
}

/// The data folder. This resource is absent when storage is off.
#[derive(Resource, Clone)]
pub(crate) struct Disk {
    folder: Arc<Path>,
    queue: Queue,
    failures: Sender<Notice>,
    wake: Wake,
}

/// The frame loop's end of the thread. Dropping the app finishes what is queued.
#[derive(Resource)]
struct Writer {
    disk: Disk,
    failures: Mutex<Receiver<Notice>>,
}

impl Disk {
    pub(crate) fn path(&self, inside: impl AsRef<Path>) -> PathBuf {
        self.folder.join(inside)
    }

    /// Queues work on `path`. If it fails, the player is told.
    pub(crate) fn write(
        &self,
        path: PathBuf,
        work: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) {
        let (failures, wake) = (self.failures.clone(), self.wake.clone());
        self.queue.push(move || {
            if let Err(error) = work(&path) {
                let problem = phrase!("kit-cannot-save", file = path.as_path(), cause = &error);
                let _ = failures.send(Notice::Problem(problem));
                wake.notify();
            }
        });
    }

    /// Blocks until all that is queued has been written.
    pub(crate) fn flush(&self) {
        self.queue.flush();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.disk.flush();
    }
}

fn open_folder(world: &mut World) {
    let Some(folder) = world.resource::<Options>().storage.folder() else { return };
    let wake = world.get_resource_or_init::<Wake>().clone();
    let (failures, failed) = mpsc::channel();
    let disk = Disk { folder: folder.into(), queue: Queue::start(), failures, wake };
    disk.write(disk.path(""), |folder| {
        remove_leftovers(folder, "settings.toml.");
        ["attachments", "exports"].iter().for_each(|it| remove_leftovers(&folder.join(it), ""));
        Ok(())
    });
    world.insert_resource(Writer { disk: disk.clone(), failures: Mutex::new(failed) });
    world.insert_resource(disk);
}

fn report_failures(writer: If<Res<Writer>>, mut notices: MessageWriter<Notice>) {
    let Ok(failures) = writer.failures.lock() else { return };
    for failure in failures.try_iter() {
        notices.write(failure);
        writer.disk.wake.soon();
    }
}

fn flush(disk: If<Res<Disk>>) {
    disk.flush();
}
