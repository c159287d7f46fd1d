//! The computer in a seat.

use std::net::SocketAddr;

use teahouse_net::{Game, Phase, Play, Refusal, Request, computer_level};
use teahouse_rules::junqi::Seat;
use teahouse_rules::tetris::{Action, Button, FirstTo, Player, RotationSystem};
use tempfile::tempdir;

use crate::cable::Cable;
use crate::guest::{Guest, plain_junqi};
use crate::race::small_race;
use crate::restarts::{restart, start_in};
use crate::server;

/// Ann in seat 0, in a round against the computer.
fn against_the_computer(at: SocketAddr, game: Game, level: u8) -> Guest {
    let mut ann = Guest::modern(at, "Ann");
    ann.ask(Request::Create { game }).unwrap();
    ann.ask(Request::SeatComputer { place: 1, level }).unwrap();
    ann.ask(Request::Start).unwrap();
    assert_eq!(computer_level(&ann.table().unwrap().seats[1].name), Some(level));
    ann
}

#[test]
fn it_plays_junqi_across_a_restart_answers_an_offer_and_takes_a_rematch() {
    let folder = tempdir().unwrap();
    let mut server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let mut ann = against_the_computer(cable.address, plain_junqi(), 2);
    for _ in 0..2 {
        ann.until(|ann| ann.junqi().view.to_move() == Seat::South);
        let action = ann.some_action();
        ann.ask(action).unwrap();
        server = restart(server, folder.path(), &cable);
    }
    ann.until(|ann| ann.junqi().view.to_move() == Seat::South);
    ann.ask(Play::OfferDraw).unwrap();
    ann.until(|ann| ann.junqi().draw_offer.is_none());
    let _ = ann.ask(Play::Resign);
    ann.ask(Request::Rematch).unwrap();
    assert_eq!((ann.table().unwrap().round, ann.table().unwrap().phase()), (2, Phase::Playing));
    assert_eq!(ann.ask(Request::DismissComputer { place: 1 }), Err(Refusal::StillPlaying));
    ann.ask(Request::Leave).unwrap();
    ann.until(|ann| ann.room().tables.is_empty());
}

#[test]
fn it_solves_a_race_and_keeps_nobody_waiting() {
    let server = server();
    let mut ann = against_the_computer(server.address(), small_race(), 5);
    ann.until(|ann| ann.race().racers[1].finish.is_some());
    ann.ask(Play::Resign).unwrap();
    assert_eq!(ann.table().unwrap().seats[1].wins, 1);
    ann.ask(Request::Rematch).unwrap();
    ann.ask(Play::Resign).unwrap();
    ann.until_over();
    assert!(ann.race().racers[1].gave_up);
}

#[test]
fn it_places_pieces_in_versus() {
    let server = server();
    let game = Game::versus(FirstTo::clamped(1), RotationSystem::SrsPlus, true);
    let mut ann = against_the_computer(server.address(), game, 5);
    ann.until(|ann| {
        let is_drop =
            |it: &&(_, _, _)| (it.1, &it.2) == (Player::Two, &Action::Press(Button::HardDrop));
        ann.versus().round().inputs.iter().filter(is_drop).count() >= 4
    });
}

#[test]
fn it_holds_only_so_many_seats_and_no_person_can_pass_for_it() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Guest::modern(server.address(), name));
    for guest in [&mut ann, &mut bo] {
        guest.ask(Request::Create { game: small_race() }).unwrap();
        (1..=4).for_each(|place| guest.ask(Request::SeatComputer { place, level: 1 }).unwrap());
    }
    let seat = |place| Request::SeatComputer { place, level: 1 };
    assert_eq!(bo.ask(seat(4)), Err(Refusal::PlaceTaken));
    assert_eq!(bo.ask(seat(5)), Err(Refusal::TooManyComputers { limit: 8 }));
    assert_eq!(ann.ask(Request::DismissComputer { place: 0 }), Err(Refusal::NoSuchPerson));
    ann.ask(Request::DismissComputer { place: 2 }).unwrap();
    bo.ask(seat(5)).unwrap();
    let impostor = Guest::knock(server.address(), &ann.table().unwrap().seats[1].name, None, None);
    assert_eq!(impostor.failure(), Some(&Refusal::NameTooLong { limit: 20 }));
    assert_eq!(computer_level("Computer (level 3,"), None);
}
