//! Which picture is on the tiles, and getting its pixels without holding up a frame.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, PrimaryWindow};
use image::DynamicImage;

use super::dialogs::FRAMING;
use super::game::Puzzle;
use super::pixels;
use super::settings::Settings;
use super::start::Picture;
use super::states::PuzzleState;
use crate::kit::play::{Attachments, GameFiles, amend, is_game_file, main_game};
use crate::kit::preferences::ActiveLanguage;
use crate::kit::prelude::*;
use crate::kit::stage::with_mipmaps;
use crate::kit::storage::Disk;
use crate::kit::text::no_file_dialog;
use crate::platform::dialogs::{Choice, choose_picture};

pub(super) fn plugin(app: &mut App) {
    let is_importing = |loader: Res<PictureLoader>| loader.importing.is_some();
    app.add_message::<FileDragAndDrop>()
        .init_resource::<PictureLoader>()
        .init_resource::<HostsChoice>()
        .add_systems(
            Update,
            take_drops.run_if(on_message::<FileDragAndDrop>).in_set(GameSystems::Simulate),
        )
        .add_systems(Update, finish_import.run_if(is_importing).in_set(GameSystems::Simulate))
        .add_systems(Update, load.run_if(is_drawn::<Puzzle>).in_set(GameSystems::Present))
        .add_systems(OnExit(PuzzleState::Open), |mut loader: ResMut<PictureLoader>| {
            *loader = default()
        })
        .add_observer(handle_request)
        .add_observer(take_hosts_picture);
}

/// Puts a host's image on the tiles of a spawned puzzle. The middle of it is used, in the shape of
/// the board.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component)]
pub struct TilePicture(pub Handle<Image>);

/// Whether the tiles of a [`TilePicture`] show their numbers. Without this they do.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(Component)]
pub struct TileNumbers(pub bool);

/// What the host wants on the main game's tiles.
#[derive(Event, Clone)]
pub(super) enum HostPicture {
    File(PathBuf),
    Image(Handle<Image>),
}

/// The host's picture, which comes before the player's and is stored nowhere.
#[derive(Resource, Default)]
struct HostsChoice {
    image: Option<Handle<Image>>,
    reading: Option<Job<Result<Option<Image>, Phrase>>>,
}

fn take_hosts_picture(picture: On<HostPicture>, mut choice: ResMut<HostsChoice>, jobs: Jobs) {
    *choice = match picture.event().clone() {
        HostPicture::Image(image) => HostsChoice { image: Some(image), reading: None },
        HostPicture::File(path) => {
            let read = async move || Ok(prepare(&pixels::import(&path).await?).await);
            HostsChoice { image: None, reading: Some(jobs.spawn_async(read)) }
        }
    };
}

async fn prepare(bytes: &[u8]) -> Option<Image> {
    Some(with_mipmaps(&pixels::decode(bytes).await?))
}

/// What the player wants on the tiles.
#[derive(Event, Clone)]
pub(super) enum PictureRequest {
    Numbers,
    Picture(Picture),
    /// With whether the player is there to frame it.
    File(PathBuf, bool),
    /// A file that the player is yet to choose.
    Browse,
}

#[derive(Resource, Default)]
pub(super) struct PictureLoader {
    /// The open game's picture, once it is decoded.
    pub image: Option<Handle<Image>>,
    /// That is the host's.
    pub is_hosts: bool,
    wanted: Option<Picture>,
    decoding: Option<Job<Option<Image>>>,
    frames_the_import: bool,
    importing: Option<Job<Result<Option<Vec<u8>>, Phrase>>>,
}

impl PictureLoader {
    pub(super) fn is_busy(&self) -> bool {
        self.importing.is_some() || self.decoding.is_some()
    }
}

fn take_drops(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    open: Query<(), (With<Session<Puzzle>>, With<MainGame>)>,
    others: Query<(), (With<Window>, Without<PrimaryWindow>)>,
    files: Res<GameFiles>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, window } = drop
            && !others.contains(*window)
            && !is_game_file(path_buf)
            && !files.has_format_of(path_buf)
            && !open.is_empty()
        {
            // One from the command line has no window.
            commands
                .trigger(PictureRequest::File(path_buf.clone(), *window != Entity::PLACEHOLDER));
        }
    }
}

