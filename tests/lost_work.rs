//! No single key, and no accident to the data folder, costs the player a game.

use std::fs;

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Escape, KeyN, KeyR, Space};
use teahouse::{PuzzleCommand, PuzzlePlugin, Storage};

use crate::harness::{Headless, actions_in, games_in};
use crate::puzzle::{self, FAR};
use crate::storage::{HEADER, data_with};
use crate::tetris::{self, COUNTDOWN, Table};

fn play_120_moves(game: &mut Headless) {
    for key in [ArrowDown, ArrowUp].repeat(60) {
        game.key(key, true);
        game.key(key, false);
    }
    game.frames(2);
}

fn go_back_to_the_earlier_game(game: &mut Headless) {
    game.tap(Escape);
    game.click("Earlier games");
    game.click("Continue");
}

#[test]
fn a_long_puzzle_can_be_had_back_after_a_stray_key_and_a_restart_of_the_program() {
    for stray in [KeyR, KeyN] {
        let (mut game, data) = puzzle::with_settings("", FAR);
        play_120_moves(&mut game);
        game.tap(stray);
        assert_eq!(game.figure("MOVES"), "0");
        [ArrowDown, ArrowUp].into_iter().for_each(|key| game.tap(key));
        drop(game);

        let storage = Storage::Folder(data.path().into());
        let mut game = Headless::guest(PuzzlePlugin::default(), storage, "MOVES");
        go_back_to_the_earlier_game(&mut game);
        assert_eq!(game.figure("MOVES"), "120");
        game.tap(ArrowDown);
        drop(game);
        let saved = games_in(data.path(), "puzzle/unfinished");
        assert_eq!(saved.iter().map(|it| actions_in(it).len()).collect::<Vec<_>>(), [121]);
    }
}

#[test]
fn a_long_marathon_can_be_had_back_at_once() {
    let mut table = Table::marathon("");
    (0..30).for_each(|_| table.place_a_piece());
    let score = table.game.figure("SCORE");
    table.game.tap(KeyR);
    table.game.see("Earlier games");
    go_back_to_the_earlier_game(&mut table.game);
    assert_eq!(table.game.figure("SCORE"), score);
}

#[test]
fn only_the_latest_ten_earlier_games_are_kept_and_no_short_one() {
    let (mut game, data) = puzzle::with_settings("", FAR);
    for long in [true; 12].into_iter().chain([false; 3]) {
        game.send(PuzzleCommand::Start(FAR.parse().unwrap()));
        if long { play_120_moves(&mut game) } else { game.tap(ArrowDown) }
    }
    drop(game);
    let earlier = games_in(data.path(), "puzzle/earlier");
    assert_eq!(earlier.iter().map(|it| actions_in(it).len()).collect::<Vec<_>>(), [120; 10]);
}

#[test]
fn restart_in_practice_returns_to_the_pasted_set_up() {
    let mut table = tetris::practice("v115@bhF8NexRJ");
    table.game.tap(Space);
    table.game.tap(KeyR);
    table.game.pass(COUNTDOWN);
    table.game.tap(ArrowLeft);
    assert!(table.game.shows("1 / 1"));
    assert_eq!(table.saved().field().to_string(), "XXXXXX____");
}

#[test]
fn a_game_and_its_picture_are_saved_again_when_the_data_folder_is_deleted() {
    let (mut game, data) = puzzle::with_settings("", FAR);
    image::RgbImage::new(30, 20).save(data.path().join("photo.png")).unwrap();
    game.drop_file(&data.path().join("photo.png"));
    game.until("the picture", |_| data.path().join("attachments").exists());
    game.click("Done");
    game.tap(ArrowDown);
    let saved = || games_in(data.path(), "puzzle/unfinished").first().map(|file| actions_in(file));
    game.until("the move on disk", |_| saved().is_some());
    game.until("the folder to go", |_| fs::remove_dir_all(data.path()).is_ok());
    game.tap(ArrowUp);
    drop(game);
    assert_eq!(saved().unwrap(), [r#""D""#, r#""U""#]);
    assert_eq!(fs::read_dir(data.path().join("attachments")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn settings_that_are_a_symbolic_link_stay_one() {
    for existing in ["dotfiles/tea.toml", "dotfiles/other"] {
        let data = data_with(&[(existing, "")]);
        std::os::unix::fs::symlink("dotfiles/tea.toml", data.path().join("settings.toml")).unwrap();
        Headless::launcher(Some(data.path())).click("中文");
        assert!(data.path().join("settings.toml").is_symlink());
        assert!(fs::read_to_string(data.path().join("dotfiles/tea.toml")).unwrap().contains("zh"));
    }
}

#[test]
fn what_a_kill_leaves_of_a_rewrite_is_cleared_at_the_next_start() {
    let old = format!("{HEADER}\n[10,\"D\"]\n");
    let new = format!("{old}[20,\"L\"]\n");
    let leftovers = [
        (".settings.toml.a1B2c3", ""),
        ("games/puzzle/unfinished/.c.jsonl.Zz09Aa", &new[..20]),
        ("games/puzzle/unfinished/a.jsonl", &old),
    ];
    let others = [("games/puzzle/unfinished/b.jsonl", &new[..]), (".notes.txt.backup", "")];
    let data = data_with(&[&leftovers[..], &others].concat());
    drop(Headless::launcher(Some(data.path())));
    assert_eq!(leftovers.map(|(name, _)| data.path().join(name).exists()), [false; 3]);
    assert_eq!(others.map(|(name, _)| data.path().join(name).exists()), [true; 2]);
}

#[test]
fn a_game_file_saved_again_as_utf_16_opens() {
    let text = format!("\u{feff}{HEADER}\r\n[10,\"L\"]\r\n[2000,\"L\"]\r\n");
    let (mut app, data) = (Headless::launcher(None), data_with(&[]));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(data.path().join("game.jsonl"), bytes).unwrap();
    app.drop_file(&data.path().join("game.jsonl"));
    app.see("/ 0:01");
}
