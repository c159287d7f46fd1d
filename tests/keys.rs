//! Who gets a key: the game, a dialog or a text field.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ControlRight, Enter, Escape, F1, KeyA, KeyC, KeyJ, KeyN, KeyQ, KeyW,
    KeyY, KeyZ, Slash, Space, Tab,
};
use bevy::prelude::*;
use teahouse::{PuzzleCommand, PuzzleFinished, TetrisFinished};

use crate::harness::Headless;
use crate::puzzle::{self, FAR, NEARLY};
use crate::tetris::{COUNTDOWN, Table};

#[test]
fn tab_does_not_take_a_bound_key_from_tetris() {
    let mut table = Table::marathon("");
    table.wait(COUNTDOWN);
    table.game.tap(Tab);
    table.game.frames(2);
    table.game.tap(Space);
    assert_eq!(table.saved().stats().pieces, 1);
}

#[test]
fn a_bound_ctrl_or_f1_is_no_shortcut() {
    let mut table = Table::marathon("[tetris_keys]\nsoft_drop = ['ControlRight']\nleft = ['F1']");
    table.wait(COUNTDOWN);
    table.game.key_with(ControlRight, Key::Control, true);
    table.game.tap_symbol(KeyZ, "z");
    table.game.tap_symbol(KeyC, "c");
    table.game.tap(F1);
    let game = table.saved();
    assert_eq!((game.stats().keys, game.hold().is_some()), (4, true));
}

fn top_out(game: &mut Headless) {
    game.frame_time(Duration::from_millis(100));
    while game.results::<TetrisFinished>().is_empty() {
        game.tap(Space);
    }
}

#[test]
fn a_result_ignores_the_keys_of_play_until_they_have_stopped() {
    let Table { mut game, .. } = Table::marathon("");
    top_out(&mut game);
    (0..30).for_each(|_| game.tap(Space));
    assert!(game.shows("Game over"));
    game.frames(30);
    game.tap(Enter);
    game.frames(2);
    assert_eq!((game.shows("Game over"), game.figure("SCORE")), (false, "0".into()));
}

#[test]
fn the_restart_keys_work_on_a_result() {
    let Table { mut game, .. } = Table::marathon("[tetris_keys]\nrestart = ['KeyJ']");
    top_out(&mut game);
    game.see("Game over");
    game.frames(30);
    game.tap(KeyJ);
    assert_eq!((game.shows("Game over"), game.figure("SCORE")), (false, "0".into()));

    let mut game = puzzle::open(NEARLY);
    game.click_board(puzzle::cell(8));
    game.see("Play again");
    game.tap(KeyN);
    assert_eq!((game.shows("Play again"), game.figure("MOVES")), (false, "0".into()));
}

#[test]
fn keys_that_follow_a_pause_within_one_frame_do_not_play() {
    let mut game = puzzle::open(NEARLY);
    for key in [Escape, ArrowLeft, Escape, ArrowLeft] {
        game.key(key, true);
        game.key(key, false);
    }
    game.frames(8);
    assert_eq!((game.shows("Paused"), game.figure("MOVES")), (false, "1".into()));
}

#[test]
fn typing_in_the_editor_goes_on_when_the_board_changes_its_size() {
    let mut game = puzzle::open("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    game.click("More…");
    game.click("Enter one");
    game.click("Enter a puzzle");
    game.tap_with_control(KeyA, "a");
    for character in "1 2 3/4 5 6/7 0 8 ".chars() {
        game.write(&character.to_string());
    }
    assert_eq!(game.places("1 2 3/4 5 6/7 0 8 ").len(), 1, "{:?}", game.texts());
}

#[test]
fn shortcuts_go_by_the_letter_or_else_by_the_place() {
    // German, French, Dvorak and Russian.
    for (place, letter) in [(KeyY, "z"), (KeyW, "z"), (Slash, "z"), (KeyZ, "я")] {
        let mut game = puzzle::open(NEARLY);
        game.tap(ArrowLeft);
        game.tap_with_control(place, letter);
        assert_eq!(game.figure("MOVES"), "0", "{place:?}");
    }
}

#[test]
fn steering_goes_by_the_place_and_the_help_names_the_players_own_keys() {
    let mut game = puzzle::open("1 2 3/4 5 0/7 8 6");
    game.tap_symbol(KeyQ, "a");
    game.tap_symbol(KeyW, "z");
    assert_eq!(game.result::<PuzzleFinished>().moves, 1);
    game.tap_symbol(KeyA, "q");
    game.tap(F1);
    assert!(game.shows("ZQSD") && game.shows("Ctrl+Z undo"), "{:?}", game.texts());

    let mut table = Table::marathon("");
    table.game.tap_symbol(KeyZ, "y");
    assert_eq!((table.game.places("Y").len(), table.game.places("Z").len()), (1, 0));
}

#[test]
fn a_pointer_that_rests_on_a_reopened_puzzle_slides_nothing() {
    let (mut game, _data) = puzzle::with_settings("hover_to_move = true", FAR);
    game.tap(ArrowDown);
    let above_the_gap = game.on_board(puzzle::cell(1));
    game.send(PuzzleCommand::Close);
    game.send(PuzzleCommand::Open);
    game.see("MOVES");
    for at in [above_the_gap, above_the_gap + 1.0] {
        game.point(at);
        game.frames(2);
    }
    assert_eq!(game.figure("MOVES"), "1");
}

#[test]
fn a_gamepad_is_ignored_while_another_window_has_the_focus() {
    let mut game = puzzle::open(NEARLY);
    let (pad, window) = (game.plug_in_gamepad(), game.window());
    for (focused, moves) in [(false, "0"), (true, "1")] {
        game.app.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
        game.tap_pad(pad, GamepadButton::DPadLeft);
        assert_eq!(game.figure("MOVES"), moves);
    }
}
