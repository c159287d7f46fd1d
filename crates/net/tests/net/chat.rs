use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::SystemTime;

use serde_json::json;
use teahouse_net::{
    Client, Failure, LineKind, QuickPhrase, Refusal, Request, Server, ServerError, Status,
};

use crate::guest::{Guest, on_device};
use crate::raw::Raw;
use crate::{config, server, server_with};

#[test]
fn five_kinds_of_message_are_enough_to_chat() {
    let server = server();
    let mut ann = Raw::enter(server.address(), "Ann");
    let text = "<b>你好</b> '); DROP TABLE lines; 👨‍👩‍👧";
    ann.send(json!({"type": "say", "text": text, "name": "Bo", "time": 1, "mood": "fine"}));
    let said = ann.next().unwrap();
    assert_eq!([&said["type"], &said["name"], &said["text"]], ["said", "Ann", text]);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    assert!(now.abs_diff(said["time"].as_u64().unwrap()) < 600_000);

    let welcome = Raw::open(server.address()).hello("Bo");
    assert_eq!(welcome["online"], 2);
    assert_eq!(welcome["history"], json!([said]));
}

#[test]
fn the_room_sees_people_come_talk_and_go() {
    let server = server();
    let mut ann = Guest::enter(server.address(), "Ann");
    let mut bo = Guest::enter(server.address(), "  小 \t 波\u{200b} ");
    assert_eq!(bo.name(), "小 波");
    let names: Vec<_> = bo.room().people().iter().map(|person| person.name).collect();
    assert_eq!(names, ["Ann", "小 波"]);
    bo.say(" one\ntwo\u{7}\u{202e} ").unwrap();
    drop(bo);

    ann.until(|ann| ann.room().chat.len() == 3);
    let chat = &ann.room().chat;
    let kinds: Vec<_> = chat.iter().map(|line| line.kind.clone()).collect();
    assert_eq!(kinds, [LineKind::Joined, LineKind::Said("one two".into()), LineKind::Left]);
    assert!(chat.iter().all(|line| line.name == "小 波"));
    assert!(chat.iter().is_sorted_by(|a, b| a.id < b.id));
    assert_eq!(ann.room().head_count(), 1);
    assert_eq!(Guest::enter(server.address(), "小 波").heard(), ["one two"]);
}

#[test]
fn empty_long_and_taken_names_are_refused() {
    let server = server();
    let _ann = Guest::enter(server.address(), "Ann");
    for (name, code, refusal) in [
        (" \u{3164}", "name_empty", Refusal::NameEmpty),
        (&"茶".repeat(21), "name_too_long", Refusal::NameTooLong { limit: 20 }),
        ("Ann", "name_taken", Refusal::NameTaken),
        ("ａＮ\u{200d}n ", "name_taken", Refusal::NameTaken),
    ] {
        assert_eq!(Guest::knock(server.address(), name, None, None).failure(), Some(&refusal));
        assert_eq!(Raw::open(server.address()).hello(name)["code"], code);
    }
    Guest::enter(server.address(), &"茶".repeat(20));
}

#[test]
fn a_newcomer_gets_the_last_hundred_lines() {
    let server = server_with(|config| config.max_per_address = 200);
    // They stay, or each would take over what the one before has spent.
    let mut speakers = Vec::new();
    for speaker in 0..21 {
        let mut raw = Raw::enter(server.address(), &format!("speaker {speaker}"));
        for line in 0..5 {
            raw.send(json!({"type": "say", "text": (speaker * 5 + line).to_string()}));
            raw.expect("said");
        }
        speakers.push(raw);
    }
    let expected: Vec<_> = (5..105).map(|line| line.to_string()).collect();
    assert_eq!(Guest::enter(server.address(), "Ann").heard(), expected);
}

#[test]
fn a_room_with_a_password_admits_only_those_who_know_it() {
    let server = server_with(|config| config.password = Some("龙井".into()));
    for guess in [None, Some(""), Some("龙"), Some("龙井茶"), Some("普洱")] {
        let guest = Guest::knock(server.address(), "Ann", guess, None);
        assert_eq!(guest.failure(), Some(&Refusal::WrongPassword));
    }
    assert_eq!(*Guest::knock(server.address(), "Ann", Some("龙井"), None).status(), Status::Online);
}

