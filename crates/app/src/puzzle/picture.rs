//! Which picture is on the tiles, and getting its pixels without holding up a frame.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use serde::{Deserialize, Serialize};

use super::game::Puzzle;
use super::settings::Settings;
use super::{PuzzleState, photo};
use crate::kit::play::{Attachment, Exchange, is_game_file};
use crate::kit::preferences::Spoken;
use crate::kit::prelude::*;
use crate::kit::stage::with_mipmaps;
use crate::kit::storage::{Choice, Disk, choose_file, no_file_dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Wish>()
        .add_message::<FileDragAndDrop>()
        .init_resource::<Easel>()
        .add_systems(Update, take_drops.in_set(GameSystems::Input))
        .add_systems(Update, (import, dress).chain().in_set(GameSystems::Simulate))
        .add_systems(OnExit(PuzzleState::Open), |mut easel: ResMut<Easel>| *easel = default());
    if crate::kit::draws(app) {
        app.add_systems(Update, load.in_set(GameSystems::Present));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Picture {
    Lake,
    Koi,
    Lanterns,
    Tea,
    Own(Attachment),
}

impl Picture {
    /// In the order of [`teahouse_assets::SCENES`].
    pub(super) const BUILT_IN: [(Self, &str); 4] = [
        (Self::Lake, "puzzle-lake"),
        (Self::Koi, "puzzle-koi"),
        (Self::Lanterns, "puzzle-lanterns"),
        (Self::Tea, "puzzle-tea"),
    ];
}

/// What the player wants on the tiles.
#[derive(Message, Clone)]
pub(super) enum Wish {
    Numbers,
    Picture(Picture),
    File(PathBuf),
    /// A file that the player is yet to choose.
    Browse,
}

#[derive(Resource, Default)]
pub(super) struct Easel {
    /// The open game's picture, once it is decoded.
    pub image: Option<Handle<Image>>,
    wanted: Option<Picture>,
    decoding: Option<Job<Option<Image>>>,
    importing: Option<Job<Result<Option<Vec<u8>>, Phrase>>>,
}

impl Easel {
    pub(super) fn is_busy(&self) -> bool {
        self.importing.is_some() || self.decoding.is_some()
    }
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    open: Query<(), With<Session<Puzzle>>>,
    mut wishes: MessageWriter<Wish>,
) {
    for drop in drops.read().filter(|_| !open.is_empty()) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !is_game_file(path_buf)
        {
            wishes.write(Wish::File(path_buf.clone()));
        }
    }
}

fn import(
    mut wishes: ParamSet<(MessageReader<Wish>, MessageWriter<Wish>)>,
    mut easel: ResMut<Easel>,
    (mut exchange, disk): (ResMut<Exchange>, Option<Res<Disk>>),
    (jobs, spoken): (Jobs, Res<Spoken>),
    mut notices: MessageWriter<Notice>,
) {
    for wish in wishes.p0().read().cloned() {
        let title = spoken.say(&"puzzle-own-picture".into());
        easel.importing = match wish {
            Wish::File(path) => Some(jobs.spawn(move |_| photo::import(&path).map(Some))),
            Wish::Browse => Some(jobs.spawn(move |_| match choose_file(&title) {
                Choice::File(path) => photo::import(&path).map(Some),
                Choice::Cancelled => Ok(None),
                Choice::Unavailable => Err(no_file_dialog()),
            })),
            Wish::Numbers | Wish::Picture(_) => continue,
        };
    }
    match Job::finish(&mut easel.importing) {
        Some(Ok(Some(jpeg))) => {
            let attachment = exchange.attach(jpeg.into(), disk.as_deref());
            wishes.p1().write(Wish::Picture(Picture::Own(attachment)));
        }
        Some(Err(problem)) => {
            notices.write(Notice::Problem(problem));
        }
        Some(Ok(None)) | None => {}
    }
}

fn dress(
    mut wishes: MessageReader<Wish>,
    mut session: Option<Single<&mut Session<Puzzle>>>,
    mut settings: ResMut<Settings>,
) {
    for wish in wishes.read() {
        match *wish {
            Wish::Numbers => settings.use_picture = false,
            Wish::Picture(picture) => (settings.use_picture, settings.picture) = (true, picture),
            Wish::File(_) | Wish::Browse => continue,
        }
        if let Some(session) = &mut session {
            session.amend(|start| start.picture = settings.face());
        }
    }
}

fn load(
    session: Single<&Session<Puzzle>>,
    mut easel: ResMut<Easel>,
    (exchange, disk, jobs): (Res<Exchange>, Option<Res<Disk>>, Jobs),
    mut images: ResMut<Assets<Image>>,
    mut notices: MessageWriter<Notice>,
) {
    let wanted = session.start().picture;
    if std::mem::replace(&mut easel.wanted, wanted) != wanted {
        let prepare = |bytes: &[u8]| Some(with_mipmaps(&photo::decode(bytes).ok()?));
        easel.image = None;
        easel.decoding = wanted.map(|picture| match picture {
            Picture::Own(attachment) => {
                let fetch = exchange.fetch(attachment, disk.as_deref());
                jobs.spawn(move |_| prepare(&fetch()?))
            }
            _ => jobs.spawn(move |_| {
                let index = Picture::BUILT_IN.iter().position(|it| it.0 == picture)?;
                prepare(teahouse_assets::SCENES[index])
            }),
        });
    }
    match Job::finish(&mut easel.decoding) {
        Some(Some(image)) => easel.image = Some(images.add(image)),
        Some(None) => {
            notices.write(Notice::problem("puzzle-picture-lost"));
        }
        None => {}
    }
}
