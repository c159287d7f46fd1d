//! Spins, combos, back-to-back and points.

use teahouse_rules::tetris::{Clear, Spin};

use crate::player::Player;

const WELL: &str = "XXXXX_XXXX";

fn clear(field: &str, queue: &str, keys: &str) -> Clear {
    Player::on(field, queue).tap(keys).last_lock().clear
}

fn spin(field: &str, keys: &str) -> (Option<Spin>, u32, u64) {
    let clear = clear(field, "T", keys);
    (clear.spin, clear.rows, clear.points)
}

#[test]
fn plain_clears_score_by_their_rows() {
    for (rows, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let field = format!("X_________/{}", vec![WELL; rows].join("/"));
        let clear = clear(&field, "I", "x!");
        assert_eq!((clear.rows, clear.points, clear.perfect), (rows as u32, points, false));
    }
}

#[test]
fn t_spins_score_by_their_rows() {
    let full = Some(Spin::Full);
    assert_eq!(spin("XXXX______/_XX___XXXX/_XXX_XXXXX", "xVx!"), (full, 0, 400));
    assert_eq!(spin("XXXX______/_XX___XXXX/XXXX_XXXXX", "xVx!"), (full, 1, 800));
    assert_eq!(spin("XXXX______/XXX___XXXX/XXXX_XXXXX", "xVx!"), (full, 2, 1200));
    let triple = "XXXX______/XXX_______/XXX_XXXXXX/XXX__XXXXX/XXX_XXXXXX";
    assert_eq!(spin(triple, ">V<x!"), (full, 3, 1600));
}

#[test]
fn an_open_corner_beside_the_nub_makes_a_mini() {
    assert_eq!(spin("_XXXXXXXX_", "<<<Vx!"), (Some(Spin::Mini), 0, 100));
    assert_eq!(spin("_XXXXXXXXX", "<<<Vx!"), (Some(Spin::Mini), 1, 200));
    let double = "XXXXX_____/XXX_______/XXXX______/XXXX__XXXX/XXXX_XXXXX";
    assert_eq!(spin(double, "xx>>V<<z!"), (Some(Spin::Mini), 2, 400));
}

#[test]
fn the_fifth_kick_makes_a_mini_full() {
    let field = "XXXX______/XXX_______/XXX_XXXXXX/XXX__XXXXX/XXX__XXXXX";
    assert_eq!(spin(field, ">V<x!"), (Some(Spin::Full), 2, 1200));
}

#[test]
fn a_fall_or_a_shift_after_the_turn_is_no_spin() {
    assert_eq!(spin("_XXXXXXXXX", "<x<<<!"), (None, 1, 100));
    assert_eq!(spin("XXXX______/XXX_______/XXXXXXXXX_", ">xzV<!").0, None);
}

#[test]
fn only_the_t_spins() {
    let clear = clear("XXXXX__XXX/XXXX__XXXX", "S", "xVx!");
    assert_eq!((clear.spin, clear.rows), (None, 2));
}

#[test]
fn a_back_to_back_perfect_clear_in_a_combo_scores_4450() {
    let mut player = Player::on(&[WELL; 8].join("/"), "II");
    let clear = player.tap("x! x!").last_lock().clear;
    assert_eq!((clear.back_to_back, clear.perfect, clear.combo), (true, true, 1));
    assert_eq!(clear.points, 4450);
    let stats = player.stats();
    assert_eq!((stats.clears, stats.back_to_backs, stats.perfect_clears), ([0, 0, 0, 2], 1, 1));
}

#[test]
fn perfect_clears_add_their_bonus() {
    assert_eq!(clear("XXX____XXX", "I", "!").points, 100 + 800);
    assert_eq!(clear("XXXX__XXXX/XXXX__XXXX", "O", "!").points, 300 + 1200);
    assert_eq!(clear("XXXX__XXXX/XXXX_XXXXX/XXXX_XXXXX", "J", "x!").points, 500 + 1800);
    assert_eq!(clear(&[WELL; 4].join("/"), "I", "x!").points, 800 + 2000);
}

#[test]
fn a_piece_that_clears_nothing_ends_a_combo_but_not_back_to_back() {
    let clear = clear(&[WELL; 8].join("/"), "IOI", "x! <<<<! x!");
    assert_eq!((clear.back_to_back, clear.combo, clear.points), (true, 0, 1200));
}

#[test]
fn a_plain_clear_ends_back_to_back_but_not_a_combo() {
    let field = [&[WELL; 4][..], &["__XXXXXXXX"; 2], &[WELL; 5]].concat().join("/");
    let mut player = Player::on(&field, "IOI");
    let clear = player.tap("x! <<<<! x!").last_lock().clear;
    assert_eq!((clear.rows, clear.back_to_back, clear.combo, clear.points), (4, false, 2, 900));
    assert_eq!(player.stats().best_combo, 2);
}

#[test]
fn a_spin_that_clears_is_difficult() {
    let field = [&["XXXX______", "XXX___XXXX"][..], &["XXXX_XXXXX"; 5]].concat().join("/");
    let mut player = Player::on(&field, "IT");
    let clear = player.tap("z! xVx!").last_lock().clear;
    assert_eq!((clear.back_to_back, clear.points), (true, 1200 * 3 / 2 + 50));
    assert_eq!((player.stats().t_spins, player.stats().mini_t_spins), (1, 0));
}
