//! The opponent knows only the view, keeps to the rules and stops when told.

use std::cell::Cell;

use teahouse_bots::junqi::{Level, STOP_INTERVAL, baseline, choose};
use teahouse_rules::junqi::{Action, ColourRule, FlagRule, Game, Rules, Start};

use crate::{master, nodes, play_out, view};

fn after_some_plies(rules: Rules) -> Game {
    let mut game = Game::new(Start::new(3, rules));
    for _ in 0..30 {
        game.play(baseline(game.view(), 0).unwrap().action).unwrap();
    }
    game
}

#[test]
fn two_deals_with_the_same_public_view_get_the_same_action() {
    for rules in [Rules::standard(), Rules::blind()] {
        let one = after_some_plies(rules);
        let other = Game::from_view(one.view().clone(), 99);
        assert_ne!(one, other);
        for level in Level::ALL {
            let [a, b] = [&one, &other].map(|game| choose(game.view(), level, 5, &nodes(20_000)));
            assert_eq!(a.unwrap(), b.unwrap());
        }
    }
}

#[test]
fn whole_games_are_legal_under_every_switch() {
    for seed in 0..9 {
        let mut rules = Rules::standard();
        rules.colours = ColourRule::ALL[seed % 3];
        rules.flag = FlagRule::ALL[seed / 3];
        rules.attack_face_down = seed & 1 != 0;
        rules.attack_higher_rank = seed & 2 != 0;
        rules.any_piece_attacks_mines = seed & 4 != 0;
        let mut game = Game::new(Start::new(seed as u64, rules));
        play_out(&mut game, |view| {
            let level = Level::ALL[view.plies() as usize % 3];
            choose(view, level, 0, &|| true).unwrap().action
        });
        assert_eq!(choose(game.view(), Level::Master, 0, &|| false), None);
    }
}

#[test]
fn the_search_ends_at_the_first_stop() {
    let calls = Cell::new(0);
    let stop = || calls.replace(calls.get() + 1) >= 19;
    let choice = choose(after_some_plies(Rules::blind()).view(), Level::Master, 0, &stop).unwrap();
    assert_eq!((calls.get(), choice.nodes), (20, 20 * STOP_INTERVAL));
}

#[test]
fn a_forced_action_needs_no_search() {
    let forced =
        view("a...l/...../...../...../...../...../...../...../...../...../J..../E...L r - 0");
    let choice = choose(&forced, Level::Master, 0, &|| false).unwrap();
    assert_eq!((choice.action.to_string().as_str(), choice.depth), ("a1-b1", 1));
}

#[test]
fn the_lower_levels_vary_with_the_seed() {
    let game = after_some_plies(Rules::standard());
    let first = |seed| choose(game.view(), Level::Beginner, seed, &|| false).unwrap().action;
    assert!((1..20).any(|seed| first(seed) != first(0)));
}

#[test]
fn a_game_opens_with_a_flip_and_even_chances() {
    let choice = master(Game::new(Start::new(0, Rules::standard())).view());
    assert!(matches!(choice.action, Action::Flip(_)));
    assert!((0.45..0.55).contains(&choice.chance), "{choice:?}");
}

#[test]
fn levels_are_numbered_from_1_to_5() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5]);
    assert_eq!(
        [0, 1, 5, 6].map(Level::new),
        [None, Some(Level::Beginner), Some(Level::Master), None]
    );
}
