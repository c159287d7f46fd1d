//! The finished games in brief. The files are the truth; an index saves replaying them all at
//! each start, and is rebuilt wherever it disagrees with the folder.

use std::collections::HashMap;
use std::fs;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::journal::{Folder, names_in};
use super::recording::{Recording, line};
use crate::kit::GameSystems;
use crate::kit::job::{Job, Jobs, Worker};
use crate::kit::notice::Notice;
use crate::kit::storage::{Disk, replace};
use crate::kit::text::{Phrase, phrase};

const INDEX_VERSION: u64 = 1;

pub(super) fn plugin<G: Game>(app: &mut App) {
    let records = Records::<G> {
        list: default(),
        digest: default(),
        added: Vec::new(),
        job: None,
        loaded: false,
    };
    app.insert_resource(records)
        .add_systems(Startup, start_loading::<G>)
        .add_systems(Update, keep_up::<G>.in_set(GameSystems::Present));
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Record<S> {
    /// The name among the finished games; `None` when storage is off.
    pub file: Option<String>,
    /// In Unix milliseconds.
    pub started: i64,
    pub summary: S,
}

#[derive(Resource)]
pub(crate) struct Records<G: Game> {
    /// Oldest first.
    pub list: Arc<Vec<Record<G::Summary>>>,
    pub digest: G::Digest,
    pub loaded: bool,
    added: Vec<Record<G::Summary>>,
    job: Option<Job<Tally<G>>>,
}

struct Tally<G: Game> {
    list: Vec<Record<G::Summary>>,
    digest: G::Digest,
    problems: Vec<Phrase>,
}

#[derive(Serialize, Deserialize)]
struct Index<L> {
    version: u64,
    records: L,
}

impl<G: Game> Records<G> {
    pub(super) fn add(&mut self, record: Record<G::Summary>) {
        self.added.push(record);
    }
}

fn start_loading<G: Game>(mut records: ResMut<Records<G>>, disk: Option<Res<Disk>>, jobs: Jobs) {
    let disk = disk.as_deref().cloned();
    records.job = Some(jobs.spawn(move |worker| {
        let (list, problems) = disk.map(|disk| load::<G>(&disk, worker)).unwrap_or_default();
        Tally { digest: G::digest(&list), list, problems }
    }));
}

fn load<G: Game>(disk: &Disk, worker: &Worker) -> (Vec<Record<G::Summary>>, Vec<Phrase>) {
    disk.flush();
    let index_path = disk.path("games").join(G::CARD.id).join("index.json");
    let index: Option<Index<Vec<Record<G::Summary>>>> =
        fs::read(&index_path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let known = index.filter(|index| index.version == INDEX_VERSION).map(|index| index.records);
    let mut known: HashMap<_, _> =
        known.into_iter().flatten().map(|record| (record.file.clone(), record)).collect();

    let folder = Folder::Finished.path::<G>(disk);
    let (mut list, mut problems, mut stale) = (Vec::new(), Vec::new(), false);
    for name in names_in(&folder).into_iter().take_while(|_| !worker.cancelled()) {
        let (path, file) = (folder.join(&name), Some(name));
        if let Some(record) = known.remove(&file) {
            list.push(record);
            continue;
        }
        match Recording::<G>::load(&path).map(|(recording, game)| (recording, game.result())) {
            Ok((Recording { started, .. }, Some((summary, _)))) => {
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

fn keep_up<G: Game>(
    mut records: ResMut<Records<G>>,
    jobs: Jobs,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(tally) = Job::finish(&mut records.bypass_change_detection().job) {
        (records.list, records.digest, records.loaded) = (tally.list.into(), tally.digest, true);
        notices.write_batch(tally.problems.into_iter().map(Notice::Problem));
    }
    if records.job.is_none() && !records.added.is_empty() {
        let (old, mut added) = (records.list.clone(), std::mem::take(&mut records.added));
        records.job = Some(jobs.spawn(move |_| {
            // A game that ends while the folder is being read may be in both lists.
            added.retain(|new| new.file.is_none() || old.iter().all(|it| it.file != new.file));
            let list: Vec<_> = old.iter().cloned().chain(added).collect();
            Tally { digest: G::digest(&list), list, problems: Vec::new() }
        }));
    }
}
