//! The deal, and how the flips settle the colours.

use teahouse_rules::junqi::{Action, Colour, ColourRule, Game, Illegal, Rules, Seat, Start};

use crate::table::{play, refusal};

/// Flips pieces of these colours, south first, and returns the flip that settled the colours
/// (counted from 1) with the colour that south has.
fn settle(rule: ColourRule, flips: &str) -> Option<(usize, Colour)> {
    let mut rules = Rules::standard();
    rules.colours = rule;
    let mut game = Game::new(Start::new(1, rules).with_first(Seat::South));
    for (count, letter) in (1..).zip(flips.chars()) {
        let wanted = if letter == 'r' { Colour::Red } else { Colour::Blue };
        let shows = |flip: &Action| game.clone().play(*flip).unwrap().turned_up.unwrap().colour;
        let flip = game.view().legal_actions().into_iter().find(|f| shows(f) == wanted).unwrap();
        game.play(flip).unwrap();
        if let Some(south) = game.view().colour(Seat::South) {
            assert_eq!(game.view().colour(Seat::North), Some(south.other()));
            return Some((count, south));
        }
    }
    None
}

#[test]
fn by_default_a_player_must_match_their_own_previous_flip() {
    let rule = ColourRule::OwnPreviousFlip;
    assert_eq!(settle(rule, "rbr"), Some((3, Colour::Red)));
    assert_eq!(settle(rule, "rrbr"), Some((4, Colour::Blue)));
    assert_eq!(settle(rule, "rrbbrr"), None);
}

#[test]
fn a_house_may_match_the_flip_just_before() {
    let rule = ColourRule::PreviousFlip;
    assert_eq!(settle(rule, "rr"), Some((2, Colour::Blue)));
    assert_eq!(settle(rule, "rbb"), Some((3, Colour::Blue)));
    assert_eq!(settle(rule, "rbrbr"), None);
}

#[test]
fn a_house_may_settle_on_the_first_flip() {
    assert_eq!(settle(ColourRule::FirstFlip, "b"), Some((1, Colour::Blue)));
}

#[test]
fn when_no_flip_matches_the_last_flipper_takes_the_last_colour() {
    assert_eq!(settle(ColourRule::PreviousFlip, &"rb".repeat(25)), Some((50, Colour::Red)));
    let flips = "rbbr".repeat(12) + "rb";
    assert_eq!(settle(ColourRule::OwnPreviousFlip, &flips), Some((50, Colour::Red)));
}

#[test]
fn nothing_moves_until_the_colours_are_settled() {
    let mut game = Game::new(Start::new(1, Rules::standard()));
    play(&mut game, "a2");
    assert_eq!(refusal(&game, "a2-b3"), Illegal::ColoursNotSettled);
}

#[test]
fn either_seat_is_drawn_to_start() {
    let south = |seed: &u64| Start::new(*seed, Rules::standard()).first() == Seat::South;
    assert!((450..550).contains(&(0..1000).filter(south).count()));
}
