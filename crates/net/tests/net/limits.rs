use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use teahouse_net::{Play, Refusal, Request};
use teahouse_rules::puzzle::Direction;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

use crate::guest::{Guest, PATIENCE, pair, plain_junqi, play_a_ply};
use crate::raw::Raw;
use crate::{server, server_with};

#[test]
fn malformed_messages_get_an_error_and_change_nothing() {
    let server = server();
    let mut ann = Guest::enter(server.address(), "Ann");
    ann.ask(Request::Create { game: plain_junqi() }).unwrap();
    let mut raw = Raw::enter(server.address(), "Bo");
    raw.send(json!({"type": "join", "table": 1}));
    let deep = "[".repeat(10_000);
    for message in [
        "",
        "{",
        "[]",
        "7",
        "null",
        &deep,
        r#"{"type":"dance"}"#,
        r#"{"type":"say"}"#,
        r#"{"type":"say","text":7}"#,
        r#"{"type":"say","text":"hi","seq":-1}"#,
        r#"{"type":"hello","version":1,"name":"Cy"}"#,
        r#"{"type":"join","table":1e99}"#,
        r#"{"type":"play","play":{"junqi":"f13"}}"#,
        r#"{"type":"play","play":{"slide":"R99999999999999999999"}}"#,
        r#"{"type":"create","game":{"game":"race","size":"99x99"}}"#,
        r#"{"type":"create","game":{"game":"chess"}}"#,
        r#"{"type":"create","game":{"game":"junqi","move_seconds":4}}"#,
        r#"{"type":"say_phrase","phrase":"rude"}"#,
        r#"{"type":"seat_computer","place":0,"level":6}"#,
        r#"{"type":"create","game":{"game":"junqi","clock":{"minutes":0,"increment":0}}}"#,
    ] {
        raw.send(message);
        assert_eq!(raw.expect("error")["code"], "malformed", "{message}");
    }
    raw.socket.send(Message::binary(vec![0xff])).unwrap();
    assert_eq!(raw.expect("error")["code"], "malformed");

    raw.send(json!({"type": "say", "text": "sorry"}));
    ann.until(|ann| ann.heard() == ["sorry"]);
    assert!(ann.junqi().outcomes.is_empty());
}

#[test]
fn nothing_comes_before_the_hello() {
    let server = server();
    let mut raw = Raw::open(server.address());
    raw.send(json!({"type": "say", "text": "hi"}));
    raw.expect_last_error("hello_first");
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    let server = server();
    let mut half_request = TcpStream::connect(server.address()).unwrap();
    half_request.write_all(b"GET /ws HTT").unwrap();
    half_request.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut ann = Guest::enter(server.address(), "Ann");
    assert_eq!(Raw::open(server.address()).expect_last_error("hello_too_late")["limit"], 10);
    assert_eq!(half_request.read(&mut [0]).unwrap(), 0);
    ann.say("still here").unwrap();
}

#[test]
fn empty_and_long_lines_are_refused() {
    let server = server();
    let mut ann = Guest::enter(server.address(), "Ann");
    assert_eq!(ann.say(" \n\u{200b}"), Err(Refusal::LineEmpty));
    assert_eq!(ann.say(&"茶".repeat(100_000)), Err(Refusal::LineTooLong { limit: 500 }));
    ann.say(&"茶".repeat(500)).unwrap();
    let mut raw = Raw::enter(server.address(), "Bo");
    raw.send(json!({"type": "say", "text": "茶".repeat(501)}));
    assert_eq!(raw.expect("error")["code"], "line_too_long");
}

#[test]
fn a_flood_of_lines_is_stopped_for_its_sender_alone() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Guest::enter(server.address(), name));
    let answers: Vec<_> = (0..20).map(|_| ann.say("spam")).collect();
    assert!(answers[..5].iter().all(Result::is_ok));
    assert!(answers.contains(&Err(Refusal::TooFast { limit: 5, seconds: 10 })));
    bo.say("hush").unwrap();
    assert_eq!(bo.heard().len(), answers.iter().flatten().count() + 1);
}

#[test]
fn connecting_again_or_many_times_over_does_not_buy_more_lines() {
    for stays_open in [false, true] {
        let server = server();
        let mut ann = Guest::enter(server.address(), "Ann");
        let (began, mut open) = (std::time::Instant::now(), Vec::new());
        for number in 0..20 {
            let mut spammer = Guest::enter(server.address(), &format!("Spam {number}"));
            (0..5).for_each(|_| drop(spammer.say("spam")));
            open.extend(stays_open.then_some(spammer));
            ann.until(|ann| ann.room().head_count() == 1 + open.len());
        }
        let burst = if stays_open { 32.0 } else { 5.0 };
        let allowed = burst * (1.0 + began.elapsed().as_secs_f64() / 10.0);
        assert!(ann.heard().len() as f64 <= allowed, "{} lines", ann.heard().len());
    }
}

#[test]
fn an_optional_field_may_be_null() {
    let server = server();
    let mut raw = Raw::open(server.address());
    raw.send(
        json!({"type": "hello", "version": 1, "name": "Ann", "lobby": null, "understands": null}),
    );
    for (seq, game) in (1..).zip([
        json!({"game": "junqi", "rules": null, "clock": null, "move_seconds": null}),
        json!({"game": "junqi", "rules": {"flag": null, "draw_limit": null}}),
        json!({"game": "race", "size": null}),
        json!({"game": "versus", "first_to": 1, "rotation": null, "half_turns": null}),
    ]) {
        raw.send(json!({"type": "create", "game": game, "seq": seq}));
        assert_eq!(raw.expect("table")["id"], seq);
    }
}

