//! Goals, levels and the order of pieces.

use teahouse_rules::tetris::{
    Action, Cell, CheeseRows, Ending, Event, Field, Mode, Refusal, Remaining, Start,
};

use crate::player::{Player, marathon};

fn play_to_the_end(player: &mut Player) -> Ending {
    while player.ending().is_none() {
        player.wait(100).place_well();
    }
    player.ending().unwrap()
}

fn dig(rows: u32) -> Player {
    Player::of(Mode::Dig { rows: CheeseRows::clamped(rows) })
}

fn grey_rows(player: &Player) -> usize {
    player.field().to_string().split('/').filter(|row| row.contains('X')).count()
}

#[test]
fn a_seed_gives_the_same_pieces_and_holes_for_ever() {
    assert_eq!(Player::of(Mode::Sprint).letters(), "SIZTJL");
    assert_eq!(dig(3).field().to_string(), "_XXXXXXXXX/XXXXXXXX_X/XXXXXXX_XX");
}

#[test]
fn every_bag_holds_each_piece_once() {
    let mut player = Player::of(Mode::Sprint);
    for _ in 0..10 {
        let mut bag = [(); 7].map(|()| player.place_well().last_lock().piece.to_string());
        bag.sort();
        assert_eq!(bag.concat(), "IJLOSTZ");
        assert_eq!(player.previews().count(), 5);
    }
}

#[test]
fn marathon_gains_a_level_every_ten_lines_and_scores_by_the_level_before() {
    let mut player = Player::of(marathon(5, false));
    while player.stats().lines < 35 {
        let level = player.level();
        let events = player.place_well().events();
        let lines = player.stats().lines;
        assert_eq!(player.level(), 5 + lines / 10);
        assert_eq!(player.lines_to_next_level(), Some(10 - lines % 10));
        assert_eq!(events.contains(&Event::LevelUp(level + 1)), player.level() > level);
        for event in events {
            if let Event::Locked(lock) = event {
                let plain = [0, 100, 300, 500, 800][lock.rows.len()] + 50 * lock.clear.combo;
                assert_eq!(lock.clear.points, u64::from(plain * level));
            }
        }
    }
}

#[test]
fn marathon_ends_at_150_lines_unless_endless() {
    let (mut short, mut endless) = (Player::of(marathon(1, false)), Player::of(marathon(1, true)));
    while short.ending().is_none() {
        short.place_well();
        endless.place_well();
    }
    assert_eq!(short.ending(), Some(Ending::GoalReached));
    assert!((150..154).contains(&short.stats().lines));
    assert_eq!((endless.ending(), endless.remaining(), endless.level()), (None, None, 16));
}

#[test]
fn sprint_ends_at_forty_lines_and_keeps_a_split_for_each_piece() {
    let mut player = Player::of(Mode::Sprint);
    assert_eq!(player.remaining(), Some(Remaining::Lines(40)));
    assert_eq!(play_to_the_end(&mut player), Ending::GoalReached);
    let stats = *player.wait(5000).stats();
    assert_eq!((player.play_ms(), player.level()), (100 * u64::from(stats.pieces), 1));
    assert_eq!(player.history().len(), stats.pieces as usize);
    let [.., before, last] = player.history() else { panic!() };
    assert!(before.lines < 40 && last.lines >= 40);
    assert_eq!((last.play_ms, last.score), (player.play_ms(), stats.score));
}

#[test]
fn the_other_sprints_end_at_twenty_and_a_hundred_lines() {
    for (mode, goal) in [(Mode::Sprint20, 20), (Mode::Sprint100, 100)] {
        let mut player = Player::of(mode);
        assert_eq!(player.remaining(), Some(Remaining::Lines(goal)));
        assert_eq!(play_to_the_end(&mut player), Ending::GoalReached);
        assert!((goal..goal + 4).contains(&player.stats().lines));
    }
}

#[test]
fn ultra_lasts_two_minutes_of_play() {
    let mut player = Player::of(Mode::Ultra);
    player.tap("<<<!").wait(60_000).tap(">>>!").act(Action::Resume).wait(1500 + 59_999);
    assert_eq!((player.remaining(), player.ending()), (Some(Remaining::Millis(1)), None));
    assert_eq!(player.wait(1000).ending(), Some(Ending::TimeUp));
    assert_eq!(player.play_ms(), 120_000);
}

#[test]
fn after_the_end_only_waiting_is_accepted() {
    let mut player = Player::of(Mode::Ultra);
    assert_eq!(player.0.play(200_000, &Action::Wait), Ok(()));
    assert_eq!(player.0.play(200_000, &Action::Resume), Err(Refusal::Ended));
}

#[test]
fn cheese_rows_have_one_hole_and_never_two_in_line() {
    for seed in 0..50 {
        let player = Player::new(Start::new(Mode::Dig { rows: CheeseRows::clamped(18) }, seed));
        let holes =
            |y| (0..Field::WIDTH).filter(|&x| player.field().cell(x, y) == Cell::Empty).collect();
        let holes: Vec<Vec<_>> = (0..10).map(holes).collect();
        assert!(holes.iter().all(|row| row.len() == 1));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(player.remaining(), Some(Remaining::CheeseRows(18)));
    }
}

#[test]
fn dig_refills_after_a_piece_that_clears_nothing_and_ends_with_the_last_grey_row() {
    let mut player = dig(14);
    let mut risen = 0;
    while player.ending().is_none() {
        for event in player.place_well().events() {
            match event {
                Event::Rose(rows) => risen += rows,
                Event::Locked(lock) if lock.rows.is_empty() => {
                    let Some(Remaining::CheeseRows(left)) = player.remaining() else { panic!() };
                    assert_eq!(grey_rows(&player), left.min(10) as usize);
                }
                _ => {}
            }
        }
    }
    assert_eq!((player.ending(), risen, grey_rows(&player)), (Some(Ending::GoalReached), 4, 0));
}
