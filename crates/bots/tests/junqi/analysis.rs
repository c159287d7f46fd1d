//! Reviews and draw offers.

use teahouse_bots::junqi::{Level, Review, accepts_draw, choose, review};
use teahouse_rules::junqi::{Game, Illegal, Rules, Seat, Start};

use crate::{nodes, view};

/// The red commander on a2 can take the blue general on a7. Without the engineer, the game
/// would be drawn either way.
const FREE_GENERAL: &str =
    "j...l/...../.c.d./...../...../b..../...../...../.E.F./...I./A..../JJJ.L r - 0";

fn reviewed(position: &str, action: &str) -> Review {
    review(&view(position), action.parse().unwrap(), &nodes(30_000)).unwrap()
}

#[test]
fn a_missed_capture_is_marked_with_the_better_move() {
    let verdict = reviewed(FREE_GENERAL, "a2-b2");
    assert_eq!(verdict.best.to_string(), "a2-a7");
    assert!(verdict.best_chance > verdict.played_chance + 0.05, "{verdict:?}");
}

#[test]
fn the_best_move_loses_nothing() {
    let verdict = reviewed(FREE_GENERAL, "a2-a7");
    assert_eq!(verdict.best.to_string(), "a2-a7");
    assert_eq!(verdict.best_chance, verdict.played_chance);
}

#[test]
fn a_resignation_and_a_draw_are_judged_by_their_results() {
    let played = |action| reviewed(FREE_GENERAL, action).played_chance;
    assert_eq!(["resign:south", "draw", "timeout:north"].map(played), [0.0, 0.5, 1.0]);
}

#[test]
fn an_illegal_action_is_not_reviewed() {
    let refused = review(&view(FREE_GENERAL), "a7-a6".parse().unwrap(), &|| true);
    assert_eq!(refused, Err(Illegal::NotYourPiece));
}

#[test]
fn every_ply_of_a_game_gets_comparable_chances_even_with_no_time() {
    let mut game = Game::new(Start::new(4, Rules::blind()));
    while let Some(choice) = choose(game.view(), Level::Beginner, 0, &|| true) {
        let verdict = review(game.view(), choice.action, &|| true).unwrap();
        assert!(0.0 <= verdict.played_chance && verdict.played_chance <= verdict.best_chance);
        assert!(verdict.best_chance <= 1.0);
        assert_eq!(game.view().check(verdict.best), Ok(()));
        game.play(choice.action).unwrap();
    }
}

#[test]
fn only_the_side_that_stands_worse_takes_a_draw() {
    let winning = "jjj.l/...../...../..h../...../...../...../...../.A.B./.C.I./...../.JJJL r - 0";
    assert_eq!(Seat::ALL.map(|seat| accepts_draw(&view(winning), seat)), [false, true]);
    let waiting = winning.replace(" r ", " b ");
    assert_eq!(Seat::ALL.map(|seat| accepts_draw(&view(&waiting), seat)), [true, false]);
}

#[test]
fn a_dead_ending_is_drawn_but_a_new_game_is_played() {
    let dead =
        view("jjj.l/...../.f.../..e../...../...../...../...../..E../.F.../...../JJJ.L r - 10");
    let new = Game::new(Start::new(0, Rules::standard()));
    for seat in Seat::ALL {
        assert!(accepts_draw(&dead, seat));
        assert!(!accepts_draw(new.view(), seat));
    }
}
