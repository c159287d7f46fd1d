use std::thread;
use std::time::{Duration, Instant};

use teahouse_net::{Game, Play, Refusal, Request};
use teahouse_rules::puzzle::{Budget, Direction, Moves, Size, Solver};

use crate::cable::Cable;
use crate::guest::{Guest, pair, refusals};
use crate::server;

pub fn small_race() -> Game {
    Game::race(Size::new(3, 3).unwrap())
}

pub fn wait_for_the_start(guest: &Guest) {
    thread::sleep(guest.race().starts_at.saturating_duration_since(Instant::now()));
}

/// From one's own board to the solved one.
pub fn solution(guest: &Guest) -> Moves {
    let board = &guest.race().own.as_ref().unwrap().board;
    Solver::new(None).solve(board, Budget::unlimited(), &|| false).moves
}

pub fn slide(direction: Direction) -> Play {
    Play::Slide(vec![direction].into())
}

/// A slide that leaves the board unsolved, and its way back.
pub fn there_and_back(guest: &Guest) -> [Direction; 2] {
    let board = &guest.race().own.as_ref().unwrap().board;
    let mut ways = Direction::ALL.into_iter().filter(|&way| {
        let mut board = board.clone();
        board.slide(way).is_ok() && !board.is_solved()
    });
    ways.next().map(|way| [way, way.opposite()]).unwrap()
}

#[test]
fn a_race_runs_from_its_countdown_to_its_places() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), small_race());
    assert_eq!(ann.race().shuffle, bo.race().shuffle);
    wait_for_the_start(&bo);

    let too_far = Play::Slide("U3".parse().unwrap());
    assert!(matches!(bo.ask(too_far), Err(Refusal::Illegal { .. })));
    let moves = solution(&bo);
    moves.iter().for_each(|&direction| bo.send(slide(direction)));
    assert!(bo.race().own.as_ref().unwrap().board.is_solved(), "own slides do not wait");
    ann.until(|ann| ann.race().racers[1].finish.is_some());
    assert_eq!(ann.race().racers[1].moves, *moves);
    assert_eq!(bo.ask(Play::Resign), Err(Refusal::GameOver));

    // Times are whole milliseconds, and equal ones would share a place.
    thread::sleep(Duration::from_millis(2));
    ann.ask(Play::Slide(moves)).unwrap();
    bo.until_over();
    let places: Vec<_> = bo.race().racers.iter().map(|racer| racer.finish.unwrap().place).collect();
    assert_eq!(places, [2, 1]);

    let mut late = Guest::enter(server.address(), "Cy");
    late.ask(Request::Watch { table: 1 }).unwrap();
    assert_eq!((&late.race().racers, &late.race().own), (&bo.race().racers, &None));
}

#[test]
fn a_slide_in_the_countdown_is_refused_and_taken_back() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), small_race());
    let [way, _] = there_and_back(&ann);
    assert_eq!(ann.ask(slide(way)), Err(Refusal::NotStarted));
    assert_eq!(ann.race().own.as_ref().unwrap().board, ann.race().shuffle);

    ann.ask(Play::Resign).unwrap();
    bo.ask(Request::Leave).unwrap();
    ann.until_over();
    assert!(ann.race().racers.iter().all(|racer| racer.gave_up));
}

#[test]
fn a_burst_of_slides_across_cuts_applies_once_and_never_jumps_back() {
    let server = server();
    let cable = Cable::to(server.address());
    let [mut ann, mut bo] = pair(cable.address, small_race());
    wait_for_the_start(&ann);
    let moves = there_and_back(&ann).repeat(75);
    for (count, &direction) in (1..).zip(&moves) {
        ann.send(slide(direction));
        if count % 40 == 0 {
            cable.cut();
        }
    }
    ann.until(|ann| {
        assert_eq!(ann.race().own.as_ref().unwrap().moves, moves);
        ann.unanswered() == 0
    });
    bo.until(|bo| bo.race().racers[0].moves == moves);
    assert_eq!(refusals(&ann.events), []);
}
