//! The lists of a crowded room.

use serde_json::json;
use teahouse_net::{LineKind, Request};

use crate::guest::Guest;
use crate::raw::Raw;
use crate::server_with;

#[test]
fn a_crowd_gets_a_digest_that_can_be_searched_and_the_whole_lists_when_it_has_gone() {
    let server = server_with(|config| config.max_per_address = 200);
    let (mut ann, mut older) =
        (Guest::modern(server.address(), "Ann"), Guest::enter(server.address(), "Bo"));
    let mut crowd: Vec<_> =
        (0..120).map(|it| Raw::enter(server.address(), &format!("Guest {it}"))).collect();
    crowd[0].send(json!({"type": "create", "game": {"game": "race"}}));
    ann.until(|ann| ann.room().head_count() == 122 && ann.room().tables.len() == 1);
    assert!(ann.room().is_partial() && ann.room().people().len() == 40);
    assert!(ann.room().chat.iter().filter(|line| line.kind == LineKind::Joined).count() <= 101);
    older.until(|older| older.room().people().len() == 122);

    let names = |guest: &Guest| {
        guest.room().people().iter().map(|it| it.name.to_owned()).collect::<Vec<_>>()
    };
    ann.ask(Request::Find { text: " bO".into() }).unwrap();
    assert_eq!(
        (names(&ann), ann.room().tables.len(), ann.room().table_count()),
        (vec!["Bo".into()], 0, 1)
    );
    older.say("the chat goes on").unwrap();
    ann.until(|ann| ann.heard() == ["the chat goes on"]);

    crowd.truncate(50);
    ann.until(|ann| !ann.room().is_partial() && ann.room().head_count() == 52);
    let _late = Raw::enter(server.address(), "Late");
    ann.until(|ann| names(ann).contains(&"Late".into()) && ann.room().tables.len() == 1);
}
