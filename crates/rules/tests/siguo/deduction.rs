use teahouse_rules::siguo::*;

use crate::{cross, play, point, random_game};

/// South and north both have `cgdia eib kfhc gik fjehd jljhg`, and red moves first.
fn small_game() -> Game {
    let (_, layout) = Layout::library().next().unwrap();
    Game::new(&Start::new(Variant::Hidden, &[layout; 2]).unwrap())
}

fn can_be(game: &Game, name: &str) -> String {
    game.view(Seat::South).can_be(point(name)).unwrap().to_string()
}

#[test]
fn a_layouts_rules_limit_each_row() {
    let sets = ["a7", "a8", "a11", "b12", "a6"].map(|name| can_be(&small_game(), name));
    assert_eq!(sets, ["abcdefghi", "abcdefghik", "abcdefghijk", "abcdefghijkl", "c"]);
}

#[test]
fn moves_show_that_a_piece_is_no_mine_or_is_an_engineer() {
    let mut game = small_game();
    play(&mut game, "a5-b5 c11-d10");
    assert_eq!(can_be(&game, "d10"), "abcdefghik");

    let mut game = Game::new(&cross("Sa:g6 Ni:h12 Na:k13", Seat::North, 0));
    play(&mut game, "h12-i9");
    assert_eq!(can_be(&game, "i9"), "i");
}

#[test]
fn a_fight_bounds_a_rank_and_the_counts_pass_it_on() {
    let mut game = small_game();
    play(&mut game, "a6-a7");
    assert_eq!(can_be(&game, "a7"), "ab");

    // The piece on g12 beats a general, so no other piece is the commander.
    let mut game = Game::new(&cross("Sb:g6 Sc:k6 Sh:i6 Na:g12 Nb:k12 Nc:i12", Seat::South, 0));
    play(&mut game, "k6-k12 skip g6-g12");
    assert_eq!(["g12", "k12", "i12"].map(|name| can_be(&game, name)), ["a", "b", "cdefghik"]);
}

#[test]
fn an_attack_on_one_headquarters_finds_the_flag_in_the_other() {
    let mut game = Game::new(&cross("Sb:h16 Sa:g6 Nh:h17 Na:k12", Seat::South, 0));
    assert_eq!(can_be(&game, "j17"), "abcdefghijkl");
    play(&mut game, "h16-h17");
    assert_eq!(can_be(&game, "j17"), "l");
}

#[test]
fn what_is_known_of_one_army_tells_of_the_army_that_it_fights() {
    let pieces = "Sc:k6 Sh:g6 Eb:l7 Ea:l9 Na:k12 Nh:g12 Wa:f9";
    let mut game = Game::new(&cross(pieces, Seat::South, 0));
    play(&mut game, "k6-l7 l7-k7 k12-k7");
    assert_eq!(can_be(&game, "k7"), "a");
}

#[test]
fn the_true_kind_is_never_ruled_out() {
    for (seed, &variant) in (0..28).zip(Variant::ALL.iter().cycle()) {
        let (start, outcomes) = random_game(variant, seed);
        let mut game = Game::new(&start);
        for chunk in outcomes.chunks(15) {
            for outcome in chunk {
                game.play(outcome.action).unwrap();
            }
            for view in [game.watcher_view(), game.view(variant.seats()[0])] {
                for (piece, kinds) in game.full_view().pieces().iter().zip(view.possible_kinds()) {
                    assert!(kinds.contains(piece.kind.unwrap()), "{seed}: {piece:?} in {kinds}");
                }
            }
        }
    }
}
