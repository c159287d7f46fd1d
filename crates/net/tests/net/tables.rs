use teahouse_net::{Activity, Game, LineKind, Phase, Play, Refusal, Request};
use teahouse_rules::puzzle::Size;

use crate::guest::{Guest, pair, plain_junqi};
use crate::server;

fn activities(guest: &Guest) -> Vec<Activity> {
    guest.room().people().iter().map(|person| person.activity).collect()
}

#[test]
fn the_lobby_follows_a_table_from_opening_to_closing() {
    use Activity::{Idle, Playing, Waiting, Watching};
    let server = server();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|n| Guest::enter(server.address(), n));
    ann.ask(Request::Create { game: plain_junqi() }).unwrap();
    cy.until(|cy| activities(cy) == [Waiting(1), Idle, Idle]);
    assert_eq!(cy.room().tables[&1].game, plain_junqi());

    bo.ask(Request::Join { table: 1 }).unwrap();
    assert_eq!(cy.ask(Request::Join { table: 1 }), Err(Refusal::NoFreeSeat));
    cy.ask(Request::Watch { table: 1 }).unwrap();
    assert_eq!((cy.table().unwrap().own_seat, bo.table().unwrap().own_seat), (None, Some(1)));
    let late = Guest::enter(server.address(), "Di");
    assert_eq!(activities(&late), [Playing(1), Playing(1), Watching(1), Idle]);

    ann.ask(Request::Leave).unwrap();
    cy.until(|cy| cy.room().tables[&1].players == ["Bo"]);
    assert_eq!(cy.room().tables[&1].phase, Phase::Finished);
    bo.ask(Request::Leave).unwrap();
    cy.until(|cy| cy.table().is_none() && cy.room().tables.is_empty());
    assert_eq!(cy.ask(Request::Watch { table: 1 }), Err(Refusal::NoSuchTable));
}

#[test]
fn a_tables_chat_stays_at_the_table() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), plain_junqi());
    let mut cy = Guest::enter(server.address(), "Cy");
    let whisper = || Request::SayAtTable { text: "psst".into() };
    assert_eq!(cy.ask(whisper()), Err(Refusal::NotAtTable));
    ann.ask(whisper()).unwrap();
    ann.say("hello all").unwrap();
    for guest in [&mut bo, &mut cy] {
        guest.until(|guest| guest.heard() == ["hello all"]);
    }
    cy.ask(Request::Watch { table: 1 }).unwrap();
    for guest in [bo, cy] {
        let chat = &guest.table().unwrap().chat;
        assert_eq!((chat.len(), &chat[0].kind), (1, &LineKind::Said("psst".into())));
    }
}

#[test]
fn a_rematch_needs_every_vote_and_is_a_new_round() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), plain_junqi());
    assert_eq!(ann.ask(Request::Rematch), Err(Refusal::StillPlaying));
    ann.ask(Play::Resign).unwrap();
    let first_deal = ann.junqi().start.clone();
    ann.ask(Request::Rematch).unwrap();
    bo.until(|bo| bo.table().unwrap().seats[0].rematch);
    assert_eq!(bo.table().unwrap().round, 1);

    bo.ask(Request::Rematch).unwrap();
    let table = bo.table().unwrap();
    assert_eq!((table.round, table.phase(), table.seats[0].rematch), (2, Phase::Playing, false));
    bo.ask(Play::Resign).unwrap();
    assert_ne!(bo.junqi().start, first_deal);
}

#[test]
fn a_player_left_alone_can_wait_for_somebody_new() {
    let server = server();
    let [mut ann, mut bo] = pair(server.address(), plain_junqi());
    ann.ask(Request::Leave).unwrap();
    bo.ask(Request::Rematch).unwrap();
    let table = bo.table().unwrap();
    assert_eq!((table.phase(), table.own_seat), (Phase::Waiting, Some(0)));
    ann.ask(Request::Join { table: 1 }).unwrap();
    assert_eq!((ann.table().unwrap().round, ann.table().unwrap().own_seat), (2, Some(1)));
}

#[test]
fn another_table_cannot_cost_a_running_game() {
    let server = server();
    let [mut ann, _bo] = pair(server.address(), plain_junqi());
    let create = Request::Create { game: plain_junqi() };
    let mut cy = Guest::enter(server.address(), "Cy");
    cy.ask(create.clone()).unwrap();
    for request in [create, Request::Join { table: 2 }, Request::Watch { table: 2 }] {
        assert_eq!(ann.ask(request), Err(Refusal::StillPlaying));
    }
    ann.ask(Play::Resign).unwrap();
    ann.ask(Request::Join { table: 2 }).unwrap();
    assert_eq!(ann.table().unwrap().id, 2);
}

#[test]
fn the_host_starts_a_race_of_two_and_the_eighth_racer_starts_one_of_eight() {
    let server = server();
    let mut guests: Vec<_> =
        (0..9).map(|n| Guest::enter(server.address(), &n.to_string())).collect();
    guests[0].ask(Request::Create { game: Game::race(Size::default()) }).unwrap();
    assert_eq!(guests[0].ask(Request::Start), Err(Refusal::TooFewPlayers));
    guests[1].ask(Request::Join { table: 1 }).unwrap();
    assert_eq!(guests[1].ask(Request::Start), Err(Refusal::NotHost));
    for guest in &mut guests[2..8] {
        guest.ask(Request::Join { table: 1 }).unwrap();
    }
    assert_eq!(guests[7].race().racers.len(), 8);
    assert_eq!(guests[0].ask(Request::Start), Err(Refusal::AlreadyStarted));
    assert_eq!(guests[8].ask(Request::Join { table: 1 }), Err(Refusal::NoFreeSeat));
}

#[test]
fn a_goodbye_frees_a_seat_at_a_waiting_table() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Guest::enter(server.address(), name));
    ann.ask(Request::Create { game: plain_junqi() }).unwrap();
    bo.until(|bo| bo.room().tables.len() == 1);
    drop(ann);
    bo.until(|bo| bo.room().tables.is_empty());
}