/// Starts reading a file, or puts a picture that is ready into the settings and the game.
fn handle_request(
    request: On<PictureRequest>,
    mut commands: Commands,
    finished: Query<(), (With<Session<Puzzle>>, With<MainGame>, Without<Live>, Without<Remote>)>,
    (mut loader, mut settings): (ResMut<PictureLoader>, ResMut<Settings>),
    (jobs, language): (Jobs, Res<ActiveLanguage>),
    mut hosts: ResMut<HostsChoice>,
) {
    let title = language.say(&"puzzle-own-picture".into());
    match request.event().clone() {
        PictureRequest::Numbers => settings.use_picture = false,
        PictureRequest::Picture(picture) => settings.choose_picture(picture),
        PictureRequest::File(path, is_framed) => {
            loader.frames_the_import = is_framed;
            let import = async move || pixels::import(&path).await.map(Some);
            return loader.importing = Some(jobs.spawn_async(import));
        }
        PictureRequest::Browse => {
            loader.frames_the_import = true;
            return loader.importing =
                Some(jobs.spawn_async(async move || match choose_picture(&title).await {
                    Choice::File(path) => pixels::import(&path).await.map(Some),
                    Choice::Cancelled => Ok(None),
                    Choice::Unavailable => Err(no_file_dialog()),
                }));
        }
    }
    *hosts = default();
    // A finished game's stars belong to the picture that it had, so another gets a new game.
    if !finished.is_empty() {
        commands.open_game::<Puzzle>(Opening::Restart);
    }
    commands.queue(|world: &mut World| {
        let settings = world.resource::<Settings>().clone();
        if let Some(game) =
            main_game::<Puzzle>(world).filter(|it| world.entity(*it).contains::<Live>())
        {
            amend::<Puzzle>(move |start| settings.dress(start)).apply(world.entity_mut(game));
        }
    });
}

fn finish_import(
    mut commands: Commands,
    (mut loader, mut attachments): (ResMut<PictureLoader>, ResMut<Attachments>),
    disk: Option<Res<Disk>>,
) {
    match Job::finish(&mut loader.importing) {
        Some(Ok(Some(jpeg))) => {
            let attachment = attachments.add(jpeg.into(), disk.as_deref());
            commands.trigger(PictureRequest::Picture(Picture::Own(attachment)));
            if loader.frames_the_import {
                commands.queue(|world: &mut World| world.resource_mut::<Dialogs>().open(FRAMING));
            }
        }
        Some(Err(problem)) => {
            commands.write_message(Notice::Problem(problem));
        }
        Some(Ok(None)) | None => {}
    }
}

/// Decodes the picture of the game on screen, whenever that is another.
fn load(
    session: Single<&Session<Puzzle>, (With<Drawn>, With<MainGame>)>,
    (mut loader, mut hosts): (ResMut<PictureLoader>, ResMut<HostsChoice>),
    (attachments, disk, jobs): (Res<Attachments>, Option<Res<Disk>>, Jobs),
    mut images: ResMut<Assets<Image>>,
    mut notices: MessageWriter<Notice>,
) {
    match Job::finish(&mut hosts.reading) {
        Some(Ok(image)) => hosts.image = image.map(|image| images.add(image)),
        Some(Err(problem)) => _ = notices.write(Notice::Problem(problem)),
        None => {}
    }
    let was_hosts = std::mem::replace(&mut loader.is_hosts, hosts.image.is_some());
    if loader.is_hosts {
        return loader.image.clone_from(&hosts.image);
    }
    let wanted = session.start().picture;
    if std::mem::replace(&mut loader.wanted, wanted) != wanted || was_hosts {
        loader.image = None;
        loader.decoding = wanted.map(|picture| {
            let read = reader(picture, &attachments, disk.as_deref());
            jobs.spawn_async(async || Some(with_mipmaps(&read().await?)))
        });
    }
    match Job::finish(&mut loader.decoding) {
        Some(Some(image)) => loader.image = Some(images.add(image)),
        Some(None) => {
            notices.write(Notice::problem("puzzle-picture-lost"));
        }
        None => {}
    }
}

/// A way to get a picture's pixels in a job.
pub(super) fn reader(
    picture: Picture,
    attachments: &Attachments,
    disk: Option<&Disk>,
) -> impl AsyncFnOnce() -> Option<DynamicImage> + Send + Sync + use<> {
    let own =
        if let Picture::Own(it) = picture { Some(attachments.reader(it, disk)) } else { None };
    async move || match own {
        Some(read) => pixels::decode(&read()?).await,
        None => pixels::scene(Picture::BUILT_IN.iter().position(|it| it.0 == picture)?).await,
    }
}
