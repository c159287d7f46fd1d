//! The unfinished games that Continue offers.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;

use super::game::Game;
use super::journal::{finished_folder, is_in_use, names_in, unfinished_folder};
use super::recording::Recording;
use crate::kit::notice::Notice;
use crate::kit::storage::{Disk, ReadStored};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.insert_resource(Saves::<G>(Vec::new()))
        .add_systems(PreStartup, find_saves::<G>.in_set(ReadStored));
}

/// Oldest first.
#[derive(Resource)]
pub(crate) struct Saves<G: Game>(Vec<Save<G>>);

struct Save<G: Game> {
    recording: Recording<G>,
    files: Vec<PathBuf>,
}

impl<G: Game> Saves<G> {
    pub(crate) fn latest(&self) -> Option<&Recording<G>> {
        self.0.last().map(|save| &save.recording)
    }

    pub(crate) fn in_slot(&self, slot: &str) -> Option<&Recording<G>> {
        self.position(slot).map(|index| &self.0[index].recording)
    }

    pub(super) fn files_in_slot(&self, slot: &str) -> Vec<PathBuf> {
        self.position(slot).map(|index| self.0[index].files.clone()).unwrap_or_default()
    }

    pub(super) fn forget(&mut self, slot: &str) {
        if let Some(index) = self.position(slot) {
            self.0.remove(index);
        }
    }

    pub(super) fn keep(&mut self, recording: Recording<G>, files: Vec<PathBuf>) {
        self.forget(G::slot(&recording.start));
        self.0.push(Save { recording, files });
    }

    /// Two running programs can each leave a game in one slot. The older waits behind the newer.
    fn position(&self, slot: &str) -> Option<usize> {
        self.0.iter().rposition(|save| G::slot(&save.recording.start) == slot)
    }
}

fn find_saves<G: Game>(
    disk: If<Res<Disk>>,
    mut saves: ResMut<Saves<G>>,
    mut notices: MessageWriter<Notice>,
) {
    let folder = unfinished_folder::<G>(&disk);
    for name in names_in(&folder) {
        let path = folder.join(&name);
        if is_in_use(&path) {
            continue;
        }
        match Recording::<G>::load(&path) {
            Ok((recording, game)) if game.result().is_none() => {
                saves.0.push(Save { recording, files: vec![path] });
            }
            // The program stopped between the last action and filing the game.
            Ok(_) => {
                let finished = finished_folder::<G>(&disk);
                disk.write(path, move |path| {
                    fs::create_dir_all(&finished)?;
                    fs::rename(path, finished.join(name))
                });
            }
            Err(fault) => {
                notices.write(Notice::Problem(fault.explain(&path)));
            }
        }
    }
}
