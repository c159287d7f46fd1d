//! The saves of spawned games. Each is under the host's name for it, apart from the player's own.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::journal::Journal;
use super::recording::{Recording, is_game_file};
use super::session::{Session, exists};
use super::status::{GameClock, Live};
use super::traits::Recorded;
use crate::kit::notice::Notice;
use crate::kit::options::folder_name;
use crate::kit::schedule::{ReadStored, SaveSystems, Saving};
use crate::kit::storage::Disk;
use crate::platform::files::{is_in_use, list};

const FOLDER: &str = "named";

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.insert_resource(NamedSaves::<G>(default()))
        .add_systems(PreStartup, find_saves::<G>.in_set(ReadStored))
        .add_systems(Saving, save_changes::<G>.run_if(exists::<G>).in_set(SaveSystems::Write))
        .add_observer(save_on_despawn::<G>);
}

/// Saves a spawned game as it is played, in the [storage](crate::Options::storage). A game that is
/// spawned with the name of an unfinished one goes on from there, whatever its own start.
///
/// Give each game that exists at one time its own name, of at most 80 bytes.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[component(immutable)]
pub struct SavedAs(String);

impl SavedAs {
    /// Saves under this name.
    pub fn new(name: &str) -> Self {
        Self(folder_name(name))
    }
}

#[derive(Resource)]
pub(super) struct NamedSaves<G: Recorded>(HashMap<String, NamedSave<G>>);

struct NamedSave<G: Recorded> {
    /// As far as it has been saved.
    recording: Recording<G>,
    journal: Journal,
}

impl<G: Recorded> NamedSaves<G> {
    /// The unfinished game of this name, if it is wanted. Otherwise it is deleted.
    pub(super) fn open(world: &mut World, name: &SavedAs, wanted: bool) -> Option<Recording<G>> {
        let disk = world.get_resource::<Disk>().cloned();
        let mut saves = world.resource_mut::<Self>();
        if !wanted {
            saves.delete(name, disk.as_ref());
        }
        saves.0.get(&name.0).map(|save| save.recording.clone())
    }

    fn delete(&mut self, name: &SavedAs, disk: Option<&Disk>) {
        if let Some((save, disk)) = self.0.remove(&name.0).zip(disk) {
            save.journal.delete(disk);
        }
    }

    fn save(&mut self, name: &SavedAs, session: &Session<G>, disk: Option<&Disk>) {
        let recording = session.recording();
        if session.is_over() {
            return self.delete(name, disk);
        }
        if recording.log.is_empty() {
            return;
        }
        let save = self.0.entry(name.0.clone()).or_insert_with(|| NamedSave {
            recording: Recording { log: Vec::new(), ..recording.clone() },
            journal: Journal::default().in_folder(&[FOLDER, &name.0]),
        });
        let saved = save.recording.log.len();
        if recording.started == save.recording.started && saved < recording.log.len() {
            save.recording.log.extend_from_slice(&recording.log[saved..]);
            disk.into_iter().for_each(|disk| save.journal.append(recording, saved, disk));
        }
    }
}

fn find_saves<G: Recorded>(
    disk: If<Res<Disk>>,
    mut saves: ResMut<NamedSaves<G>>,
    mut notices: MessageWriter<Notice>,
) {
    for folder in list(&disk.path("games").join(G::ID).join(FOLDER)) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = list(&folder);
        files.retain(|path| is_game_file(path) && !is_in_use(path));
        let Some(latest) = files.last() else { continue };
        match Recording::<G>::load(latest) {
            Ok((recording, _)) => {
                let journal = Journal::new(files).in_folder(&[FOLDER, &name]);
                saves.0.insert(name, NamedSave { recording, journal });
            }
            Err(fault) => _ = notices.write(Notice::Problem(fault.explain(latest))),
        }
    }
}

fn save_changes<G: Recorded>(
    games: Query<(&SavedAs, &Session<G>), Changed<Session<G>>>,
    mut saves: ResMut<NamedSaves<G>>,
    disk: Option<Res<Disk>>,
) {
    games.iter().for_each(|(name, session)| saves.save(name, session, disk.as_deref()));
}

fn save_on_despawn<G: Recorded>(
    despawn: On<Despawn, Session<G>>,
    mut games: Query<(&SavedAs, &mut Session<G>, &GameClock, Has<Live>)>,
    mut saves: ResMut<NamedSaves<G>>,
    disk: Option<Res<Disk>>,
) {
    let Ok((name, mut session, clock, live)) = games.get_mut(despawn.entity) else { return };
    if live && !session.recording().log.is_empty() {
        session.mark(clock);
    }
    saves.save(name, &session, disk.as_deref());
}
