use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use teahouse_rules::puzzle::{Board, Size, Solver};
use tempfile::tempdir;

use crate::{prove, size};

/// A size whose tables are cached, and quick to build.
fn small() -> Size {
    size(4, 3)
}

/// Prepares a new solver, checks its answers, and tells whether it had to build a pattern.
fn builds(cache: &Path) -> bool {
    let (solver, reports) = (Solver::new(Some(cache.into())), Mutex::new(Vec::new()));
    assert!(solver.prepare(small(), &|| false, &|done| reports.lock().unwrap().push(done)));
    let lengths = (0..20).map(|seed| prove(&solver, &Board::shuffled(small(), seed)));
    assert_eq!(lengths.sum::<usize>(), 718);
    let reports = reports.into_inner().unwrap();
    assert!(reports.is_sorted() && reports.iter().all(|done| (0.0..=1.0).contains(done)));
    !reports.is_empty()
}

pub fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

#[test]
fn tables_are_built_once_and_then_loaded() {
    let folder = tempdir().unwrap();
    let cache = folder.path().join("新 folder/tables");
    assert!(builds(&cache));
    assert!(!builds(&cache));
}

#[test]
fn a_damaged_file_is_built_again() {
    let cache = tempdir().unwrap();
    builds(cache.path());
    let whole = files(cache.path());
    for (index, (path, bytes)) in whole.iter().enumerate() {
        let flipped = |at: usize| [&bytes[..at], &[!bytes[at]], &bytes[at + 1..]].concat();
        let half = bytes.len() / 2;
        for damaged in [
            Vec::new(),
            bytes[..half].to_vec(),
            [&bytes[..half], &vec![0; bytes.len() - half]].concat(),
            [bytes, &b"more"[..]].concat(),
            flipped(0),
            flipped(15),
            flipped(half),
            whole[(index + 1) % whole.len()].1.clone(),
        ] {
            fs::write(path, damaged).unwrap();
            builds(cache.path());
            assert!(files(cache.path()) == whole, "{}", path.display());
        }
    }
}

#[test]
fn a_folder_that_cannot_be_written_only_costs_the_cache() {
    let folder = tempdir().unwrap();
    let in_the_way = folder.path().join("file");
    fs::write(&in_the_way, "").unwrap();
    assert!(builds(&in_the_way.join("tables")));
    assert!(builds(&in_the_way.join("tables")));
}

#[test]
fn solvers_may_fill_one_folder_at_once() {
    let cache = tempdir().unwrap();
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| builds(cache.path())))));
    assert!(!builds(cache.path()));
    assert_eq!(files(cache.path()).len(), 3);
}

#[test]
fn a_cancelled_build_can_be_started_again() {
    let (solver, done) = (Solver::new(None), Mutex::new(0.0));
    let stop = || *done.lock().unwrap() > 0.3;
    assert!(!solver.prepare(small(), &stop, &|fraction| *done.lock().unwrap() = fraction));
    assert!(!solver.is_ready(small()));
    assert!(solver.prepare(small(), &|| false, &|_| {}));
    assert!(solver.is_ready(small()) && solver.is_ready(size(3, 4)));
}

#[test]
fn other_sizes_need_no_preparing() {
    let cache = tempdir().unwrap();
    let solver = Solver::new(Some(cache.path().into()));
    for size in [size(2, 2), size(3, 3), size(5, 2), size(5, 5), size(20, 20)] {
        assert!(solver.is_ready(size) && solver.prepare(size, &|| true, &|_| {}));
    }
    assert!(files(cache.path()).is_empty());
}
