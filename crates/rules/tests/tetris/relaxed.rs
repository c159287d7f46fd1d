//! Relaxed: no hurry and no top-out.

use teahouse_rules::tetris::{Action, Ending, Event, Game, Mode, Refusal};

use crate::player::Player;

#[test]
fn a_piece_neither_falls_nor_locks_by_itself() {
    let mut player = Player::of(Mode::Relaxed);
    let at_the_top = player.cells();
    assert_eq!(player.wait(3_600_000).cells(), at_the_top);
    assert_eq!(player.tap("V").wait(3_600_000).stats().pieces, 0);
    assert_eq!(player.tap("!").stats().pieces, 1);
}

#[test]
fn a_tall_stack_sinks_and_keeps_its_top_ten_rows() {
    let (mut player, mut sinkings) = (Player::of(Mode::Relaxed), 0);
    for keys in ["!", "x!", "z<<<<!", "cx>>>>>!"].iter().cycle().take(400) {
        let events = player.tap(keys).events();
        assert_eq!(player.ending(), None);
        assert!(player.danger_rows() <= 18);
        if let [.., Event::Locked(lock), Event::Sank(rows)] = &events[..] {
            sinkings += 1;
            assert_eq!(player.danger_rows(), 10);
            for (x, y) in lock.cells {
                let sunk = player.field().cell(x, y - *rows as i32);
                assert_eq!(char::from(sunk).to_string(), lock.piece.to_string());
            }
        }
    }
    assert!(sinkings > 10);
    assert_eq!(player.stats().lines, 0);
}

#[test]
fn the_player_finishes_it_but_cannot_finish_a_game_with_a_goal() {
    let mut player = Player::of(Mode::Relaxed);
    assert_eq!(player.act(Action::Finish).ending(), Some(Ending::Finished));
    assert!(!player.can_finish());
    for mode in [Mode::Sprint, Mode::Classic, Mode::Versus, Mode::Practice(Box::default())] {
        let mut game: Game = Player::of(mode).0;
        assert_eq!(game.play(1500, &Action::Finish), Err(Refusal::CannotFinish));
    }
}
