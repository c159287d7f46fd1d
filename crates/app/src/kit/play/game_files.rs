//! Games as single files that travel: exporting one, and opening one as a replay.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use data_encoding::BASE64;

use super::attachment::Attachments;
use super::journal::Folder;
use super::open::{Opening, open};
use super::recording::{self, EXTENSION, Recording, Unreadable};
use super::traits::{Offered, Recorded};
use crate::kit::job::{Job, Jobs};
use crate::kit::notice::Notice;
use crate::kit::page::Shown;
use crate::kit::preferences::ActiveLanguage;
use crate::kit::schedule::GameSystems;
use crate::kit::storage::Disk;
use crate::kit::text::{Language, Phrase, no_file_dialog, phrase};
use crate::platform::dialogs::{Choice, choose_file, choose_target, write_target};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameFiles>()
        .add_message::<FileDragAndDrop>()
        .add_systems(Update, (take_drops, run_tasks).chain().in_set(GameSystems::Input));
}

/// What a finished task does to the world.
pub(crate) type WorldCommand = Box<dyn FnOnce(&mut World) + Send>;
/// `None` if the player cancelled it.
type TaskResult = Result<Option<WorldCommand>, Phrase>;
type FileTask = Box<dyn FnOnce(IoContext, &Jobs) -> Job<TaskResult> + Send + Sync>;
/// A game's id, and how it makes a replay of a file's text.
type Importer = (&'static str, fn(&str) -> Result<WorldCommand, Unreadable>);

/// A kind of file from another program, which one of the games can open.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// A file is of this kind if its name ends with the one, or its bytes begin with the other.
    pub extension: &'static str,
    pub signature: &'static [u8],
    /// What to do with the file, or why it cannot be opened.
    pub read: fn(&[u8]) -> Result<WorldCommand, Phrase>,
}

impl Format {
    fn is_in_name(&self, path: &Path) -> bool {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension))
    }
}

/// What a task takes with it to its thread.
struct IoContext {
    disk: Option<Disk>,
    language: Language,
    importers: Vec<Importer>,
    formats: Vec<Format>,
}

#[derive(Resource, Default)]
pub(crate) struct GameFiles {
    importers: Vec<Importer>,
    formats: Vec<Format>,
    next: Option<FileTask>,
    job: Option<Job<TaskResult>>,
}

impl GameFiles {
    pub(super) fn register<G: Offered>(&mut self) {
        self.importers.push((G::ID, import::<G>));
    }

    pub(crate) fn add_formats(&mut self, formats: &[Format]) {
        self.formats.extend(formats);
    }

    /// Whether the name is that of a [`Format`]. Dropping such a file opens it, on any screen.
    pub(crate) fn has_format_of(&self, path: &Path) -> bool {
        self.formats.iter().any(|format| format.is_in_name(path))
    }

    fn start(&mut self, task: impl AsyncFnOnce(IoContext) -> TaskResult + Send + Sync + 'static) {
        self.next = Some(Box::new(|context, jobs| jobs.spawn_async(async || task(context).await)));
    }

    /// Opens a game's file as a replay.
    pub(crate) fn watch(&mut self, path: PathBuf) {
        self.start(async move |context| context.read(&path));
    }

    /// Opens one of the player's finished games as a replay.
    pub(crate) fn watch_record<G: Recorded>(&mut self, name: String) {
        self.start(async move |context| {
            let Some(disk) = &context.disk else { return Ok(None) };
            disk.flush();
            context.read(&Folder::Finished.path::<G>(disk).join(name))
        });
    }

    /// Asks the player for a game's file, and opens it as a replay.
    pub(crate) fn choose_and_watch(&mut self) {
        self.start(async |context| {
            match choose_file(&context.language.say(&"kit-open-game".into())).await {
                Choice::File(path) => context.read(&path),
                Choice::Cancelled => Ok(None),
                Choice::Unavailable => Err(no_file_dialog()),
            }
        });
    }