#[test]
fn a_flood_of_tables_is_stopped() {
    let server = server();
    let mut ann = Guest::enter(server.address(), "Ann");
    let refusal = (0..60).find_map(|_| ann.ask(Request::Create { game: plain_junqi() }).err());
    assert_eq!(refusal, Some(Refusal::TooFast { limit: 20, seconds: 20 }));
}

#[test]
fn floods_and_huge_messages_end_only_their_own_connection() {
    let server = server();
    let mut pair = pair(server.address(), plain_junqi());
    let mut huge = Raw::enter(server.address(), "Huge");
    huge.send(json!({"type": "say", "text": "x".repeat(20_000)}));
    assert_eq!(huge.expect_last_error("message_too_big")["limit"], 16_384);

    let mut flood = Raw::enter(server.address(), "Flood");
    for _ in 0..2_000 {
        flood.socket.write(Message::Pong(Vec::new().into())).unwrap();
    }
    flood.socket.flush().unwrap();
    flood.expect_last_error("too_fast");

    let slides = Play::Slide([Direction::Up, Direction::Down].repeat(10_000).into());
    assert_eq!(pair[0].ask(slides), Err(Refusal::MessageTooBig { limit: 16_384 }));
    play_a_ply(&mut pair);
}

#[test]
fn a_reader_that_never_reads_is_dropped_while_the_others_go_on() {
    let server = server_with(|config| config.max_per_address = 1_000);
    let _asleep = Raw::enter(server.address(), "Asleep");
    let mut ann = Guest::enter(server.address(), "Ann");
    let is_dropped = |ann: &Guest| ann.room().people().iter().all(|it| it.name != "Asleep");
    let line = json!({"type": "say", "text": "🍵".repeat(500)});
    let (mut speakers, mut open) = (0, Vec::new());
    while !is_dropped(&ann) {
        speakers += 1;
        assert!(speakers < 1_000, "10 MB are waiting for the sleeper");
        let name = speakers.to_string();
        let mut speaker = Raw::enter(server.address(), &name);
        // Its connection stays, or the next would take over what it has spent.
        (0..5).for_each(|_| speaker.send(&line));
        // An answer to Ann brings the gathered news along.
        speaker.send(json!({"type": "leave"}));
        speaker.expect("error");
        assert_eq!(ann.ask(Request::Leave), Err(Refusal::NotAtTable));
        open.push(speaker);
    }
    ann.say("still here").unwrap();
}

#[test]
fn an_address_has_only_so_many_connections_and_tables() {
    let server = server_with(|config| config.max_per_address = 2);
    let mut ann = Guest::enter(server.address(), "Ann");
    for name in ["Bo", "Cy"] {
        let mut raw = Raw::enter(server.address(), name);
        raw.send(json!({"type": "create", "game": {"game": "junqi"}}));
        raw.expect("table");
        let third = Guest::knock(server.address(), "Di", None, None);
        assert_eq!(third.failure(), Some(&Refusal::TooManyConnections { limit: 2 }));
        ann.until(|ann| ann.room().head_count() == 2);
        drop(raw);
        ann.until(|ann| ann.room().head_count() == 1);
    }
    let create = Request::Create { game: plain_junqi() };
    assert_eq!(ann.ask(create), Err(Refusal::TooManyTables { limit: 2 }));
}

#[test]
fn guessing_the_password_is_slowed_down() {
    let server = server_with(|config| {
        config.password = Some("龙井".into());
        config.max_per_address = 8;
    });
    let mut answers = (0..60).map(|_| Raw::open(server.address()).hello("Ann")["code"].take());
    assert_eq!(answers.find(|code| code != "wrong_password").unwrap(), "too_fast");
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy() {
    for (behind_proxy, second_answer) in [(true, "welcome"), (false, "error")] {
        let server = server_with(|config| {
            config.max_per_address = 1;
            config.behind_proxy = behind_proxy;
        });
        let url = format!("ws://{}/ws", server.address());
        let mut open = Vec::new();
        for (name, forwarded, answer) in [
            ("Ann", "192.0.2.1", "welcome"),
            ("Bo", "192.0.2.2", second_answer),
            ("Cy", "192.0.2.3, 192.0.2.1", "error"),
        ] {
            let request = ClientRequestBuilder::new(url.parse().unwrap());
            let request = request.with_header("X-Forwarded-For", forwarded);
            let mut raw = Raw::open_with(server.address(), request);
            assert_eq!(raw.hello(name)["type"], answer);
            open.push(raw);
        }
    }
}

#[test]
fn a_table_has_only_so_many_watchers() {
    let server = server_with(|config| config.max_per_address = 200);
    let [mut ann, _bo] = pair(server.address(), plain_junqi());
    let watch = |number: u32| {
        let mut raw = Raw::enter(server.address(), &number.to_string());
        raw.send(json!({"type": "watch", "table": 1, "seq": 1}));
        raw.expect(if number < 100 { "ack" } else { "error" });
        raw
    };
    let watchers: Vec<_> = (0..=100).map(watch).collect();
    assert_eq!(watchers[100].log.last().unwrap()["code"], "too_many_watchers");
    ann.ask(Play::Resign).unwrap();
}
