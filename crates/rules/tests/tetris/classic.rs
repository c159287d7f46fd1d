//! The plain game.

use teahouse_rules::tetris::{Action, Button, Ending, Mode, Piece, Refusal, Start};

use crate::player::{Player, sorted};

fn starting_with(piece: Piece) -> Player {
    let mut players = (0..).map(|seed| Player::new(Start::new(Mode::Classic, seed)));
    players.find(|player| player.active().unwrap().0 == piece).unwrap()
}

#[test]
fn there_is_no_hold_ghost_preview_or_hard_drop() {
    let mut player = Player::of(Mode::Classic);
    assert_eq!((player.visible_height(), player.ghost(), player.previews().count()), (17, None, 0));
    for button in [Button::Hold, Button::HardDrop, Button::Half] {
        assert_eq!(player.0.play(2000, &Action::Press(button)), Err(Refusal::NoSuchButton(button)));
    }
}

#[test]
fn a_seed_gives_the_same_pieces_for_ever_and_not_in_bags() {
    let mut player = Player::of(Mode::Classic);
    let pieces = [(); 14].map(|()| player.place_well().last_lock().piece.to_string());
    assert_eq!(pieces.concat(), "OSIJSILTIOTTTL");
}

#[test]
fn both_turn_buttons_turn_the_box_clockwise() {
    let mut player = starting_with(Piece::L);
    assert_eq!(player.cells(), [(6, 15), (7, 13), (7, 14), (7, 15)]);
    assert_eq!(player.tap("z").cells(), [(5, 14), (6, 14), (7, 14), (7, 15)]);
    assert_eq!(player.tap("x").cells(), [(6, 14), (6, 15), (6, 16), (7, 14)]);
}

#[test]
fn a_blocked_turn_is_dropped_and_does_not_kick() {
    let mut player = starting_with(Piece::I);
    assert_eq!(player.tap(">>x<<").wait(100).cells(), [(7, 13), (7, 14), (7, 15), (7, 16)]);
}

#[test]
fn a_piece_locks_on_the_step_that_finds_it_blocked() {
    let mut player = starting_with(Piece::O);
    assert_eq!(player.wait(499).bottom(), 14);
    assert_eq!(player.wait(1).bottom(), 13);
    assert_eq!(player.wait(400).tap("V<").wait(99).stats().pieces, 0);
    assert_eq!(sorted(player.wait(1).last_lock().cells), [(5, 0), (5, 1), (6, 0), (6, 1)]);
}

#[test]
fn the_step_shortens_every_ten_pieces_and_the_score_is_plain() {
    let mut player = Player::of(Mode::Classic);
    let mut score = 0;
    for pieces in 0..330_u64 {
        let before = player.play_ms();
        let lock = player.place_well().last_lock();
        assert_eq!(player.play_ms() - before, (500 - pieces / 10 * 10).max(200));
        score += 25 + [0, 200, 400, 800, 1600][lock.rows.len()];
        assert_eq!(player.stats().score, score);
    }
    assert_eq!(player.stats().finesse_faults, 0);
}

#[test]
fn the_game_ends_when_a_new_piece_does_not_fit() {
    let mut player = Player::of(Mode::Classic);
    assert_eq!(player.wait(600_000).ending(), Some(Ending::ToppedOut));
    assert!((13..=17).contains(&player.field().to_string().split('/').count()));
}
