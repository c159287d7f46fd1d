//! Three ways to play: an app with no window, the real program on a virtual screen, and a browser.

#[cfg(target_os = "linux")]
pub mod browser;
mod controls;
mod faults;
mod hands;
mod headless;
mod host;
mod photo;
pub mod relay;
mod sight;
#[cfg(target_os = "linux")]
pub mod x11;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use bevy::math::Vec2;
pub use headless::{Headless, closed_games, engine, program};
pub use host::PickedAt;
use teahouse::rules::junqi::Point;

/// How long a test waits for something that is sure to happen. It ends a hang and times nothing.
static PATIENCE: LazyLock<Duration> =
    LazyLock::new(|| Duration::from_secs(rounds("TEAHOUSE_PATIENCE_SECONDS", 120) as u64));

#[track_caller]
pub fn wait_for(what: &str, mut happened: impl FnMut() -> Result<(), String>) {
    let started = Instant::now();
    while let Err(instead) = happened() {
        assert!(started.elapsed() < *PATIENCE, "waited in vain for {what}: {instead}");
        std::thread::sleep(Duration::from_millis(3));
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if fs::copy(entry.path(), to.join(entry.file_name())).is_err() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        }
    }
}

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures")
}

/// How many rounds a random test plays: what the variable says, or a quick number.
pub fn rounds(variable: &str, quick: usize) -> usize {
    std::env::var(variable).map_or(quick, |rounds| rounds.parse().unwrap())
}

/// The game files in one of a data folder's `games/GAME/STATE` folders.
pub fn games_in(data: &Path, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(data.join("games").join(folder)).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|it| it == "jsonl"));
    files.sort();
    files
}

/// The actions in a game's file, as JSON without their times.
pub fn actions_in(file: &Path) -> Vec<String> {
    actions_of(&fs::read_to_string(file).unwrap_or_default())
}

pub fn actions_of(text: &str) -> Vec<String> {
    let entries = text.lines().skip(1).filter_map(|line| serde_json::from_str(line).ok());
    entries
        .filter_map(|(_, action): (u64, Option<serde_json::Value>)| Some(action?.to_string()))
        .collect()
}

/// The time of the last line in a game's file.
pub fn length_of(file: &Path) -> Duration {
    let text = fs::read_to_string(file).unwrap();
    let (ms, _): (u64, serde_json::Value) =
        serde_json::from_str(text.lines().last().unwrap()).unwrap();
    Duration::from_millis(ms)
}

/// Where a Junqi point is, in board units from the middle.
pub fn junqi_point(point: Point) -> Vec2 {
    junqi_point_with(Vec2::new(120.0, 54.0), point)
}

/// The same where the points are this far apart, as on a phone.
pub fn junqi_point_with(pitch: Vec2, point: Point) -> Vec2 {
    let (file, rank) = (f32::from(point.file()) - 2.0, f32::from(point.rank()) - 5.5);
    Vec2::new(6.0 + file * pitch.x, 3.0 + rank * pitch.y + rank.signum() * 12.0)
}
