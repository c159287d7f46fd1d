//! A phone's screen, played with fingers.

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::*;
use teahouse::rules::junqi::{Rules, Start};
use teahouse::rules::tetris::Mode;
use teahouse::{JunqiCommand, PuzzleCommand, PuzzleFinished, TetrisCommand};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, games_in, wait_for};

fn phone(settings: &str, command: impl Message) -> (Headless, TempDir) {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("settings.toml"), settings).unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.resize(390.0, 844.0);
    app.send(command);
    (app, data)
}

#[track_caller]
fn expect_actions(data: &TempDir, folder: &str, expected: &[&str]) {
    wait_for("the actions", || {
        match games_in(data.path(), folder).first().map(|it| actions_in(it)) {
            Some(actions) if actions == expected => Ok(()),
            other => Err(format!("{other:?}")),
        }
    });
}

#[test]
fn thumb_buttons_act_on_touch_down_and_two_at_once() {
    let (mut app, data) = phone("", TetrisCommand::Start(Mode::Sprint));
    app.pass(2000);
    let [left, turn] = ["Move left", "Turn clockwise"].map(|name| app.place_of(name));
    app.finger(1, Started, left);
    app.finger(2, Started, turn);
    let (down, turned) = (r#"{"+":"left"}"#, r#"{"+":"cw"}"#);
    expect_actions(&data, "tetris/unfinished", &[down, turned]);
    // A thumb that has slid off its button still lets go of it.
    app.finger(2, Ended, turn);
    app.finger(1, Ended, Vec2::new(200.0, 300.0));
    expect_actions(&data, "tetris/unfinished", &[down, turned, r#"{"-":"cw"}"#, r#"{"-":"left"}"#]);
}

#[test]
fn thumb_buttons_can_be_mirrored_or_shown_in_a_large_window() {
    let (mut app, _data) = phone(
        "[tetris]\nmirror_thumbs = true\nthumb_buttons = 'always'",
        TetrisCommand::Start(Mode::Sprint),
    );
    app.resize(1280.0, 800.0);
    assert!(app.place_of("Move left").x > 640.0 && app.place_of("Hard drop").x < 640.0);
}

#[test]
fn two_taps_that_overlap_slide_two_tiles() {
    let (mut app, data) = phone("", PuzzleCommand::Start("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    let [seven, eight] = [0.0, 195.0].map(|x| app.on_board(Vec2::new(x, -195.0)));
    for (finger, phase, at) in
        [(1, Started, seven), (2, Started, eight), (1, Ended, seven), (2, Ended, eight)]
    {
        app.finger(finger, phase, at);
    }
    expect_actions(&data, "puzzle/finished", &[r#""L""#, r#""L""#]);
}

#[test]
fn a_full_sheet_stops_the_clock_and_takes_the_taps_and_the_board_keeps_its_size() {
    let (mut app, _data) = phone("", PuzzleCommand::Start("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    app.tap(KeyCode::ArrowLeft);
    let last = app.on_board(Vec2::new(195.0, -195.0));
    app.click("Open the sheet fully");
    app.frames(15);
    assert_eq!(app.on_board(Vec2::new(195.0, -195.0)), last);
    app.pass(60_000);
    // The sheet has a button there, which opens a dialog and lowers it.
    app.click_at(last.with_y(last.y + 60.0));
    app.click("Close");
    assert!(app.results::<PuzzleFinished>().is_empty());
    app.frames(15);
    app.click_at(last);
    assert!(app.result::<PuzzleFinished>().time.as_secs() < 5);
}

#[test]
fn a_sheet_is_dragged_shut() {
    let (mut app, _data) = phone("", PuzzleCommand::Open);
    let handle = app.place_of("Open the sheet fully");
    app.point(handle);
    app.button(true);
    for down in [0.0, 30.0, 90.0] {
        app.point(handle + Vec2::Y * down);
        app.frames(1);
    }
    app.button(false);
    app.frames(20);
    assert!(app.control("Hint").unwrap().visible.top() > 844.0 - 70.0);
}

#[test]
fn a_tapped_piece_tells_its_full_name() {
    let (mut app, _data) =
        phone("[junqi]\ntwo_players = true", JunqiCommand::Start(Start::new(3, Rules::standard())));
    let corner = app.on_board(Vec2::new(-170.0, -330.0));
    for phase in [Started, Ended, Started, Ended] {
        app.finger(1, phase, corner);
    }
    app.frames(2);
    let texts = app.texts();
    assert!(
        texts.iter().any(|it| it
            .split_once(" · ")
            .is_some_and(|(piece, _)| piece.starts_with("Red ") || piece.starts_with("Blue "))),
        "{texts:?}"
    );
}

#[test]
fn a_full_sheet_covers_the_thumb_buttons() {
    let (mut app, data) = phone("", TetrisCommand::Start(Mode::Sprint));
    app.pass(2000);
    let [left, hold] = ["Move left", "Hold"].map(|name| app.place_of(name));
    for at in [hold, left] {
        app.click("Details and tools");
        app.frames(15);
        [Started, Ended].into_iter().for_each(|phase| app.finger(1, phase, at));
    }
    expect_actions(
        &data,
        "tetris/unfinished",
        &[r#""resume""#, r#"{"+":"left"}"#, r#"{"-":"left"}"#],
    );
}

#[test]
fn a_tap_beside_a_dialog_closes_it_and_one_inside_does_not() {
    let (mut app, _data) = phone("", PuzzleCommand::Open);
    app.click("Pause");
    app.click_at(app.places("Paused")[0]);
    assert!(app.shows("Resume"));
    app.click_at(Vec2::new(200.0, 200.0));
    assert!(!app.shows("Resume"));
}

#[test]
fn practice_tells_the_coachs_answer_and_undoes_with_its_sheet_closed() {
    let (mut app, _data) = phone("", TetrisCommand::Start(Mode::Practice(default())));
    app.pass(2000);
    app.click("Details and tools");
    app.frames(15);
    app.click("Suggest a placement");
    app.frames(15);
    app.see("The computer would play");
    assert!(!app.shows("Gravity") && app.control("Undo").is_none());
    app.click("Hard drop");
    app.click("Undo");
    assert!(app.control("Undo").is_none());
}