#[test]
fn a_client_of_another_version_is_told_so() {
    let server = server();
    let mut raw = Raw::open(server.address());
    raw.send(json!({"type": "hello", "version": 2, "name": {"given": "Ann"}}));
    assert_eq!(raw.expect_last_error("other_version")["version"], 1);
}

#[test]
fn something_that_is_no_teahouse_is_unreachable() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || listener.accept().unwrap().0.write_all(b"HTTP/1.1 404 No\r\n\r\n"));
    let guest = Guest::knock(address, "Ann", None, None);
    assert!(matches!(guest.status(), Status::Failed(Failure::Unreachable(_))));
}

#[test]
fn tls_to_a_plain_server_fails_without_a_panic() {
    let server = server();
    let (wake, woken) = std::sync::mpsc::channel();
    let address = format!("wss://{}", server.address()).parse().unwrap();
    let mut client = Client::connect(address, "Ann", None, None, move || wake.send(()).unwrap());
    woken.recv().unwrap();
    client.poll();
    assert!(matches!(client.status(), Status::Failed(Failure::Unreachable(_))));
}

#[test]
fn health_answers_200() {
    let server = server();
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.0 200"), "{answer}");
}

#[test]
fn a_taken_port_is_named() {
    let first = server();
    assert_eq!(first.shared_addresses(), [first.address().into()]);
    let mut config = config();
    config.listen = first.address();
    let error = Server::start(config).unwrap_err();
    assert!(matches!(error, ServerError::PortTaken { port } if port == first.address().port()));
}

#[test]
fn a_name_that_looks_like_another_or_like_nothing_is_refused() {
    let server = server();
    let _present =
        ["Νίκος", "Straße", "Ann", "Ian"].map(|name| Guest::enter(server.address(), name));
    let answer = |name| Guest::knock(server.address(), name, None, None).failure().cloned();
    for name in ["ΝΊΚΟΣ", "STRASSE", "\u{410}nn", "lan", "A\u{1d159}nn"] {
        assert_eq!(answer(name), Some(Refusal::NameTaken), "{name}");
    }
    for name in ["\u{1d159}", "\u{3164}", "\u{2800} \u{e0020}"] {
        assert_eq!(answer(name), Some(Refusal::NameEmpty), "{name:?}");
    }
    assert_eq!(answer("Lan"), None);
}

#[test]
fn every_kind_of_line_break_becomes_one_space() {
    let server = server();
    let mut ann = Guest::enter(server.address(), "Ann");
    ann.say("a\rb\u{85}c\r\nd\ne\u{b}f").unwrap();
    assert_eq!(ann.heard(), ["a b c d e f"]);
}

#[test]
fn a_mark_outlasts_a_change_of_name_and_tells_devices_apart() {
    let server = server();
    let mut ann = Guest::modern(server.address(), "Ann");
    for (name, device) in [("Bo", "phone"), ("Cy", "phone"), ("Di", "tablet")] {
        Guest::show(server.address(), on_device(name, device)).say(name).unwrap();
    }
    ann.until(|ann| ann.heard().len() == 3);
    let mark = |name| &ann.room().chat.iter().rfind(|line| line.name == name).unwrap().mark;
    assert!(mark("Bo") == mark("Cy") && mark("Cy") != mark("Di") && !mark("Bo").contains("phone"));
}

#[test]
fn a_quick_phrase_comes_with_text_for_a_client_that_does_not_know_it() {
    let server = server();
    let mut raw = Raw::enter(server.address(), "Bo");
    let mut ann = Guest::modern(server.address(), "Ann");
    let say = |at_table| Request::SayPhrase { phrase: QuickPhrase::GoodLuck, at_table };
    assert_eq!(ann.ask(say(true)), Err(Refusal::NotAtTable));
    ann.ask(say(false)).unwrap();
    assert_eq!(ann.room().chat.back().unwrap().phrase, Some(QuickPhrase::GoodLuck));
    assert_eq!(raw.expect("said")["text"], "Good luck! 祝你好运！");
}
