//! Keeps a game on disk as it is played, for Continue, and files it in the records when it ends.

use std::path::PathBuf;

use bevy::prelude::*;

use super::journal::{Folder, Journal};
use super::records::Records;
use super::saves::{Save, Saves};
use super::session::Session;
use super::status::{Ended, GameClock, Live, Remote};
use super::traits::{Offered, Record};
use crate::kit::schedule::{SaveSystems, Saving};
use crate::kit::storage::Disk;
use crate::platform::files::replace;

pub(super) fn plugin<G: Offered>(app: &mut App) {
    let save = (mark_time::<G>.run_if(on_message::<AppExit>), save_changes::<G>).chain();
    app.add_systems(Saving, save.run_if(super::session::exists::<G>).in_set(SaveSystems::Write))
        .add_observer(keep_for_continue::<G>)
        .add_observer(file_in_records::<G>);
}

/// A game without this stores nothing.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Autosave {
    /// How many of the recording's entries have been saved.
    saved: usize,
    /// Its first action takes the place of the unfinished game in its slot.
    claims_slot: bool,
    /// The start has changed, so the next save writes everything.
    is_amended: bool,
    #[reflect(ignore)]
    journal: Journal,
}

impl Autosave {
    /// For a game that has `saved` entries in `files` already.
    pub(super) fn new(saved: usize, files: Vec<PathBuf>, claims_slot: bool) -> Self {
        Self { saved, claims_slot, is_amended: false, journal: Journal::new(files) }
    }

    fn save<G: Offered>(
        &mut self,
        session: &Session<G>,
        saves: &mut ResMut<Saves<G>>,
        disk: Option<&Disk>,
    ) {
        let recording = session.recording();
        let is_amended = std::mem::take(&mut self.is_amended) && !recording.log.is_empty();
        let first_new = std::mem::replace(&mut self.saved, recording.log.len());
        if first_new == self.saved && !is_amended {
            return;
        }
        match disk {
            Some(disk) if is_amended => self.journal.rewrite(recording, disk),
            Some(disk) => self.journal.append(recording, first_new, disk),
            None => {}
        }
        if std::mem::take(&mut self.claims_slot) {
            saves.free_slot(G::slot(&recording.start), disk);
        }
    }
}

fn save_changes<G: Offered>(
    mut games: Query<(&Session<G>, &mut Autosave), Changed<Session<G>>>,
    mut saves: ResMut<Saves<G>>,
    disk: Option<Res<Disk>>,
) {
    for (session, mut autosave) in &mut games {
        autosave.save(session, &mut saves, disk.as_deref());
    }
}

/// Saves the time of quitting, so that a continued game's clock misses nothing.
fn mark_time<G: Offered>(mut games: Query<(&mut Session<G>, &GameClock), With<Live>>) {
    for (mut session, clock) in games.iter_mut().filter(|it| !it.0.recording().log.is_empty()) {
        session.mark(clock);
    }
}

fn keep_for_continue<G: Offered>(
    despawn: On<Despawn, Session<G>>,
    mut games: Query<(&mut Session<G>, &GameClock, &mut Autosave), With<Live>>,
    (mut saves, mut records): (ResMut<Saves<G>>, ResMut<Records<G>>),
    disk: Option<Res<Disk>>,
) {
    let Ok((mut session, clock, mut autosave)) = games.get_mut(despawn.entity) else { return };
    if session.end_if_left(clock) {
        file(&session, std::mem::take(&mut autosave.journal), &mut records, disk.as_deref());
    } else if !session.recording().log.is_empty() {
        session.mark(clock);
        autosave.save(&session, &mut saves, disk.as_deref());
        let (recording, about) = (session.recording().clone(), session.describe(session.start()));
        saves.keep(Save { recording, files: autosave.journal.files(), about, is_earlier: false });
    }
}

fn file_in_records<G: Offered>(
    ended: On<Add, Ended>,
    mut commands: Commands,
    mut games: Query<(&Session<G>, Option<&mut Autosave>, Option<&Remote>)>,
    (mut saves, mut records): (ResMut<Saves<G>>, ResMut<Records<G>>),
    disk: Option<Res<Disk>>,
) {
    let Ok((session, autosave, remote)) = games.get_mut(ended.entity) else { return };
    let journal = match autosave {
        Some(mut autosave) => {
            autosave.save(session, &mut saves, disk.as_deref());
            commands.entity(ended.entity).try_remove::<Autosave>();
            std::mem::take(&mut autosave.journal)
        }
        // The server kept it until now.
        None if remote.is_some_and(|remote| remote.kept) => Journal::default(),
        None => return,
    };
    commands.entity(ended.entity).try_insert(Filed(file(
        session,
        journal,
        &mut records,
        disk.as_deref(),
    )));
}

/// Gives the name of the game's file, if it has one.
fn file<G: Offered>(
    session: &Session<G>,
    journal: Journal,
    records: &mut Records<G>,
    disk: Option<&Disk>,
) -> Option<String> {
    let summary = session.summary()?;
    let file = disk.map(|disk| journal.finish(session.recording(), disk));
    records.add(Record { file: file.clone(), started: session.recording().started, summary });
    file
}

/// The game is in the records, under this name unless storage is off.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Filed(Option<String>);

/// Changes a part of a game's start that the rules do not read, in its file and its record too.
pub(crate) fn amend<G: Offered>(
    change: impl FnOnce(&mut G::Start) + Send + 'static,
) -> impl EntityCommand {
    |mut game: EntityWorldMut| {
        let Some(mut session) = game.get_mut::<Session<G>>() else { return };
        session.amend(change);
        let (recording, summary) = (session.recording().clone(), session.summary());
        game.get_mut::<Autosave>().into_iter().for_each(|mut it| it.is_amended = true);
        let (Some(Filed(file)), Some(summary)) = (game.get(), summary) else { return };
        let record = Record { file: file.clone(), started: recording.started, summary };
        if let (Some(name), Some(disk)) = (file, game.get_resource::<Disk>()) {
            let path = Folder::Finished.path::<G>(disk).join(name);
            disk.write(path, move |path| replace(path, recording.text(None).as_bytes()));
        }
        game.resource_mut::<Records<G>>().add(record);
    }
}
