use serde_json::json;
use teahouse_net::{Event, Play, Refusal, Request, Status};

use crate::cable::Cable;
use crate::guest::{Guest, mover, pair, plain_junqi, play_a_ply, refusals, until_plies};
use crate::raw::Raw;
use crate::server;

#[test]
fn a_game_goes_on_with_a_cut_at_every_move() {
    let server = server();
    let cable = Cable::to(server.address());
    let mut pair = pair(cable.address, plain_junqi());
    for plies in 1..=12 {
        let mover = &mut pair[mover(&pair)];
        let action = mover.some_action();
        mover.send(action);
        cable.cut();
        until_plies(&mut pair, plies);
    }
    assert_eq!(pair[0].junqi().outcomes, pair[1].junqi().outcomes);
    assert!(pair.iter().all(|guest| guest.events.is_empty()));
}

#[test]
fn a_line_whose_answer_was_lost_is_said_once() {
    let server = server();
    let cable = Cable::to(server.address());
    let mut ann = Guest::enter(cable.address, "Ann");
    let mut bo = Guest::enter(server.address(), "Bo");
    cable.deafen();
    ann.send(Request::Say { text: "once".into() });
    bo.until(|bo| bo.heard() == ["once"]);
    cable.unplug();
    ann.until(|ann| *ann.status() == Status::Reconnecting);
    bo.say("missed").unwrap();
    ann.send(Request::Say { text: "queued".into() });
    cable.plug(server.address());
    for guest in [&mut ann, &mut bo] {
        guest.until(|guest| guest.heard().contains(&"queued"));
        assert_eq!(guest.heard(), ["once", "missed", "queued"]);
    }
}

#[test]
fn a_resent_number_is_acknowledged_and_not_applied() {
    let server = server();
    let mut raw = Raw::enter(server.address(), "Ann");
    for seq in [1, 1, 2, 1] {
        raw.send(json!({"type": "say", "text": seq.to_string(), "seq": seq}));
        assert_eq!(raw.expect("ack")["seq"], seq);
    }
    assert_eq!(Guest::enter(server.address(), "Bo").heard(), ["1", "2"]);
}

#[test]
fn a_silent_connection_is_noticed_and_replaced() {
    let server = server();
    let cable = Cable::to(server.address());
    let mut ann = Guest::enter(cable.address, "Ann");
    cable.deafen();
    ann.say("anybody?").unwrap();
    assert_eq!(ann.heard(), ["anybody?"]);
}

#[test]
fn only_the_token_gets_a_seat_back() {
    let server = server();
    let mut pair = pair(server.address(), plain_junqi());
    play_a_ply(&mut pair);
    let [ann, mut bo] = pair;
    let token = ann.token().unwrap().to_owned();
    drop(ann);
    bo.until(|bo| !bo.table().unwrap().seats[0].connected);

    for guess in [None, Some(""), Some(&token[..31]), bo.token()] {
        let thief = Guest::knock(server.address(), "Ann", None, guess);
        assert_eq!(thief.failure(), Some(&Refusal::NameTaken));
    }
    let ann = Guest::knock(server.address(), "Ann", None, Some(&token));
    assert_eq!(ann.table().unwrap().own_seat, Some(0));
    bo.until(|bo| bo.table().unwrap().seats[0].connected);
    let mut pair = [ann, bo];
    play_a_ply(&mut pair);
    play_a_ply(&mut pair);
    assert_eq!(pair[0].junqi().view, pair[1].junqi().view);
}

#[test]
fn a_second_connection_with_the_token_ends_the_first() {
    let server = server();
    let mut first = Guest::enter(server.address(), "Ann");
    let mut second = Guest::knock(server.address(), "Ann", None, first.token());
    first.until(|first| first.failure() == Some(&Refusal::Replaced));
    second.say("still here").unwrap();
    assert_eq!(second.room().head_count(), 1);
}

#[test]
fn a_watcher_comes_back_to_a_game_that_ended_meanwhile() {
    let server = server();
    let cable = Cable::to(server.address());
    let [mut ann, _bo] = pair(server.address(), plain_junqi());
    let mut cy = Guest::enter(cable.address, "Cy");
    cy.ask(Request::Watch { table: 1 }).unwrap();
    ann.until(|ann| ann.room().tables.get(&1).is_some_and(|table| table.watchers == ["Cy"]));
    cable.unplug();
    ann.until(|ann| ann.room().tables[&1].watchers.is_empty());
    ann.ask(Play::Resign).unwrap();
    cable.plug(server.address());
    cy.until_over();
    cable.cut();
    cy.say("back again").unwrap();
    assert_eq!(cy.room().tables[&1].watchers, ["Cy"]);
    assert!(matches!(cy.events[..], [Event::Finished(_)]));
    assert_eq!(refusals(&cy.events), []);
}
