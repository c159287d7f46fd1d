//! What is stored opens again, and what cannot be read is named and kept.

use std::fs;

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Escape};
use teahouse::{PuzzleCommand, PuzzleFinished};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, copy_folder, fixtures, games_in};

pub const HEADER: &str = r#"{"version":1,"game":"puzzle","started":0,"start":{"board":"1 2 3/4 5 6/0 7 8","origin":"random"}}"#;

pub fn data_with(files: &[(&str, &str)]) -> TempDir {
    let data = TempDir::new().unwrap();
    for (name, text) in files {
        let path = data.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    data
}

#[test]
fn a_data_folder_of_version_1_opens_whole() {
    let data = TempDir::new().unwrap();
    copy_folder(&fixtures().join("version-1"), data.path());
    let mut app = Headless::launcher(Some(data.path()));
    for headline in ["0:01.50", "Best, Marathon", "1 game"] {
        app.see(headline);
    }
    assert_eq!(app.places("Continue").len(), 3);
    app.click("Settings");
    app.see("35%");
    app.tap(Escape);
    app.click_all(&["Records", "All games"]);
    for (tab, rows) in [
        ("Sliding Puzzle", &["3 × 3", "2 · 0 DNF", "1.50"][..]),
        ("Tetris", &["Marathon · 0 lines", "Versus · Computer, level 2", "Versus · Bo"]),
        ("Junqi", &["Computer · Club · 2 moves", "Bo · 1 move"]),
    ] {
        app.click(tab);
        rows.iter().for_each(|row| app.see(row));
    }
    assert!(!app.shows("Could not") && !app.shows("cannot be used"), "{:?}", app.texts());
}

#[test]
fn every_action_is_on_disk_without_a_clean_exit_and_continue_goes_on_from_it() {
    let data = TempDir::new().unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.send(PuzzleCommand::Start("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    app.tap(ArrowLeft);
    let saved = || games_in(data.path(), "puzzle/unfinished").first().map(|file| actions_in(file));
    app.until("the move on disk", |_| saved() == Some(vec![r#""L""#.into()]));
    let crashed = TempDir::new().unwrap();
    copy_folder(data.path(), crashed.path());

    let mut app = Headless::launcher(Some(crashed.path()));
    app.click("Continue");
    app.tap(ArrowLeft);
    assert_eq!(app.result::<PuzzleFinished>().moves, 2);
    drop(app);
    let count = |folder| games_in(crashed.path(), folder).len();
    assert_eq!((count("puzzle/unfinished"), count("puzzle/finished")), (0, 1));
}

#[test]
fn a_game_cut_at_any_byte_opens_with_all_its_whole_lines_or_is_named() {
    let whole = format!("{HEADER}\n[10,\"D\"]\n[20,\"L2\"]\n");
    for cut in (0..=whole.len()).filter(|cut| cut % 29 == 0 || *cut >= HEADER.len() && cut % 4 == 0)
    {
        let data = data_with(&[("games/puzzle/unfinished/a.jsonl", &whole[..cut])]);
        let mut app = Headless::launcher(Some(data.path()));
        if cut < HEADER.len() {
            app.see("Could not open");
            continue;
        }
        app.click("Continue");
        assert_eq!(app.figure("MOVES"), ["0", "1", "3"][whole[..cut].matches(']').count()]);
    }
}

#[test]
fn a_newer_or_damaged_game_is_named_and_never_overwritten() {
    for (text, cause) in [
        (HEADER.replace("\"version\":1", "\"version\":2"), "newer version"),
        (format!("{HEADER}\n[10,\"D\"]\n[5,\"L\"]\n"), "line 3 is damaged"),
        (format!("{HEADER}\n[10,\"U\"]\n"), "line 2 is damaged"),
        (format!("{HEADER}\n[18446744073709551615,\"L\"]\n"), "line 2 is damaged"),
        (HEADER.replace("7 8", "8 7"), "line 1 is damaged"),
    ] {
        let data = data_with(&[("games/puzzle/unfinished/a.jsonl", &text)]);
        let mut app = Headless::launcher(Some(data.path()));
        app.see(cause);
        app.send(PuzzleCommand::Open);
        [ArrowUp, ArrowDown].into_iter().for_each(|key| app.tap(key));
        drop(app);
        assert_eq!(
            fs::read_to_string(data.path().join("games/puzzle/unfinished/a.jsonl")).unwrap(),
            text
        );
    }
}

#[test]
fn starting_a_game_and_leaving_it_untouched_keeps_the_saved_one() {
    let data =
        data_with(&[("games/puzzle/unfinished/a.jsonl", &format!("{HEADER}\n[10,\"L\"]\n"))]);
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Sliding Puzzle · New game");
    for label in ["Start", "Back", "Continue"] {
        app.click(label);
    }
    assert_eq!(app.figure("MOVES"), "1");
}

#[test]
fn two_running_copies_keep_their_games_apart() {
    let data =
        data_with(&[("games/puzzle/unfinished/a.jsonl", &format!("{HEADER}\n[10,\"D\"]\n"))]);
    let mut copies = [(); 2].map(|()| Headless::launcher(Some(data.path())));
    for (copy, key) in copies.iter_mut().zip([ArrowDown, ArrowLeft]) {
        copy.click("Continue");
        copy.tap(key);
    }
    copies[0].until("both files", |_| games_in(data.path(), "puzzle/unfinished").len() == 2);
    drop(copies);
    let mut games: Vec<_> = games_in(data.path(), "puzzle/unfinished")
        .iter()
        .map(|it| actions_in(it).concat())
        .collect();
    games.sort();
    assert_eq!(games, [r#""D""D""#, r#""D""L""#]);
}

#[test]
fn a_hand_edited_settings_file_keeps_its_good_values_and_its_unknown_keys() {
    let text = "\u{feff}[General]\r\nVolume = 25 # quiet\r\nReduced_Motion = 'maybe'\r\ntea = 'oolong'\r\n[PUZZLE]\r\nShuffle = HARD\r\nsize = '3 X 5'\r\n";
    let data = data_with(&[("settings.toml", text)]);
    let mut app = Headless::launcher(Some(data.path()));
    app.see("general.reduced_motion");
    app.click("Sliding Puzzle · Play");
    app.see("Exactly 28 moves");
    app.click("Easy");
    drop(app);
    let saved = fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert!(
        ["Volume = 25 # quiet", "oolong", "maybe", "Shuffle = \"easy\"", "version = 1"]
            .iter()
            .all(|it| saved.contains(it)),
        "{saved}"
    );
}

#[test]
fn settings_that_are_newer_or_not_toml_are_named_and_never_overwritten() {
    for (text, cause) in
        [("version = 2", "newer version"), ("[general]\nvolume = = 3", "line 2 is damaged")]
    {
        let data = data_with(&[("settings.toml", text)]);
        let mut app = Headless::launcher(Some(data.path()));
        app.see(cause);
        app.click("中文");
        drop(app);
        assert_eq!(fs::read_to_string(data.path().join("settings.toml")).unwrap(), text);
    }
}

#[test]
fn a_damaged_line_of_the_settings_costs_no_other_value() {
    let text = "[general]\nlanguage = 'en\nvolume = '35'\n";
    let data = data_with(&[("settings.toml", text)]);
    let mut app = Headless::launcher(Some(data.path()));
    app.see("line 2 is damaged");
    app.pass(60_000);
    app.click("Settings");
    app.see("35%");
}

#[test]
fn a_game_is_saved_whole_once_the_folder_can_be_written_again() {
    let data = data_with(&[("games", "a file where the folder should be")]);
    let mut app = Headless::launcher(Some(data.path()));
    app.send(PuzzleCommand::Start("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    app.tap(ArrowDown);
    app.see("Could not save");
    fs::remove_file(data.path().join("games")).unwrap();
    app.tap(ArrowDown);
    let saved = || games_in(data.path(), "puzzle/unfinished").first().map(|file| actions_in(file));
    app.until("both moves on disk", |_| saved().is_some_and(|actions| actions.len() == 2));
}

#[test]
fn a_folder_that_cannot_be_written_is_named_and_the_game_goes_on() {
    let data = data_with(&[("games", "a file where the folder should be")]);
    let mut app = Headless::launcher(Some(data.path()));
    app.send(PuzzleCommand::Start("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    app.tap(ArrowLeft);
    app.see("Could not save");
    app.tap(ArrowLeft);
    assert_eq!(app.result::<PuzzleFinished>().moves, 2);
}

#[test]
fn records_come_from_the_games_whatever_the_index_says() {
    let game = |ms: u64| format!("{HEADER}\n[0,\"L\"]\n[{ms},\"L\"]\n");
    let games: Vec<_> =
        (1..=5).map(|it| (format!("games/puzzle/finished/{it}.jsonl"), game(it * 1000))).collect();
    let data =
        data_with(&games.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>());
    let (index, first) =
        (data.path().join("games/puzzle/index.json"), data.path().join(&games[0].0));
    let changes: [(&dyn Fn(), _); 3] = [
        (&|| {}, "0:01.00"),
        (&|| fs::write(&index, "{\"version\":1,\"rec").unwrap(), "0:01.00"),
        (&|| fs::remove_file(&first).unwrap(), "0:02.00"),
    ];
    for (change, best) in changes {
        change();
        Headless::launcher(Some(data.path())).see(best);
    }
}

#[test]
fn an_exported_game_replays_on_another_machine_and_a_cut_one_says_so() {
    let mut app = Headless::launcher(None);
    app.drop_file(&fixtures().join("exported-1.jsonl"));
    app.see("0:00 / 0:01");
    app.until("its picture", |it| {
        let world = it.app.world_mut();
        world.query::<&bevy::prelude::Sprite>().iter(world).any(|sprite| sprite.rect.is_some())
    });
    app.see("8 of 8 home");
    assert!(app.results::<PuzzleFinished>().is_empty(), "a replay sets no record");

    let data =
        data_with(&[("cut.jsonl", &format!("{HEADER}\n[10,\"L\"]\n[2")), ("notes.jsonl", "tea")]);
    app.drop_file(&data.path().join("cut.jsonl"));
    app.see("stops before its game ends");
    app.drop_file(&data.path().join("notes.jsonl"));
    app.see("it is not a game");
}
