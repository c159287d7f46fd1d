//! A few games, to catch a broken judge or search. `teahouse-cli junqi match` measures strength.

use teahouse_bots::junqi::{Level, baseline, choose};
use teahouse_rules::junqi::{Action, Game, Rules, Seat, Start, View};

use crate::{nodes, play_out};

/// Plays four deals from both seats. Even the top level draws one game in nine with the baseline,
/// so the margin leaves room for a few draws.
#[track_caller]
fn assert_beats(first: impl Fn(&View) -> Action, second: impl Fn(&View) -> Action) {
    let play = |(seed, seat)| {
        let mut game = Game::new(Start::new(seed, Rules::standard()));
        let ending =
            play_out(&mut game, |v| if v.to_move() == seat { first(v) } else { second(v) });
        ending.winner().map_or(0, |winner| if winner == seat { 1 } else { -1 })
    };
    let games = (0..4).flat_map(|seed| Seat::ALL.map(|seat| (seed, seat)));
    let results: Vec<i32> = games.map(play).collect();
    assert!(results.iter().sum::<i32>() >= 5, "{results:?}");
}

fn level(level: Level) -> impl Fn(&View) -> Action {
    move |view| choose(view, level, 0, &nodes(8_000)).unwrap().action
}

#[test]
fn the_top_level_beats_the_baseline() {
    assert_beats(level(Level::Master), |view| baseline(view, 0).unwrap().action);
}

#[test]
fn the_middle_level_beats_the_lowest() {
    assert_beats(level(Level::Club), level(Level::Beginner));
}

#[test]
fn the_lowest_level_beats_aimless_play() {
    let aimless = |view: &View| {
        let actions = view.legal_actions();
        actions[(view.plies() as usize).pow(2) % 1009 % actions.len()]
    };
    assert_beats(level(Level::Beginner), aimless);
}
