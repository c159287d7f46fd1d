//! A game's time is the player's: it follows the real clock, without pauses.
//!
//! These tests really wait. They compare the game's time with their own measurements, so a slow
//! machine cannot fail them.

use std::thread::sleep;
use std::time::{Duration, Instant};

use bevy::prelude::KeyCode::{ArrowLeft, ArrowUp, Escape, Space};
use bevy::prelude::*;
use teahouse::rules::tetris::Mode;
use teahouse::{JunqiCommand, JunqiPlugin, PuzzleFinished, Storage};

use crate::harness::{Headless, actions_in, games_in, length_of};
use crate::puzzle::{self, FAR};
use crate::storage::data_with;
use crate::tetris::{COUNTDOWN, Table};

/// A wait in which the host runs no frames.
const WAIT: Duration = Duration::from_secs(2);

#[test]
fn looking_at_a_puzzle_before_the_first_move_is_not_timed_and_thinking_after_it_is() {
    let mut game = puzzle::open("1 2 3/0 5 6/4 7 8");
    game.use_real_clock();
    sleep(WAIT);
    let first_move = Instant::now();
    game.tap(ArrowUp);
    game.tap(ArrowLeft);
    sleep(WAIT / 4);
    game.tap(ArrowLeft);
    let (most, time) = (first_move.elapsed(), game.result::<PuzzleFinished>().time);
    assert!(WAIT / 4 <= time && time <= most + Duration::from_millis(1), "{time:?} of {most:?}");
}

/// Pauses for [`WAIT`], and gives the most time that can have been played since `since`.
fn pause(game: &mut Headless, since: Instant) -> Duration {
    game.tap(Escape);
    sleep(WAIT);
    game.tap(Escape);
    game.frames(3);
    game.frame_time(Duration::ZERO);
    since.elapsed() - WAIT
}

#[test]
fn a_pause_does_not_reach_tetris() {
    let mut table = Table::marathon("");
    table.game.tap(Escape);
    table.game.use_real_clock();
    let since = Instant::now();
    table.game.tap(Escape);
    let most = pause(&mut table.game, since);
    assert!(u128::from(table.saved().now_ms()) <= most.as_millis());
}

#[test]
fn a_pause_does_not_reach_junqis_clocks() {
    let data = data_with(&[("settings.toml", "[junqi]\ntwo_players = true\nminutes = 1")]);
    let mut game =
        Headless::guest(JunqiPlugin::default(), Storage::Folder(data.path().into()), "Resign");
    game.send(JunqiCommand::Close);
    game.use_real_clock();
    let since = Instant::now();
    game.send(JunqiCommand::Open);
    game.send(JunqiCommand::Play("a6".parse().unwrap()));
    let most = pause(&mut game, since);
    game.send(JunqiCommand::Close);
    drop(game);
    assert!(length_of(&games_in(data.path(), "junqi/unfinished")[0]) <= most);
}

#[test]
fn a_paused_replay_goes_on_from_where_it_was() {
    let long = format!("{}\n[0,\"L\"]\n[600000,\"L\"]\n", crate::storage::HEADER);
    let (mut app, data) = (Headless::launcher(None), data_with(&[("long.jsonl", &long)]));
    app.frame_time(Duration::ZERO);
    app.drop_file(&data.path().join("long.jsonl"));
    app.see("0:00 / 10:00");
    app.tap(Space);
    app.use_real_clock();
    sleep(WAIT);
    let since = Instant::now();
    app.tap(Space);
    app.frames(2);
    let shown = app.texts().iter().find_map(|it| it.strip_suffix(" / 10:00")?[2..].parse().ok());
    assert!(shown.is_some_and(|seconds: u64| seconds <= since.elapsed().as_secs()), "{shown:?}");
}

#[test]
fn quitting_saves_the_time_since_the_last_move_wherever_in_the_frame_it_is_asked_for() {
    let (mut game, data) = puzzle::with_settings("", FAR);
    game.tap(ArrowLeft);
    game.pass(8000);
    game.app.add_systems(Last, |mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    });
    game.frames(1);
    let saved = length_of(&games_in(data.path(), "puzzle/unfinished")[0]);
    assert!(saved >= Duration::from_secs(8), "{saved:?}");
}

#[test]
fn the_computer_keeps_its_pace_at_any_frame_rate() {
    const SECONDS: u64 = 12;
    for (pace, frame_ms) in [(66, 250), (150, 250), (150, 1000)] {
        let settings = format!("[tetris]\ncomputer_level = 2\ncomputer_pace = {pace}");
        let Table { mut game, data, .. } = Table::new(Mode::Versus, &settings);
        game.pass(COUNTDOWN);
        for _ in 0..SECONDS * 1000 / frame_ms {
            // The search needs real time, which the game's clock here does not give it.
            sleep(Duration::from_millis(frame_ms / 3));
            game.pass(frame_ms);
        }
        drop(game);
        let actions = actions_in(&games_in(data.path(), "tetris/unfinished")[0]);
        let drops = actions.iter().filter(|it| *it == r#"{"two":{"+":"hard"}}"#).count() as u64;
        let due = SECONDS * pace / 60;
        assert!((due * 85 / 100..=due).contains(&drops), "{drops} of {due} at {frame_ms} ms");
    }
}

#[test]
fn a_button_is_clicked_after_a_long_rest() {
    let mut game = puzzle::open(FAR);
    let place = game.place_of("Pause");
    game.use_real_clock();
    game.point(place);
    game.frames(2);
    sleep(WAIT);
    game.click_at(place);
    game.frames(2);
    assert!(game.shows("Resume"));
}
