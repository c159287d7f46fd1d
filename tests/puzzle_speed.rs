//! The puzzle as a speed-solver plays it: sessions, modes, keys, and the records of them.

use std::fs;
use std::time::Duration;

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Escape, KeyH, KeyJ, KeyZ, Space};
use teahouse::{PuzzleCommand, PuzzleFinished};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, copy_folder, fixtures, games_in};
use crate::puzzle::{NEARLY, arrow, board_of, cell, shortest, solve, with_settings};
use crate::storage::data_with;

/// A new 3x3 on a clock that only the test moves.
fn start(settings: &str) -> (Headless, TempDir) {
    let data = data_with(&[("settings.toml", &format!("[puzzle]\nsize = '3x3'\n{settings}"))]);
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Sliding Puzzle · Play");
    app.frame_time(Duration::ZERO);
    app.click("Start");
    (app, data)
}

fn first_move(app: &mut Headless) {
    let direction = shortest(&board_of(app))[0];
    app.tap(arrow(direction));
}

fn solve_in(app: &mut Headless, ms: u64) {
    first_move(app);
    app.pass(ms);
    solve(app);
    app.pass(1000);
}

#[test]
fn one_key_goes_through_a_session_and_an_abandoned_solve_is_a_dnf() {
    let (mut app, _data) = start("mode = 'session'");
    for ms in [1000, 2000, 3000, 4120] {
        solve_in(&mut app, ms);
        app.tap(Space);
    }
    // Passing over a shuffle that has not been begun costs nothing.
    app.tap(Space);
    first_move(&mut app);
    app.tap(Space);
    // The best and the DNF are dropped.
    app.see("3.04");
    assert!(app.shows("DNF") && app.shows("4.12") && app.shows("Best 1.00"), "{:?}", app.texts());

    first_move(&mut app);
    app.click_all(&["Back", "Records"]);
    app.see("6 · 2 DNF");
}

#[test]
fn a_timed_solve_has_no_help_and_inspection_runs_out() {
    let (mut app, _data) = start("mode = 'session'\ninspection = 5");
    app.pass(2000);
    assert_eq!(app.figure("INSPECTION"), "3");
    app.pass(4500);
    first_move(&mut app);
    [KeyH, KeyZ].into_iter().for_each(|key| app.tap(key));
    app.see("no hints and no undo");
    solve(&mut app);
    let PuzzleFinished { time, assisted, .. } = app.result();
    assert_eq!((time, assisted), (Duration::from_millis(1500), false));
}

#[test]
fn a_relay_goes_down_to_2x2_on_one_timer_with_a_split_for_each_size() {
    let (mut app, _data) = start("mode = 'relay'");
    solve_in(&mut app, 7000);
    assert_eq!(board_of(&mut app).size().to_string(), "2x2");
    app.see("2 × 2 · Relay 2 / 2");
    solve(&mut app);
    assert_eq!(app.result::<PuzzleFinished>().time, Duration::from_secs(8));
    app.click("Details");
    app.see("2 × 2");
    assert!(app.shows("7.00") && app.shows("1.00"), "{:?}", app.texts());
}

#[test]
fn undo_is_no_help_in_fewest_moves() {
    let (mut app, _data) = start("mode = 'fewest_moves'");
    first_move(&mut app);
    app.tap(KeyZ);
    let fewest = solve(&mut app);
    let PuzzleFinished { moves, assisted, .. } = app.result();
    assert_eq!((moves, assisted), (fewest, false));
    app.pass(2000);
    app.until("the best", |it| it.shows("Solved") && it.figure("BEST") == fewest.to_string());
}

#[test]
fn details_count_slides_and_find_the_wasted_moves() {
    let (mut game, _data) = with_settings("", NEARLY);
    [ArrowDown, ArrowUp].into_iter().for_each(|key| game.tap(key));
    game.click_board(cell(8));
    game.click("Details");
    game.see("2 moves against the solver");
    assert_eq!([game.figure("SINGLE TILES"), game.figure("SLIDES")], ["4", "3"]);
}

#[test]
fn a_rebound_key_lasts_and_the_old_one_is_free() {
    let (mut game, data) = with_settings("", NEARLY);
    game.tap(Escape);
    game.click_all(&["Settings", "Puzzle controls", "Puzzle keys", "Slide left · ←"]);
    game.tap(KeyJ);
    drop(game);

    let mut app = Headless::launcher(Some(data.path()));
    app.send(PuzzleCommand::Start(NEARLY.parse().unwrap()));
    [ArrowLeft, KeyJ].into_iter().for_each(|key| app.tap(key));
    assert_eq!(app.figure("MOVES"), "1");
}

#[test]
fn records_are_kept_by_control_deleted_with_an_undo_and_exported() {
    let (mut app, data) = start("mode = 'session'");
    solve_in(&mut app, 2500);
    app.tap(Space);
    for direction in shortest(&board_of(&mut app)) {
        let mover = board_of(&mut app).mover(direction).unwrap();
        app.click_board(cell(mover));
    }
    app.click_all(&["Back", "Records"]);
    app.see("2 · 0 DNF");
    app.click("Touch");
    app.see("No solves of this kind");
    app.click("Keys");
    app.see("1 · 0 DNF");
    assert!(app.shows("2.50"));

    let kept = || games_in(data.path(), "puzzle/finished").len();
    app.click("Delete");
    app.until("the deletion", |it| it.shows("No solves of this kind") && kept() == 1);
    app.click("Undo the deletion");
    app.until("the solve", |it| it.shows("2.50") && kept() == 2);

    app.click("CSV");
    let file = data.path().join("exports/solves-3x3.csv");
    app.until("the file", |_| {
        fs::read_to_string(&file).is_ok_and(|it| it.contains(",session,random,keys,2.500,"))
    });
}

#[test]
fn stored_sessions_relays_and_framed_photos_open_whole() {
    let data = TempDir::new().unwrap();
    copy_folder(&fixtures().join("puzzle-modes-1"), data.path());
    assert_eq!(actions_in(&data.path().join("games/puzzle/finished/dnf.jsonl")).len(), 2);
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Records");
    for (kind, count) in [
        ("Singles", "2 · 1 DNF"),
        ("Relay", "1 · 0 DNF"),
        ("All games", "5 · 1 DNF"),
        ("Hover", "1 · 0 DNF"),
    ] {
        app.click(kind);
        app.see(count);
    }
    assert!(!app.shows("Could not") && !app.shows("cannot be used"), "{:?}", app.texts());
}
