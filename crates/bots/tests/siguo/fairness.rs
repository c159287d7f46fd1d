//! The opponent plays from its seat's view alone, and within its limits.

use std::cell::Cell;

use teahouse_bots::siguo::{Beliefs, Level, Opponent};
use teahouse_rules::siguo::{Action, Game, Place, Seat, Start, Variant};

use crate::{choose, play, start};

#[test]
fn games_that_differ_only_in_hidden_pieces_get_the_same_moves() {
    for variant in [Variant::Hidden, Variant::FourHidden, Variant::AlliesOpen, Variant::Duel] {
        let start = start(variant, 1);
        let mut game = Game::new(&start);
        play(&mut game, 24, |view| choose(view, Level::Club, 0));
        let history = game.full_view().history();

        // Exchange every pair of one enemy's pieces that leaves the announcements as they were.
        let mut layouts: Vec<_> =
            variant.seats().iter().filter_map(|&it| start.layout(it)).collect();
        for (a, b) in Place::all().zip(Place::all().skip(2)) {
            let mut changed = layouts.clone();
            let _ = changed[1].swap(a, b);
            let mut twin = Game::new(&Start::new(variant, &changed).unwrap());
            if history.iter().all(|it| twin.play(it.action).as_ref() == Ok(it)) {
                layouts = changed;
            }
        }
        let mut games = [&start, &Start::new(variant, &layouts).unwrap()].map(Game::new);
        assert_ne!(games[0], games[1]);
        for outcome in history {
            let [a, b] = games.each_ref().map(|game| game.view(Seat::South));
            assert_eq!(Beliefs::new(&a), Beliefs::new(&b));
            for &level in Level::ALL.iter().filter(|_| outcome.seat == Seat::South) {
                assert_eq!(choose(&a, level, 5), choose(&b, level, 5));
            }
            for game in &mut games {
                game.play(outcome.action).unwrap();
            }
        }
    }
}

#[test]
fn it_plays_only_from_the_view_of_the_seat_to_move() {
    let mut game = Game::new(&start(Variant::Hidden, 0));
    let opponent = Opponent::new(Level::Club, 0);
    for view in [game.full_view(), &game.watcher_view(), &game.view(Seat::North)] {
        assert_eq!(opponent.choose(view, &|| false), None);
    }
    game.play(Action::AgreeDraw).unwrap();
    assert_eq!(opponent.choose(&game.view(Seat::South), &|| false), None);
}

#[test]
fn it_stops_when_told_and_at_its_limit_of_work() {
    let view = Game::new(&start(Variant::FourHidden, 0)).view(Seat::North);
    let mut opponent = Opponent::new(Level::Master, 0);
    let asked = Cell::new(0);
    let at_once = opponent.choose(&view, &|| asked.replace(asked.get() + 1) < 100).unwrap();
    assert_eq!((at_once.depth, asked.get()), (1, 1));
    assert!(view.legal_moves().contains(&at_once.action));

    opponent.max_nodes = 5000;
    let limited = opponent.choose(&view, &|| false).unwrap();
    assert!(limited.depth > 2 && (5000..5500).contains(&limited.nodes), "{limited:?}");
}