    /// Asks the player where to, and writes the game there with its attachment inside.
    pub(super) fn export<G: Recorded>(
        &mut self,
        recording: Recording<G>,
        attachments: &Attachments,
        disk: Option<&Disk>,
    ) {
        let read = G::attachment(&recording.start).map(|it| attachments.reader(*it, disk));
        let name = format!("{}-{}.{EXTENSION}", G::ID, recording.started / 1000);
        self.export_file(name, move || {
            recording.text(read.and_then(|read| read()).map(|bytes| BASE64.encode(&bytes)))
        });
    }

    /// Asks the player where to, suggesting `name`, and writes a file there.
    pub(crate) fn export_file<C: AsRef<[u8]>>(
        &mut self,
        name: String,
        contents: impl FnOnce() -> C + Send + Sync + 'static,
    ) {
        self.start(async move |context| {
            let title = context.language.say(&"kit-export".into());
            let path = match (choose_target(&title, &name).await, &context.disk) {
                (Choice::File(path), _) => path,
                (Choice::Cancelled, _) => return Ok(None),
                (Choice::Unavailable, Some(disk)) => disk.path("exports").join(name),
                (Choice::Unavailable, None) => return Err(no_file_dialog()),
            };
            write_target(&path, contents().as_ref()).map_err(|error| {
                phrase!("kit-cannot-save", file = path.as_path(), cause = &error)
            })?;
            let done = Notice::Done(phrase!("kit-exported", file = path.as_path()));
            let say_so: WorldCommand = Box::new(|world| _ = world.write_message(done));
            Ok(Some(say_so))
        });
    }
}

impl IoContext {
    fn read(&self, path: &Path) -> TaskResult {
        let explain = |fault: Unreadable| fault.explain(path);
        let bytes = recording::read(path).map_err(explain)?;
        let by_content = self.formats.iter().find(|it| bytes.starts_with(it.signature));
        if let Some(format) = by_content.or(self.formats.iter().find(|it| it.is_in_name(path))) {
            let explain = |cause: Phrase| phrase!("kit-cannot-open", file = path, cause = cause);
            return (format.read)(&bytes).map(Some).map_err(explain);
        }
        let (label, text) = recording::label(&bytes).map_err(explain)?;
        let importer = self.importers.iter().find(|(id, _)| *id == label.game);
        let watch =
            importer.ok_or(Unreadable::NotAGame).and_then(|it| it.1(&text)).map_err(explain)?;
        let attached = label.attachment.and_then(|text| BASE64.decode(text.as_bytes()).ok());
        Ok(Some(Box::new(move |world| {
            if let Some(bytes) = attached {
                world.resource_mut::<Attachments>().add(bytes.into(), None);
            }
            watch(world);
        })))
    }
}

fn import<G: Offered>(text: &str) -> Result<WorldCommand, Unreadable> {
    let (recording, game) = Recording::<G>::parse(text)?;
    Ok(Box::new(move |world| {
        open(world, Opening::Watch(recording));
        if !game.is_over() {
            world.write_message(Notice::problem("kit-replay-stops-early"));
        }
    }))
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    shown: Shown,
    mut files: ResMut<GameFiles>,
) {
    for drop in drops.read().filter(|_| shown.any()) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && files.has_format_of(path_buf)
        {
            files.watch(path_buf.clone());
        }
    }
}

fn run_tasks(
    mut commands: Commands,
    mut files: ResMut<GameFiles>,
    (language, disk): (Res<ActiveLanguage>, Option<Res<Disk>>),
    jobs: Jobs,
) {
    if let Some(task) = files.next.take() {
        let (disk, importers) = (disk.as_deref().cloned(), files.importers.clone());
        let context =
            IoContext { disk, language: **language, importers, formats: files.formats.clone() };
        files.job = Some(task(context, &jobs));
    }
    match Job::finish(&mut files.job) {
        Some(Ok(Some(command))) => commands.queue(command),
        Some(Err(problem)) => {
            commands.write_message(Notice::Problem(problem));
        }
        Some(Ok(None)) | None => {}
    }
}
