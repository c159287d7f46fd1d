//! Lock delay, clearing rows, hold and topping out.

use teahouse_rules::tetris::{Action, Button, Ending, Event, Piece, Refusal};

use crate::player::{Player, sorted};

#[test]
fn a_resting_piece_locks_after_half_a_second() {
    let mut player = Player::falling_on("", "OT");
    assert_eq!(player.tap("V").wait(499).stats().pieces, 0);
    assert_eq!(player.wait(1).field().to_string(), "____OO____/____OO____");
    assert_eq!(player.active().unwrap().0, Piece::T, "the next piece is live at once");
}

#[test]
fn each_move_restarts_the_delay_and_the_fifteenth_locks() {
    let mut player = Player::falling_on("", "O");
    player.tap("V");
    for _ in 0..7 {
        player.wait(499).tap("<").wait(499).tap(">");
    }
    assert_eq!(player.stats().pieces, 0);
    assert_eq!(player.tap("<").stats().pieces, 1);
}

#[test]
fn a_blocked_move_does_not_restart_the_delay() {
    let mut player = Player::falling_on("", "O");
    assert_eq!(player.tap("<<<<V").wait(400).tap("<").wait(100).stats().pieces, 1);
}

#[test]
fn a_new_lowest_row_refills_the_resets() {
    let mut player = Player::falling_on("_____XXXXX", "O");
    player.tap("V").tap(&"><".repeat(6)).tap("<v").tap(&"<>".repeat(7));
    assert_eq!(player.stats().pieces, 0);
}

#[test]
fn moves_before_landing_spend_no_resets() {
    let mut player = Player::falling_on(&tower("XXXX______", 19), "O");
    assert_eq!(player.tap(&"><".repeat(10)).tap("<").wait(499).stats().pieces, 0);
}

#[test]
fn going_back_and_forth_across_a_ledge_locks_in_bounded_time() {
    let mut player = Player::falling_on("_____XXXXX", "O");
    player.tap("V");
    for _ in 0..8 {
        player.tap("<").wait(400).tap(">").wait(400);
    }
    assert_eq!(player.stats().pieces, 1);
}

#[test]
fn turning_for_ever_locks_in_bounded_time() {
    for piece in Piece::ALL {
        let mut player = Player::falling_on("", &piece.to_string());
        player.tap("V");
        for _ in 0..40 {
            player.wait(400).tap("x");
        }
        assert!(player.stats().pieces > 0, "{piece}");
    }
}

#[test]
fn a_turn_on_the_tick_of_gravity_locks_nothing_in_the_air() {
    // The upright I lands at 17 s, and lies two rows above the floor once it turns.
    for turn_ms in [16_999, 17_000, 17_001, 17_499] {
        let mut player = Player::falling_on("", "I");
        player.tap("x").wait(turn_ms).tap("z").wait(5000);
        assert_eq!(player.field().to_string(), "___IIII___");
    }
}

#[test]
fn clearing_rows_that_are_apart_keeps_the_row_between() {
    let mut player = Player::on("TXXXX_XXXX/_XXXX_XXXX/XXXXX_XXXS", "I");
    let lock = player.tap("x!").last_lock();
    assert_eq!(player.field().to_string(), "_____I____/_XXXXIXXXX");
    let rows = lock.rows.iter().map(|row| (row.y, String::from_iter(row.cells.map(char::from))));
    assert_eq!(Vec::from_iter(rows), [(0, "XXXXXIXXXS".into()), (2, "TXXXXIXXXX".into())]);
}

#[test]
fn a_hard_drop_lands_on_the_ghost() {
    let mut player = Player::on("___X______", "T");
    let cells = player.ghost().unwrap();
    assert_eq!(sorted(cells), [(3, 1), (4, 1), (4, 2), (5, 1)]);
    let dropped = Event::HardDropped { piece: Piece::T, cells, distance: 18 };
    assert_eq!(player.tap("!").events()[0], dropped);
    assert_eq!(player.stats().score, 36);
}

#[test]
fn hold_works_once_a_lock_and_spawns_afresh() {
    let mut player = Player::on("", "TOISZJL");
    let spawn = player.cells();
    assert_eq!(player.tap("x<<vv c c").letters(), "OISZJL");
    assert!(player.hold_spent());
    assert!(!player.tap("!").hold_spent());
    assert_eq!(player.tap("c").cells(), spawn);
    assert_eq!(player.hold(), Some(Piece::I));
}

fn tower(row: &str, height: usize) -> String {
    vec![row; height].join("/")
}

#[test]
fn a_piece_spawns_a_row_higher_over_a_tall_stack() {
    assert_eq!(Player::on(&tower("____X_____", 19), "T").bottom(), 19);
    assert_eq!(Player::on(&tower("____X_____", 20), "T").bottom(), 20);
}

#[test]
fn spawning_into_the_stack_tops_out() {
    let mut player = Player::on(&tower("____X_____", 19), "OO");
    assert_eq!(player.tap("!").events().last(), Some(&Event::Ended(Ending::ToppedOut)));
    assert_eq!((player.active(), player.ghost()), (None, None));
    let press = Action::Press(Button::Left);
    assert_eq!(player.0.play(9000, &press), Err(Refusal::Ended));
}

#[test]
fn locking_wholly_above_the_field_tops_out() {
    let ending = |height| Player::on(&tower("XXXXX_____", height), "OO").tap("<<<<!").ending();
    assert_eq!(ending(19), None);
    assert_eq!(ending(20), Some(Ending::ToppedOut));
}
