//! The unfinished games: those that Continue offers, and earlier ones whose place they took.

use std::path::PathBuf;

use bevy::prelude::*;

use super::journal::{Folder, Journal, new_name};
use super::recording::{Recording, line};
use super::traits::Recorded;
use crate::kit::notice::Notice;
use crate::kit::schedule::ReadStored;
use crate::kit::storage::Disk;
use crate::kit::text::Phrase;
use crate::platform::files::{is_in_use, list, move_into, remove, remove_leftovers, replace};

const MOST_EARLIER: usize = 10;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.insert_resource(Saves::<G>(Vec::new()))
        .add_systems(PreStartup, find_saves::<G>.in_set(ReadStored));
}

/// Oldest first. The game that is open is not among them.
#[derive(Resource)]
pub(crate) struct Saves<G: Recorded>(Vec<Save<G>>);

pub(super) struct Save<G: Recorded> {
    pub recording: Recording<G>,
    pub files: Vec<PathBuf>,
    /// A few words on where it stands.
    pub about: Phrase,
    /// A newer game has taken its place.
    pub is_earlier: bool,
}

impl<G: Recorded> Save<G> {
    fn slot(&self) -> &'static str {
        G::slot(&self.recording.start)
    }

    /// Whether `other` is the same game, as far or further on.
    fn is_part_of(&self, other: &Self) -> bool {
        let lines = |save: &Self| -> Vec<_> {
            save.recording.log.iter().filter(|entry| entry.1.is_some()).map(line).collect()
        };
        (self.recording.started, self.slot()) == (other.recording.started, other.slot())
            && lines(other).starts_with(&lines(self))
    }

    fn delete(self, disk: Option<&Disk>) {
        if let Some((disk, path)) = disk.zip(self.files.first().cloned()) {
            disk.write(path, move |_| remove(&self.files));
        }
    }
}

impl<G: Recorded> Saves<G> {
    /// The index of the latest game that Continue offers, in this slot or in any.
    pub(crate) fn latest(&self, slot: Option<&str>) -> Option<usize> {
        self.0.iter().rposition(|it| !it.is_earlier && slot.is_none_or(|slot| slot == it.slot()))
    }

    pub(crate) fn start(&self, index: usize) -> Option<&G::Start> {
        Some(&self.0.get(index)?.recording.start)
    }

    /// The games that are worth going back to, with their indices, the latest first.
    pub(super) fn with_progress(&self) -> impl Iterator<Item = (usize, &Save<G>)> {
        self.0.iter().enumerate().rev().filter(|(_, save)| save.recording.has_progress())
    }

    pub(super) fn take(&mut self, index: usize) -> Option<Save<G>> {
        (index < self.0.len()).then(|| self.0.remove(index))
    }

    pub(super) fn keep(&mut self, save: Save<G>) {
        self.0.push(save);
    }

    /// Frees a slot for a new game. The one that was in it becomes an earlier game, unless it had
    /// hardly begun.
    pub(super) fn free_slot(&mut self, slot: &str, disk: Option<&Disk>) {
        let Some(mut save) = self.latest(Some(slot)).and_then(|index| self.take(index)) else {
            return;
        };
        if !save.recording.has_progress() {
            return save.delete(disk);
        }
        if let Some(disk) = disk {
            let path = Folder::Earlier.path::<G>(disk).join(new_name());
            let old_files = std::mem::replace(&mut save.files, vec![path.clone()]);
            let recording = save.recording.clone();
            disk.write(path, move |path| {
                replace(path, recording.text(None).as_bytes()).and_then(|()| remove(&old_files))
            });
        }
        self.keep(Save { is_earlier: true, ..save });

        // The oldest of the fullest slot goes, so that many Sprints do not push out one Marathon.
        let earlier = || self.0.iter().enumerate().filter(|(_, save)| save.is_earlier);
        let in_slot = |slot| earlier().filter(|(_, save)| save.slot() == slot).count();
        if earlier().count() > MOST_EARLIER
            && let Some((index, _)) = earlier().rev().max_by_key(|(_, save)| in_slot(save.slot()))
        {
            self.0.remove(index).delete(disk);
        }
    }
}

fn find_saves<G: Recorded>(
    disk: If<Res<Disk>>,
    mut saves: ResMut<Saves<G>>,
    mut notices: MessageWriter<Notice>,
) {
    for folder in [Folder::Earlier, Folder::Unfinished] {
        let is_earlier = matches!(folder, Folder::Earlier);
        for path in folder.list::<G>(&disk).filter(|path| !is_in_use(path)) {
            match Recording::<G>::load(&path) {
                Ok((mut recording, mut game)) if game.when_left().is_some() => {
                    recording.end_if_left(&mut game, recording.length());
                    Journal::new(vec![path]).finish(&recording, &disk);
                }
                Ok((recording, game)) if !game.is_over() => {
                    let about = game.describe(&recording.start);
                    let save = Save { recording, files: vec![path], about, is_earlier };
                    // A kill between writing a game's new file and removing its old one leaves both.
                    saves
                        .0
                        .extract_if(.., |it| it.is_part_of(&save))
                        .for_each(|it| it.delete(Some(&disk)));
                    match saves.0.iter().any(|it| save.is_part_of(it)) {
                        true => save.delete(Some(&disk)),
                        false => saves.keep(save),
                    }
                }
                // The program stopped between the last action and filing the game.
                Ok(_) => {
                    let finished = Folder::Finished.path::<G>(&disk);
                    disk.write(path, move |path| move_into(&finished, path));
                }
                Err(fault) => {
                    notices.write(Notice::Problem(fault.explain(&path)));
                }
            }
        }
    }
    disk.write(disk.path("games").join(G::ID), |folder| {
        remove_leftovers(folder, "index.json");
        // Deleting can be undone only until the program ends.
        let _ = remove(&list(&folder.join("deleted")));
        ["unfinished", "earlier", "finished"]
            .iter()
            .for_each(|it| remove_leftovers(&folder.join(it), ""));
        Ok(())
    });
}
