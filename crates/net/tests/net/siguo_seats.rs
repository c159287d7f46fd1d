//! Who can be at a table of hidden or four-player Junqi.

use serde_json::json;
use teahouse_net::{Game, Phase, Play, Refusal, Request};
use teahouse_rules::siguo::Seat::{East, South};
use teahouse_rules::siguo::{Action, Variant};

use crate::foursome::{layout, playing, seated, until, view};
use crate::guest::{Guest, plain_junqi};
use crate::raw::Raw;
use crate::server;

fn too_old() -> Refusal {
    Refusal::Illegal { reason: "this table's game needs a newer version of Teahouse".into() }
}

#[test]
fn the_computer_fills_the_table_lays_out_moves_and_answers_an_offer() {
    let server = server();
    let mut ann = Guest::modern(server.address(), "Ann");
    let game = Game::siguo(Variant::AlliesOpen);
    let hasty = ann.ask(Request::Create { game: game.with_move_seconds(Some(4)) });
    assert!(matches!(hasty, Err(Refusal::Malformed { .. })));
    ann.ask(Request::Create { game }).unwrap();
    let too_good = ann.ask(Request::SeatComputer { place: 1, level: 5 });
    assert_eq!(too_good, Err(Refusal::Malformed { reason: "a level is 1 to 4".into() }));
    ann.ask(Request::SeatComputer { place: 1, level: 1 }).unwrap();
    ann.ask(Request::SeatComputer { place: 2, level: 4 }).unwrap();
    let reason = "this game needs 4 players".into();
    assert_eq!(ann.ask(Request::Start), Err(Refusal::Illegal { reason }));
    ann.ask(Request::SeatComputer { place: 3, level: 2 }).unwrap();
    ann.ask(Request::Start).unwrap();

    ann.until(|ann| ann.siguo().laid_out.len() == 3);
    ann.ask(Play::LayOut(layout(0))).unwrap();
    ann.until(|ann| view(ann).to_move() == South);
    assert!(view(&ann).history().iter().all(|it| matches!(it.action, Action::Move { .. })));
    ann.ask(Play::OfferDraw).unwrap();
    ann.until(|ann| ann.siguo().draw_votes.is_empty());
    assert_eq!(view(&ann).ending(), None);
}

#[test]
fn a_table_waits_for_a_lost_player_and_each_sees_from_their_new_seat() {
    let server = server();
    let mut guests = playing(server.address(), Variant::FourHidden);
    guests[0].ask(Request::Leave).unwrap();
    guests[2].ask(Play::Resign).unwrap();
    guests[1..].iter_mut().for_each(|guest| guest.ask(Request::Rematch).unwrap());
    let table = guests[3].table().unwrap();
    assert!(table.phase() == Phase::Waiting && table.seats.iter().all(|seat| seat.wins == 0));

    guests[1].ask(Request::TakePlace { place: 0 }).unwrap();
    guests[0].ask(Request::Join { table: 1 }).unwrap();
    guests[0].ask(Request::Ready { ready: true }).unwrap();
    guests.iter_mut().for_each(|guest| guest.ask(Play::LayOut(layout(4))).unwrap());
    until(&mut guests, |siguo| siguo.view.is_some());
    for (guest, seat) in guests.iter().zip([East, South]) {
        assert!(view(guest).pieces().iter().all(|it| it.kind.is_some() == (it.seat == seat)));
    }
}

#[test]
fn an_older_client_lists_the_room_and_is_told_why_it_cannot_come() {
    let server = server();
    let game = Game::siguo(Variant::FourOpen);
    let mut ann = Guest::modern(server.address(), "Ann");
    ann.ask(Request::Create { game }).unwrap();
    let mut old = Guest::enter(server.address(), "Bo");
    old.ask(Request::Create { game: plain_junqi() }).unwrap();
    for request in [
        Request::Create { game },
        Request::Join { table: 1 },
        Request::Watch { table: 1 },
        Request::Follow { table: 1, key: None },
    ] {
        assert_eq!(old.ask(request), Err(too_old()));
    }
    old.until(|old| old.room().tables.len() == 2);
    assert_eq!(old.table().unwrap().id, 2);

    let mut raw = Raw::open(server.address());
    raw.send(json!({"type": "hello", "version": 1, "name": "Cy", "understands": ["room"]}));
    raw.expect("welcome");
    assert_eq!(ann.ask(Request::Invite { name: "Cy".into() }), Err(Refusal::NotUnderstood));
}

#[test]
fn an_older_client_cannot_take_over_a_game_and_takes_a_watcher_away() {
    let server = server();
    let mut guests = seated(server.address(), Game::siguo(Variant::Hidden));
    let old = Guest::knock(server.address(), "Ann", None, guests[0].token());
    assert_eq!(old.failure(), Some(&too_old()));
    guests[0].ask(Play::LayOut(layout(0))).unwrap();

    let mut ed = Guest::modern(server.address(), "Ed");
    ed.ask(Request::Watch { table: 1 }).unwrap();
    let old = Guest::knock(server.address(), "Ed", None, ed.token());
    assert!(old.token() == ed.token() && old.table().is_none());
}

#[test]
fn an_illegal_layout_is_refused_with_its_rule() {
    let server = server();
    let guests = seated(server.address(), Game::siguo(Variant::Hidden));
    let mut raw = Raw::open(server.address());
    let token = guests[0].token();
    raw.send(json!({"type": "hello", "version": 1, "name": "Ann", "token": token, "understands": ["siguo"]}));
    raw.send(json!({"type": "play", "play": {"lay_out": "kgdia eib cfhc gik fjehd jljhg"}}));
    let error = raw.expect("error");
    assert_eq!(error["code"], "malformed");
    assert!(error["reason"].as_str().unwrap().contains("bomb"), "{error}");
}
