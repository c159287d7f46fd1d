//! Junqi's clocks, as they run at an online table and in a local game.

use teahouse_rules::Playable;
use teahouse_rules::junqi::{Action, Clocks, Rules, Seat, Start, TimedGame};

/// One minute each, and five seconds a move.
const CLOCKS: Clocks = Clocks::new(1, 5);

fn begin(clocks: Option<Clocks>) -> TimedGame {
    TimedGame::begin(&(Start::new(7, Rules::standard()).with_first(Seat::South), clocks))
}

fn play(game: &mut TimedGame, at_ms: u64, action: &str) {
    assert!(!game.advance(at_ms));
    game.play(&action.parse().unwrap()).unwrap();
}

fn times(game: &TimedGame) -> [u64; 2] {
    Seat::ALL.map(|seat| game.time_left(seat).unwrap())
}

#[test]
fn the_first_move_is_timed_and_earns_the_increment() {
    let mut game = begin(Some(CLOCKS));
    assert!(game.is_ticking());
    play(&mut game, 2000, "a6");
    game.advance(3000);
    assert_eq!(times(&game), [63_000, 59_000]);
}

#[test]
fn clocks_can_wait_for_the_first_move() {
    let mut game = begin(Some(CLOCKS.from_first_move()));
    game.advance(100_000);
    assert_eq!((game.is_ticking(), game.timeout()), (false, None));
    play(&mut game, 100_000, "a6");
    assert_eq!((game.is_ticking(), times(&game)), (true, [60_000, 60_000]));
    play(&mut game, 102_000, "a7");
    assert_eq!(times(&game), [60_000, 63_000]);
}

#[test]
fn a_resignation_out_of_turn_charges_the_seat_to_move_and_stops_the_clocks() {
    let mut game = begin(Some(CLOCKS));
    play(&mut game, 2000, "resign:north");
    game.advance(100_000);
    assert_eq!((game.is_ticking(), times(&game)), (false, [58_000, 60_000]));
}

#[test]
fn a_timeout_is_due_from_the_last_millisecond_until_it_is_played() {
    let mut game = begin(Some(CLOCKS));
    game.advance(59_999);
    assert_eq!(game.timeout(), None);
    game.advance(60_000);
    assert_eq!((game.timeout(), game.is_over()), (Some(Action::TimeOut(Seat::South)), false));
    play(&mut game, 61_000, "timeout:south");
    assert_eq!((game.timeout(), game.is_over(), times(&game)), (None, true, [0, 60_000]));
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = begin(Some(CLOCKS));
    play(&mut game, 2000, "a6");
    game.advance(3000);
    let flip = "a6".parse().unwrap();
    assert!(game.play(&flip).is_err());
    assert_eq!((game.last().unwrap().action, times(&game)), (flip, [63_000, 59_000]));
}

#[test]
fn a_restored_clone_begins_its_turn_again() {
    let mut game = begin(Some(CLOCKS));
    play(&mut game, 2000, "a6");
    game.advance(9000);
    let mut restored = game.clone();
    restored.restart_turn(500_000);
    assert_eq!(times(&restored), [63_000, 60_000]);
    restored.advance(501_000);
    assert_eq!(times(&restored), [63_000, 59_000]);
}

#[test]
fn a_game_without_clocks_never_times_out() {
    let mut game = begin(None);
    play(&mut game, u64::MAX, "a6");
    assert_eq!((game.time_left(Seat::North), game.timeout()), (None, None));
    assert!(!game.is_ticking());
}
