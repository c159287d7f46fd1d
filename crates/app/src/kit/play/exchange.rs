//! Games as single files that travel: exporting one, and opening one as a replay.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::journal::Folder;
use super::recording::{self, EXTENSION, Recording, Unreadable};
use super::registry::Registry;
use super::table::{Opening, open};
use crate::kit::GameSystems;
use crate::kit::job::{Job, Jobs};
use crate::kit::notice::Notice;
use crate::kit::preferences::Spoken;
use crate::kit::storage::{
    Choice, Disk, choose_file, choose_target, no_file_dialog, read_at_most, replace,
};
use crate::kit::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exchange>().add_systems(Update, run_errands.in_set(GameSystems::Input));
}

/// A file that games share, such as a picture, named by its contents.
// A number and not a name, so that a file from a stranger cannot point outside the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Attachment(u64);

impl Attachment {
    pub(super) const LIMIT: u64 = 16 << 20;

    fn of(bytes: &[u8]) -> Self {
        Self((bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes)))
    }

    pub(super) fn path(self, disk: &Disk) -> PathBuf {
        disk.path("attachments").join(format!("{:016x}", self.0))
    }
}

/// What a finished errand does to the world.
type Deed = Box<dyn FnOnce(&mut World) + Send>;
type Errand = Box<dyn FnOnce(&Courier) -> Result<Option<Deed>, Phrase> + Send + Sync>;
/// Makes a replay of a file's text, for one game.
pub(super) type Import = fn(&str) -> Result<Deed, Unreadable>;

/// What an errand takes with it to its thread.
struct Courier {
    disk: Option<Disk>,
    spoken: crate::kit::Language,
    imports: Vec<(&'static str, Import)>,
}

#[derive(Resource, Default)]
pub(crate) struct Exchange {
    next: Option<Errand>,
    job: Option<Job<Result<Option<Deed>, Phrase>>>,
    /// The newest attachment, which is the only copy when storage is off.
    held: Option<(Attachment, Arc<[u8]>)>,
}

impl Exchange {
    /// Opens a game's file as a replay.
    pub(crate) fn watch(&mut self, path: PathBuf) {
        self.next = Some(Box::new(move |courier| courier.read(&path)));
    }

    /// Opens one of the player's finished games as a replay.
    pub(crate) fn watch_record<G: Game>(&mut self, name: String) {
        self.next = Some(Box::new(move |courier| {
            let Some(disk) = &courier.disk else { return Ok(None) };
            disk.flush();
            courier.read(&Folder::Finished.path::<G>(disk).join(name))
        }));
    }

    /// Asks the player for a game's file, and opens it as a replay.
    pub(crate) fn choose_and_watch(&mut self) {
        self.next = Some(Box::new(|courier| {
            match choose_file(&courier.spoken.say(&"kit-open-game".into())) {
                Choice::File(path) => courier.read(&path),
                Choice::Cancelled => Ok(None),
                Choice::Unavailable => Err(no_file_dialog()),
            }
        }));
    }

    pub(crate) fn attach(&mut self, bytes: Arc<[u8]>, disk: Option<&Disk>) -> Attachment {
        let attachment = Attachment::of(&bytes);
        self.held = Some((attachment, bytes.clone()));
        if let Some(disk) = disk {
            disk.write(attachment.path(disk), move |path| replace(path, &bytes));
        }
        attachment
    }

    /// A way to read an attachment on another thread.
    pub(crate) fn fetch(
        &self,
        attachment: Attachment,
        disk: Option<&Disk>,
    ) -> impl FnOnce() -> Option<Arc<[u8]>> + Send + Sync + use<> {
        let held = self.held.clone().filter(|held| held.0 == attachment).map(|held| held.1);
        let path = disk.map(|disk| attachment.path(disk));
        move || held.or_else(|| Some(read_at_most(&path?, Attachment::LIMIT).ok()?.into()))
    }
}

impl Courier {
    fn read(&self, path: &Path) -> Result<Option<Deed>, Phrase> {
        let explain = |fault: Unreadable| fault.explain(path);
        let (label, text) = recording::read(path).map_err(explain)?;
        let import = self.imports.iter().find(|(id, _)| *id == label.game);
        let watch =
            import.ok_or(Unreadable::NotAGame).and_then(|it| it.1(&text)).map_err(explain)?;
        let attached = label.attachment.and_then(|text| BASE64.decode(text.as_bytes()).ok());
        Ok(Some(Box::new(move |world| {
            if let Some(bytes) = attached {
                world.resource_mut::<Exchange>().attach(bytes.into(), None);
            }
            watch(world);
        })))
    }
}

pub(super) fn import<G: Game>(text: &str) -> Result<Deed, Unreadable> {
    let (recording, game) = Recording::<G>::parse(text)?;
    let unfinished = game.result().is_none();
    Ok(Box::new(move |world| {
        open(world, Opening::Watch(recording));
        if unfinished {
            world.write_message(Notice::problem("kit-replay-stops-early"));
        }
    }))
}

pub(super) fn export<G: Game>(world: &mut World, recording: Recording<G>) {
    let fetch = G::attachment(&recording.start)
        .map(|attachment| world.resource::<Exchange>().fetch(*attachment, world.get_resource()));
    world.resource_mut::<Exchange>().next = Some(Box::new(move |courier| {
        let name = format!("{}-{}.{EXTENSION}", G::CARD.id, recording.started / 1000);
        let title = courier.spoken.say(&"kit-export".into());
        let path = match (choose_target(&title, &name), &courier.disk) {
            (Choice::File(path), _) => path,
            (Choice::Cancelled, _) => return Ok(None),
            (Choice::Unavailable, Some(disk)) => disk.path("exports").join(name),
            (Choice::Unavailable, None) => return Err(no_file_dialog()),
        };
        let attachment = fetch.and_then(|fetch| fetch()).map(|bytes| BASE64.encode(&bytes));
        replace(&path, recording.text(attachment).as_bytes())
            .map_err(|error| phrase!("kit-cannot-save", file = path.as_path(), cause = &error))?;
        let done = Notice::Done(phrase!("kit-exported", file = path.as_path()));
        Ok(Some(Box::new(|world| {
            world.write_message(done);
        })))
    }));
}

fn run_errands(
    mut commands: Commands,
    mut exchange: ResMut<Exchange>,
    (registry, spoken, disk): (Res<Registry>, Res<Spoken>, Option<Res<Disk>>),
    jobs: Jobs,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(errand) = exchange.next.take() {
        let imports = registry.iter().map(|listing| (listing.card.id, listing.import)).collect();
        let courier = Courier { disk: disk.as_deref().cloned(), spoken: **spoken, imports };
        exchange.job = Some(jobs.spawn(move |_| errand(&courier)));
    }
    match Job::finish(&mut exchange.job) {
        Some(Ok(Some(deed))) => commands.queue(deed),
        Some(Err(problem)) => {
            notices.write(Notice::Problem(problem));
        }
        Some(Ok(None)) | None => {}
    }
}
