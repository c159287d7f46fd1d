//! Each rule of a custom game.

use std::collections::BTreeSet;

use teahouse_rules::tetris::{
    Action, Button, Custom, Ending, Goal, Gravity, Mode, OneTo, PieceOrder, Previews, Refusal,
    Remaining,
};

use crate::player::{Player, custom, marathon};

fn player(change: impl FnOnce(&mut Custom)) -> Player {
    Player::of(custom(change))
}

/// The pieces of a well-played game, in order.
fn pieces(player: &mut Player, count: usize) -> Vec<String> {
    (0..count).map(|_| player.place_well().last_lock().piece.to_string()).collect()
}

#[test]
fn the_rules_of_a_marathon_make_the_same_game_as_one() {
    let mut players = [
        Player::of(marathon(3, false)),
        player(|it| {
            it.gravity = Gravity::Rising(OneTo::clamped(3));
            it.goal = Goal::Lines(OneTo::clamped(150));
        }),
    ];
    let [marathon, custom] = players.each_mut().map(|player| {
        pieces(player, 60);
        (player.wait(5000).cells(), *player.stats(), player.level(), player.remaining())
    });
    assert_eq!(marathon, custom);
    assert_eq!(custom.2, 5);
}

#[test]
fn gravity_can_be_fixed_or_off() {
    let mut fastest = player(|it| it.gravity = Gravity::Fixed(OneTo::clamped(20)));
    assert_eq!(fastest.wait(17).bottom(), 0);
    pieces(&mut fastest, 40);
    assert!(fastest.stats().lines >= 10);
    assert_eq!((fastest.level(), fastest.lines_to_next_level()), (20, None));

    let mut still = player(|it| it.gravity = Gravity::Off);
    assert_eq!(still.wait(60_000).bottom(), 19);
    assert_eq!(still.tap("V").wait(60_000).stats().pieces, 0);
}

#[test]
fn the_lock_delay_is_as_set() {
    for delay_ms in [1, 100, 5000] {
        let mut player = player(|it| it.lock_delay_ms = OneTo::clamped(delay_ms));
        assert_eq!(player.tap("V").wait(u64::from(delay_ms) - 1).stats().pieces, 0);
        assert_eq!(player.wait(1).stats().pieces, 1);
    }
}

#[test]
fn fewer_previews_hide_pieces_without_changing_them() {
    let usual = pieces(&mut Player::of(Mode::Sprint), 20);
    for count in 0..=5 {
        let mut player = player(|it| it.previews = Previews::clamped(count));
        assert_eq!(player.letters(), usual[..=count as usize].concat());
        assert_eq!(player.known_pieces().count(), count as usize);
        assert_eq!(pieces(&mut player, 20), usual);
    }
}

#[test]
fn hold_works_without_previews_and_can_be_turned_off() {
    assert_eq!(player(|it| it.previews = Previews::clamped(0)).tap("c").letters(), "I");
    let mut player = player(|it| it.hold = false);
    assert!(player.routes().iter().all(|route| route.buttons[0] != Button::Hold));
    let refused = player.0.play(1500, &Action::Press(Button::Hold));
    assert_eq!(refused, Err(Refusal::NoSuchButton(Button::Hold)));
}

#[test]
fn a_bag_of_fourteen_has_each_piece_twice_and_random_draws_as_classic_does() {
    let mut dealt = pieces(&mut player(|it| it.order = PieceOrder::Bag14), 42);
    assert!(dealt.chunks(7).any(|half| BTreeSet::from_iter(half).len() < 7));
    for bag in dealt.chunks_mut(14) {
        bag.sort();
        assert_eq!(bag.concat(), "IIJJLLOOSSTTZZ");
    }
    let random = pieces(&mut player(|it| it.order = PieceOrder::Random), 15);
    assert_eq!(random, pieces(&mut Player::of(Mode::Classic), 15));
}

#[test]
fn an_invisible_stack_has_no_ghost_and_appears_at_the_end() {
    let mut player = player(|it| it.invisible = true);
    assert_eq!((player.tap("!").hides_stack(), player.ghost()), (true, None));
    assert!(!player.act(Action::Finish).hides_stack());
    assert!(!Player::of(Mode::Sprint).hides_stack());
}

#[test]
fn the_goal_is_lines_or_time() {
    let mut lines = player(|it| it.goal = Goal::Lines(OneTo::clamped(1)));
    assert!(!lines.can_finish());
    while lines.stats().lines == 0 {
        lines.place_well();
    }
    assert_eq!(lines.ending(), Some(Ending::GoalReached));

    let mut timed = player(|it| it.goal = Goal::Seconds(OneTo::clamped(30)));
    assert_eq!(timed.wait(29_999).remaining(), Some(Remaining::Millis(1)));
    assert_eq!(timed.wait(1).ending(), Some(Ending::TimeUp));
}
