//! Held buttons, the countdown and gravity.

use teahouse_rules::tetris::Button::{HardDrop, Left, Right};
use teahouse_rules::tetris::{Action, Button, Event, Game, Piece, SoftDrop};

use crate::player::{COUNTDOWN_MS, Player, marathon, practice};

fn counting_down(queue: &str) -> Player {
    Player(Game::new(practice("", queue)))
}

#[test]
fn a_press_shifts_at_once_then_after_das_then_every_arr() {
    let mut player = Player::on("", "O");
    assert_eq!(player.press(Left).left(), 3);
    assert_eq!(player.wait(166).left(), 3);
    assert_eq!(player.wait(1).left(), 2);
    assert_eq!(player.wait(32).left(), 2);
    assert_eq!(player.wait(1).left(), 1);
    assert_eq!(player.release(Left).wait(1000).left(), 1);
}

#[test]
fn arr_zero_goes_straight_to_the_wall() {
    let mut player = Player::on("", "O");
    player.adjust(|handling| handling.arr_ms = 0).press(Right);
    assert_eq!(player.wait(166).left(), 5);
    assert_eq!(player.wait(1).left(), 8);
}

#[test]
fn das_zero_still_lets_a_tap_shift_once() {
    let mut player = Player::on("", "O");
    assert_eq!(player.adjust(|handling| handling.das_ms = 0).tap(">").left(), 5);
    assert_eq!(player.adjust(|handling| handling.arr_ms = 0).tap("<").left(), 0);
}

#[test]
fn the_das_cut_stops_a_held_direction_after_a_lock_a_hold_or_a_turn() {
    for keys in ["!", "c"] {
        let mut player = Player::on("", "OO");
        player.adjust(|handling| (handling.arr_ms, handling.das_cut_ms) = (0, 50));
        assert_eq!(player.press(Left).wait(200).tap(keys).wait(49).left(), 4);
        assert_eq!(player.wait(1).left(), 0);
    }
    let mut player = Player::on("", "T");
    player.adjust(|handling| (handling.arr_ms, handling.das_cut_ms) = (0, 50));
    assert_eq!(player.press(Left).wait(200).tap("x").wait(49).left(), 1);
    assert_eq!(player.wait(1).left(), 0);
}

#[test]
fn the_das_cut_neither_shortens_a_charge_nor_delays_a_tap() {
    let mut player = Player::on("", "OO");
    player.adjust(|handling| handling.das_cut_ms = 50).press(Left).tap("!");
    assert_eq!(player.wait(166).left(), 4);
    assert_eq!(player.wait(1).left(), 3);
    assert_eq!(player.release(Left).tap("x>").left(), 4);
}

#[test]
fn the_newest_direction_wins() {
    let mut player = Player::on("", "O");
    assert_eq!(player.press(Right).wait(100).press(Left).wait(1000).left(), 0);
}

#[test]
fn tapping_left_while_right_is_held_returns_to_the_wall() {
    let mut player = Player::on("", "O");
    assert_eq!(player.press(Right).wait(1000).left(), 8);
    assert_eq!(player.press(Left).wait(50).left(), 7);
    assert_eq!(player.release(Left).left(), 8);
}

#[test]
fn charge_survives_into_the_next_piece() {
    let mut player = Player::on("", "OO");
    player.adjust(|handling| handling.arr_ms = 0).press(Left).wait(200);
    assert_eq!(player.tap("!").left(), 0);
}

#[test]
fn left_held_through_the_countdown_starts_at_the_wall() {
    let mut player = counting_down("O");
    player.adjust(|handling| handling.arr_ms = 0).press(Left);
    assert_eq!(player.wait(COUNTDOWN_MS - 1).left(), 4);
    assert_eq!(player.wait(1).left(), 0);
}

#[test]
fn a_direction_pressed_late_in_the_countdown_still_needs_its_charge() {
    let mut player = counting_down("O");
    assert_eq!(player.wait(COUNTDOWN_MS - 67).press(Left).wait(67).left(), 3);
    assert_eq!(player.wait(99).left(), 3);
    assert_eq!(player.wait(1).left(), 2);
}

#[test]
fn turns_and_hold_pressed_in_the_countdown_are_kept() {
    let mut player = counting_down("OT");
    assert_eq!(player.tap("x c").hold(), None);
    assert_eq!(player.wait(COUNTDOWN_MS).hold(), Some(Piece::O));
    assert_eq!(player.cells(), [(4, 18), (4, 19), (4, 20), (5, 19)]);
}

