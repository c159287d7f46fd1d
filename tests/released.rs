//! Every public item of `teahouse` and `teahouse_assets`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling or a test fails, undo the change that
//! broke it. `crates/cli/tests/released` does the same for the other crates and the features.
//!
//! The functions that are not tests are compiled and never called.

#![allow(dead_code, reason = "compiling is the check")]
#![allow(deprecated, reason = "a deprecated item still has to work")]
#![allow(clippy::all, reason = "frozen code cannot follow new lints")]

use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::{
    App, ComputedStates, Message, Plugin, Rect, Resource, State, States, SystemSet,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse::rules::{junqi, puzzle, tetris};
use teahouse::{
    GameSystems, JunqiCommand, JunqiFinished, JunqiPlugin, JunqiState, Language, LauncherPlugin,
    Options, PuzzleCommand, PuzzleFinished, PuzzlePlugin, PuzzleState, Storage, TetrisCommand,
    TetrisFinished, TetrisPlugin, TetrisState,
};
use teahouse_assets::File;

/// Compiles only if the type has these traits, and those that every released type has.
macro_rules! implements {
    ($type:ty: $($bound:path),*) => {{
        fn check<T>()
        where
            T: $($bound +)* Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe,
        {
        }
        check::<$type>();
    }};
}

fn options(it: Options) {
    implements!(Options: Resource, Default);
    let _: Option<Rect> = it.area;
    let _: Storage = it.storage;
    let _: bool = it.sound;
    let _: Option<Language> = it.language;
    let _: Option<u64> = it.seed;
    let _: fn(Options, Rect) -> Options = Options::with_area;
    let _: fn(Options, Storage) -> Options = Options::with_storage;
    let _: fn(Options, bool) -> Options = Options::with_sound;
    let _: fn(Options, Language) -> Options = Options::with_language;
    let _: fn(Options, u64) -> Options = Options::with_seed;
}

fn storage(it: Storage) {
    implements!(Storage: PartialEq, Eq);
    let _ = [Storage::User, Storage::Off];
    let _: fn(PathBuf) -> Storage = Storage::Folder;
    match it {
        Storage::User | Storage::Folder(_) | Storage::Off => {}
        _ => {}
    }
}

fn language() {
    implements!(Language: Copy, PartialEq, Eq, Hash, Serialize, DeserializeOwned);
    const _: () = assert!(Language::English as u8 == 0 && Language::Chinese as u8 == 1);
}

fn game_systems() {
    implements!(GameSystems: SystemSet, Copy, PartialEq, Eq, Hash);
    const _: () = assert!(GameSystems::Input as u8 == 0);
    const _: () = assert!(GameSystems::Simulate as u8 == 1);
    const _: () = assert!(GameSystems::Present as u8 == 2);
}

fn plugins() {
    implements!(LauncherPlugin: Plugin, Default);
    implements!(PuzzlePlugin: Plugin, Default);
    implements!(TetrisPlugin: Plugin, Default);
    implements!(JunqiPlugin: Plugin, Default);
    let _: fn(PathBuf) -> LauncherPlugin = LauncherPlugin::replaying;
    let _: fn() -> PuzzlePlugin = PuzzlePlugin::closed;
    let _: fn() -> TetrisPlugin = TetrisPlugin::closed;
    let _: fn() -> JunqiPlugin = JunqiPlugin::closed;
}

fn states() {
    implements!(PuzzleState: States, ComputedStates, Copy, PartialEq, Eq, Hash);
    implements!(TetrisState: States, ComputedStates, Copy, PartialEq, Eq, Hash);
    implements!(JunqiState: States, ComputedStates, Copy, PartialEq, Eq, Hash);
    const _: () = assert!(PuzzleState::Closed as u8 == 0 && PuzzleState::Open as u8 == 1);
    const _: () = assert!(TetrisState::Closed as u8 == 0 && TetrisState::Open as u8 == 1);
    const _: () = assert!(JunqiState::Closed as u8 == 0 && JunqiState::Open as u8 == 1);
}

fn puzzle_messages(command: PuzzleCommand, finished: PuzzleFinished) {
    implements!(PuzzleCommand: Message);
    let _: fn(puzzle::Board) -> PuzzleCommand = PuzzleCommand::Start;
    let _: fn(puzzle::Direction) -> PuzzleCommand = PuzzleCommand::Slide;
    let _: fn(PathBuf) -> PuzzleCommand = PuzzleCommand::Picture;
    match command {
        PuzzleCommand::Open | PuzzleCommand::Close => {}
        PuzzleCommand::Start(_) | PuzzleCommand::Slide(_) | PuzzleCommand::Picture(_) => {}
        _ => {}
    }

    implements!(PuzzleFinished: Message);
    let _: puzzle::Size = finished.size;
    let _: usize = finished.moves;
    let _: Duration = finished.time;
    let _: bool = finished.assisted;
}

fn tetris_messages(command: TetrisCommand, finished: TetrisFinished) {
    implements!(TetrisCommand: Message);
    let _: fn(tetris::Mode) -> TetrisCommand = TetrisCommand::Start;
    let _: fn(tetris::Button) -> TetrisCommand = TetrisCommand::Press;
    let _: fn(tetris::Button) -> TetrisCommand = TetrisCommand::Release;
    match command {
        TetrisCommand::Open | TetrisCommand::Close => {}
        TetrisCommand::Start(_) | TetrisCommand::Press(_) | TetrisCommand::Release(_) => {}
        _ => {}
    }

    implements!(TetrisFinished: Message);
    let _: tetris::Ending = finished.ending;
    let _: u64 = finished.score;
    let _: u32 = finished.lines;
    let _: Duration = finished.time;
}

fn junqi_messages(command: JunqiCommand, finished: JunqiFinished) {
    implements!(JunqiCommand: Message);
    let _: fn(junqi::Start) -> JunqiCommand = JunqiCommand::Start;
    let _: fn(junqi::Start, u8) -> JunqiCommand = JunqiCommand::StartAgainstComputer;
    let _: fn(junqi::Action) -> JunqiCommand = JunqiCommand::Play;
    match command {
        JunqiCommand::Open | JunqiCommand::Close => {}
        JunqiCommand::Start(_) | JunqiCommand::StartAgainstComputer(_, _) => {}
        JunqiCommand::Play(_) => {}
        _ => {}
    }

    implements!(JunqiFinished: Message);
    let _: junqi::Ending = finished.ending;
    let _: u32 = finished.plies;
    let _: bool = finished.assisted;
}

/// `teahouse::rules` is the rules crate itself, and not a copy of its types.
fn rules(board: teahouse_rules::puzzle::Board) -> puzzle::Board {
    board
}

fn file(it: File) {
    implements!(File: Copy);
    let _: &'static str = it.path;
    let _: &'static [u8] = it.bytes;
}

#[test]
fn the_options_keep_their_defaults_and_the_languages_their_tags() {
    let it = Options::default();
    assert_eq!((it.area, it.sound, it.language, it.seed), (None, true, None, None));
    assert_eq!(it.storage, Storage::User);

    let (languages, tags) = ([Language::English, Language::Chinese], r#"["en","zh"]"#);
    assert_eq!(serde_json::to_string(&languages).unwrap(), tags);
    assert_eq!(serde_json::from_str::<[Language; 2]>(tags).unwrap(), languages);
}

#[test]
fn a_host_opens_and_closes_each_game() {
    #[track_caller]
    fn leads_to<S: States>(app: &mut App, command: impl Message, state: S) {
        app.world_mut().write_message(command);
        // The deadline ends a hang and times nothing.
        let deadline = Instant::now() + Duration::from_secs(120);
        while *app.world().resource::<State<S>>().get() != state {
            assert!(Instant::now() < deadline, "waited in vain for {state:?}");
            app.update();
        }
    }

    let mut app = App::new();
    app.add_plugins(crate::harness::engine())
        .add_plugins((PuzzlePlugin::closed(), TetrisPlugin::closed(), JunqiPlugin::closed()))
        .insert_resource(Options::default().with_storage(Storage::Off));
    app.finish();
    app.cleanup();
    app.update();

    leads_to(&mut app, PuzzleCommand::Open, PuzzleState::Open);
    leads_to(&mut app, PuzzleCommand::Close, PuzzleState::Closed);
    leads_to(&mut app, TetrisCommand::Open, TetrisState::Open);
    leads_to(&mut app, TetrisCommand::Close, TetrisState::Closed);
    leads_to(&mut app, JunqiCommand::Open, JunqiState::Open);
    leads_to(&mut app, JunqiCommand::Close, JunqiState::Closed);
}

#[test]
fn the_lists_of_assets_keep_their_types_and_are_filled() {
    use teahouse_assets::{CHINESE, ENGLISH, ICON, JUNQI, KIT, LAUNCHER, PUZZLE, SCENES, TETRIS};

    // As statics, they can be read while compiling.
    static TEXTS: [&[&str]; 2] = [ENGLISH, CHINESE];
    static LISTS: [&[File]; 5] = [KIT, LAUNCHER, PUZZLE, TETRIS, JUNQI];
    static PNG: &[u8] = ICON;
    static JPEGS: [&[u8]; 4] = SCENES;

    assert!(TEXTS.iter().all(|sources| !sources.is_empty()));
    assert!(LISTS.iter().all(|files| !files.is_empty()));
    assert!(PNG.starts_with(b"\x89PNG"));
    assert!(JPEGS.iter().all(|scene| scene.starts_with(b"\xff\xd8")));
}
