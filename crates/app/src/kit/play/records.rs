//! The finished games in brief. The files are the truth; an index saves replaying them all at
//! each start, and is rebuilt wherever it disagrees with the folder.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::journal::{Folder, name_of};
use super::recording::{Recording, line};
use super::traits::{Offered, Record};
use crate::kit::job::{Job, Jobs, Worker};
use crate::kit::notice::Notice;
use crate::kit::schedule::GameSystems;
use crate::kit::storage::Disk;
use crate::kit::text::{Phrase, phrase};
use crate::platform::files::{move_into, read_at_most, replace};

const INDEX_VERSION: u64 = 1;

pub(super) fn plugin<G: Offered>(app: &mut App) {
    let records = Records::<G> {
        list: default(),
        statistics: default(),
        edits: Vec::new(),
        deleted: Vec::new(),
        job: None,
        loaded: false,
    };
    let is_busy = |records: Res<Records<G>>| records.job.is_some() || !records.edits.is_empty();
    app.insert_resource(records)
        .add_systems(Startup, start_loading::<G>)
        .add_systems(Update, poll_records::<G>.run_if(is_busy).in_set(GameSystems::Present));
}

#[derive(Resource)]
pub(crate) struct Records<G: Offered> {
    /// Oldest first.
    pub list: Arc<Vec<Record<G::Summary>>>,
    pub statistics: G::Statistics,
    pub loaded: bool,
    /// Each record that is to be put in or, with `false`, taken out.
    edits: Vec<(Record<G::Summary>, bool)>,
    /// For undoing, the latest last.
    deleted: Vec<Record<G::Summary>>,
    job: Option<Job<Loaded<G>>>,
}

struct Loaded<G: Offered> {
    list: Vec<Record<G::Summary>>,
    statistics: G::Statistics,
    problems: Vec<Phrase>,
}

#[derive(Serialize, Deserialize)]
struct Index<L> {
    version: u64,
    records: L,
}

impl<G: Offered> Records<G> {
    /// Replaces any record of the same game.
    pub(super) fn add(&mut self, record: Record<G::Summary>) {
        self.edits.push((record, true));
    }

    pub(crate) fn delete(&mut self, record: Record<G::Summary>, disk: Option<&Disk>) {
        // A second press may come before the list has changed.
        if !self.deleted.iter().any(|it| it.is_of_same_game(&record)) {
            Self::move_file(&record, [Folder::Finished, Folder::Deleted], disk);
            self.deleted.push(record.clone());
            self.edits.push((record, false));
        }
    }

    pub(crate) fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(crate) fn undelete(&mut self, disk: Option<&Disk>) {
        if let Some(record) = self.deleted.pop() {
            Self::move_file(&record, [Folder::Deleted, Folder::Finished], disk);
            self.add(record);
        }
    }

    fn move_file(record: &Record<G::Summary>, folders: [Folder; 2], disk: Option<&Disk>) {
        if let (Some(name), Some(disk)) = (&record.file, disk) {
            let [from, to] = folders.map(|folder| folder.path::<G>(disk));
            disk.write(from.join(name), move |path| move_into(&to, path));
        }
    }
}

impl<S> Record<S> {
    fn is_of_same_game(&self, other: &Self) -> bool {
        self.started == other.started && self.file == other.file
    }
}

fn start_loading<G: Offered>(mut records: ResMut<Records<G>>, disk: Option<Res<Disk>>, jobs: Jobs) {
    let disk = disk.as_deref().cloned();
    records.job = Some(jobs.spawn(move |worker| {
        let (list, problems) = disk.map(|disk| load::<G>(&disk, worker)).unwrap_or_default();
        Loaded { statistics: G::statistics(&list), list, problems }
    }));
}

fn load<G: Offered>(disk: &Disk, worker: &Worker) -> (Vec<Record<G::Summary>>, Vec<Phrase>) {
    disk.flush();
    let index_path = disk.path("games").join(G::ID).join("index.json");
    let index: Option<Index<Vec<Record<G::Summary>>>> = read_at_most(&index_path, u32::MAX.into())
        .ok()
        .and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let known = index.filter(|index| index.version == INDEX_VERSION).map(|index| index.records);
    let mut known: HashMap<_, _> =
        known.into_iter().flatten().map(|record| (record.file.clone(), record)).collect();

    let (mut list, mut problems, mut stale) = (Vec::new(), Vec::new(), false);
    for path in Folder::Finished.list::<G>(disk).take_while(|_| !worker.cancelled()) {
        let file = Some(name_of(&path));
        if let Some(record) = known.remove(&file) {
            list.push(record);
            continue;
        }
        match Recording::<G>::load(&path).map(|(recording, game)| (recording, game.summary())) {
            Ok((Recording { started, .. }, Some(summary))) => {
                list.push(Record { file, started, summary });
                stale = true;
            }
            Ok(_) => problems.push(phrase!("kit-cut-short", file = path.as_path())),
            Err(fault) => problems.push(fault.explain(&path)),
        }
    }
    list.sort_by_key(|record| record.started);
    if (stale || !known.is_empty()) && !worker.cancelled() {
        // Without the index the next start is slower, and that is all.
        let index = Index { version: INDEX_VERSION, records: &list };
        let _ = replace(&index_path, line(&index).as_bytes());
    }
    (list, problems)
}

/// Takes the records from their job, and starts another when there are edits.
fn poll_records<G: Offered>(
    mut records: ResMut<Records<G>>,
    jobs: Jobs,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(loaded) = Job::finish(&mut records.bypass_change_detection().job) {
        (records.list, records.statistics, records.loaded) =
            (loaded.list.into(), loaded.statistics, true);
        notices.write_batch(loaded.problems.into_iter().map(Notice::Problem));
    }
    if records.job.is_none() && !records.edits.is_empty() {
        let (old, edits) = (records.list.clone(), std::mem::take(&mut records.edits));
        records.job = Some(jobs.spawn(move |_| {
            let mut list = Vec::clone(&old);
            for (record, is_added) in edits {
                list.retain(|it| !it.is_of_same_game(&record));
                if is_added {
                    list.insert(list.partition_point(|it| it.started <= record.started), record);
                }
            }
            Loaded { statistics: G::statistics(&list), list, problems: Vec::new() }
        }));
    }
}