#[test]
fn drops_and_taps_in_the_countdown_do_nothing() {
    let mut player = counting_down("O");
    let spawn = player.cells();
    assert_eq!(player.tap("< v !").wait(COUNTDOWN_MS).cells(), spawn);
    assert_eq!(player.stats().pieces, 0);
}

#[test]
fn the_countdown_ticks_and_is_not_play_time() {
    let mut player = counting_down("O");
    assert_eq!(player.wait(600).countdown_ms(), 900);
    assert_eq!(player.wait(1000).events(), [3, 2, 1, 0].map(Event::Countdown));
    assert_eq!(player.act(Action::Resume).wait(COUNTDOWN_MS + 50).play_ms(), 150);
}

#[test]
fn resuming_leaves_no_key_stuck() {
    let mut player = Player::falling_on("", "O");
    let paused = player.press(Button::SoftDrop).press(Left).wait(100).cells();
    assert_eq!(player.act(Action::Resume).wait(COUNTDOWN_MS + 900).cells(), paused);
}

#[test]
fn a_press_and_its_release_in_one_millisecond_count() {
    assert_eq!(Player::on("", "O").tap("<<v").cells(), [(2, 18), (2, 19), (3, 18), (3, 19)]);
}

#[test]
fn a_turn_and_a_drop_in_one_millisecond_keep_their_order() {
    let upright = "_____I____/".repeat(3) + "_____I____";
    assert_eq!(Player::on("", "II").tap("x!").field().to_string(), upright);
    assert_eq!(Player::on("", "II").tap("!x").field().to_string(), "___IIII___");
}

#[test]
fn soft_drop_is_twenty_times_gravity_and_scores_a_point_a_row() {
    let mut player = Player::falling_on("", "O");
    assert_eq!(player.press(Button::SoftDrop).bottom(), 18);
    assert_eq!(player.wait(499).bottom(), 9);
    assert_eq!(player.wait(1).bottom(), 8);
    assert_eq!(player.release(Button::SoftDrop).wait(1000).bottom(), 7);
    assert_eq!(player.stats().score, 11);
}

#[test]
fn instant_soft_drop_lands_without_locking_and_finds_a_well() {
    let mut player = Player::falling_on("XX__XXXXX_", "O");
    player.adjust(|handling| (handling.soft_drop, handling.arr_ms) = (SoftDrop::Instant, 0));
    assert_eq!(player.press(Button::SoftDrop).bottom(), 1);
    assert_eq!(player.press(Left).wait(167).cells(), [(2, 0), (2, 1), (3, 0), (3, 1)]);
}

#[test]
fn a_hard_drop_just_after_a_timed_lock_is_ignored() {
    let mut player = Player::falling_on("", "OO");
    assert_eq!(player.tap("V").wait(500).stats().pieces, 1);
    assert_eq!(player.wait(30).press(HardDrop).stats().pieces, 1);
    assert_eq!(player.wait(90).press(HardDrop).stats().pieces, 2);
    assert_eq!(player.press(HardDrop).stats().pieces, 3, "a hard drop starts no guard");
}

#[test]
fn the_drop_guard_can_be_turned_off() {
    let mut player = Player::falling_on("", "OO");
    player.adjust(|handling| handling.drop_guard_ms = 0);
    assert_eq!(player.tap("V").wait(500).tap("!").stats().pieces, 2);
}

#[test]
fn tapping_sideways_does_not_slow_the_fall() {
    let mut player = Player::of(marathon(1, false));
    for _ in 0..25 {
        player.tap("<").wait(100).tap(">").wait(100);
    }
    assert_eq!(player.bottom(), 19 - 5);
}

#[test]
fn gravity_follows_the_level() {
    // Ten rows, rounded up to a millisecond. From level 19 a row takes 1/1200 s.
    let times = [(1, 10_000), (2, 7930), (5, 3552), (10, 642), (15, 71), (19, 9), (20, 9)];
    for (level, ms) in times {
        let mut player = Player::of(marathon(level, true));
        assert_eq!(player.wait(ms - 1).bottom(), 10, "level {level}");
        assert_eq!(player.wait(1).bottom(), 9, "level {level}");
    }
}
