//! Endings that are plainly won. Every level must finish them before the draw limit.

use teahouse_bots::junqi::{Level, choose};
use teahouse_rules::junqi::{Game, Seat};

use crate::{nodes, play_out, view};

/// Red, to move, must win against the top level's defence.
#[track_caller]
fn assert_every_level_wins(position: &str) {
    for (seed, level) in (0..).zip(Level::ALL) {
        let mut game = Game::from_view(view(position), seed);
        let ending = play_out(&mut game, |view| {
            let choice = match view.to_move() {
                Seat::South => choose(view, level, seed, &nodes(20_000)),
                Seat::North => choose(view, Level::Master, seed, &nodes(4_000)),
            };
            choice.unwrap().action
        });
        assert_eq!(ending.winner(), Some(Seat::South), "{level:?} reached {}", game.view());
    }
}

#[test]
fn an_engineer_opens_the_way_to_the_flag() {
    for position in [
        "....l/...j./...../..h../...../...../...../...../..A../.C.I./...../JJJ.L r - 0",
        "j.j.l/...../.e.../..f../...../....j/...../...../..A../.B.I./...../JJJ.L r - 0",
    ] {
        assert_every_level_wins(position);
    }
}

#[test]
fn the_last_bomb_is_kept_for_the_last_mine() {
    assert_every_level_wins(
        ".l.../.j.../...../..c../...../...../...../...../..K../.B.E./...../JJJ.L r - 0",
    );
}

#[test]
fn the_last_defenders_are_driven_out_of_their_camps() {
    for position in [
        "jjj.l/...../...../..g../...../...../...../...../..A../.B.C./...../JJJ.L r - 0",
        "jjj.l/...../.h.../..g../...../...../...../.D.../..A../.B.C./...../JJJ.L r - 0",
    ] {
        assert_every_level_wins(position);
    }
}

#[test]
fn a_flag_that_is_still_face_down_is_found() {
    assert_every_level_wins(
        "?...?/...../...../..h../...../...../...../...../..A../.C.I./...../JJJ.L r jl 0",
    );
}
