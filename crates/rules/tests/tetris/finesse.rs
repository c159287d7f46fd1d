//! Wasted keys.

use teahouse_rules::tetris::Stroke::{self, *};
use teahouse_rules::tetris::{Button, Event, Piece};

use crate::player::{Player, practice};

fn fault(player: &mut Player) -> Option<(u32, Vec<Stroke>)> {
    player.events().into_iter().find_map(|event| match event {
        Event::FinesseFault { pressed, shorter } => Some((pressed, shorter)),
        _ => None,
    })
}

fn fault_of(queue: &str, keys: &str) -> Option<(u32, Vec<Stroke>)> {
    fault(Player::on("", queue).tap(keys))
}

fn follow(player: &mut Player, way: &[Stroke]) {
    for stroke in way {
        match stroke {
            TapLeft => player.tap("<"),
            TapRight => player.tap(">"),
            DasLeft => player.press(Button::Left).wait(1000).release(Button::Left),
            DasRight => player.press(Button::Right).wait(1000).release(Button::Right),
            Clockwise => player.tap("x"),
            Anticlockwise => player.tap("z"),
            Half => player.tap("a"),
        };
    }
}

#[test]
fn a_fault_names_a_shorter_way() {
    assert_eq!(fault_of("O", "<<<<!"), Some((4, vec![DasLeft])));
    assert_eq!(fault_of("O", ">>>!"), Some((3, vec![DasRight, TapLeft])));
    assert_eq!(fault_of("T", "xxx!"), Some((3, vec![Anticlockwise])));
    assert_eq!(fault_of("S", "x<!"), Some((2, vec![Anticlockwise])));
    assert_eq!(fault_of("O", "x!"), Some((1, vec![])));
}

#[test]
fn a_half_turn_counts_only_where_it_is_on() {
    assert_eq!(fault_of("T", "xx!"), None);
    let mut start = practice("", "T");
    start.half_turns = true;
    assert_eq!(fault(Player::new(start).tap("xx!")), Some((2, vec![Half])));
}

#[test]
fn hold_starts_the_count_again() {
    assert_eq!(fault_of("TO", "<<><x c <!"), None);
}

#[test]
fn a_piece_that_is_steered_after_landing_is_not_judged() {
    assert_eq!(fault_of("O", "V<<<<!"), None);
    assert!(fault_of("O", "<<<<V!").is_some());
}

#[test]
fn the_shorter_way_leads_to_the_same_place_without_a_fault() {
    for piece in Piece::ALL {
        for (turn, x) in
            ["", "x", "xx", "z"].into_iter().flat_map(|turn| (0..10).map(move |x| (turn, x)))
        {
            let mut wasteful = Player::on("", &piece.to_string());
            let mut neat = wasteful.clone();
            let (_, way) =
                fault(wasteful.tap(turn).tap("<<<<<").tap(&">".repeat(x)).tap("!")).unwrap();
            follow(&mut neat, &way);
            assert_eq!(neat.tap("!").field(), wasteful.field());
            assert_eq!((neat.stats().finesse_faults, wasteful.stats().finesse_faults), (0, 1));
            assert_eq!(neat.stats().keys as usize, way.len() + 1);
            assert!(way.len() <= 4);
        }
    }
}
