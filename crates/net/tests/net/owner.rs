//! Locks, bans and closing time.

use serde_json::json;
use teahouse_net::{Phase, Refusal, Request, Server, Status};
use tempfile::tempdir;
use tokio_tungstenite::tungstenite::ClientRequestBuilder;

use crate::cable::Cable;
use crate::guest::{Guest, modern_pair, on_device, plain_junqi, with_key};
use crate::raw::Raw;
use crate::restarts::{restart, start_in};
use crate::{server, server_with};

fn owner(server: &Server) -> Guest {
    Guest::show(server.address(), with_key("Host", server.owner_key()))
}

fn room_key(guest: &Guest) -> Option<String> {
    guest.room().access.as_ref().unwrap().key.clone()
}

fn remove(name: &str, ban: bool) -> Request {
    Request::Remove { name: name.into(), ban }
}

#[test]
fn nobody_but_the_owner_runs_the_room() {
    let server = server();
    let mut host = owner(&server);
    let mut ann = Guest::show(server.address(), with_key("Ann", ""));
    for request in [
        remove("Host", true),
        Request::Unban { name: "Bo".into() },
        Request::LockRoom { password: None },
        Request::UnlockRoom,
        Request::CloseRoom { seconds: 0 },
    ] {
        assert_eq!(ann.ask(request), Err(Refusal::NotOwner));
    }
    assert_eq!(host.ask(remove("Nobody", false)), Err(Refusal::NoSuchPerson));
    assert!(matches!(host.ask(remove("Host", false)), Err(Refusal::Illegal { .. })));
    assert!(matches!(
        host.ask(Request::CloseRoom { seconds: 3_601 }),
        Err(Refusal::Malformed { .. })
    ));
}

#[test]
fn a_removed_player_loses_the_game_and_may_come_back() {
    let server = server();
    let [mut ann, mut bo] = modern_pair(server.address(), plain_junqi());
    owner(&server).ask(remove(" bo ", false)).unwrap();
    bo.until(|bo| bo.failure() == Some(&Refusal::Removed));
    ann.until(|ann| ann.table().unwrap().seats[1].left);
    assert_eq!(ann.table().unwrap().seats[0].wins, 1);
    assert!(Guest::modern(server.address(), "Bo").table().is_none());
}

#[test]
fn a_ban_outlasts_a_new_name_and_a_restart_until_it_is_lifted() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let mut bo = Guest::modern(server.address(), "Bo");
    owner(&server).ask(remove("Bo", true)).unwrap();
    bo.until(|bo| bo.failure() == Some(&Refusal::Banned));
    drop(server);
    let server = start_in(folder.path()).unwrap();
    let knock = || Guest::show(server.address(), on_device("Not Bo", "Bo")).failure().cloned();
    assert_eq!(knock(), Some(Refusal::Banned));
    assert!(
        Guest::modern(server.address(), "Cy").room().access.as_ref().unwrap().banned.is_empty()
    );
    let mut host = owner(&server);
    assert_eq!(host.room().access.as_ref().unwrap().banned, ["Bo"]);
    host.ask(Request::Unban { name: "Bo".into() }).unwrap();
    assert_eq!(knock(), None);
}

#[test]
fn a_ban_keeps_out_newcomers_from_that_address_and_spares_those_who_were_in() {
    let server = server_with(|config| config.behind_proxy = true);
    let knock = |name: &str, from: &str, token: &serde_json::Value| {
        let url = format!("ws://{}/ws", server.address()).parse().unwrap();
        let request = ClientRequestBuilder::new(url).with_header("X-Forwarded-For", from);
        let mut raw = Raw::open_with(server.address(), request);
        raw.send(
            json!({"type": "hello", "version": 1, "name": name, "device": name, "token": token}),
        );
        (raw.next().unwrap(), raw)
    };
    let [_bo, (sister, _)] = ["Bo", "Sister"].map(|name| knock(name, "192.0.2.1", &json!(null)));
    owner(&server).ask(remove("Bo", true)).unwrap();
    assert_eq!(knock("New device", "192.0.2.1", &json!(null)).0["code"], "banned");
    assert_eq!(knock("Sister", "192.0.2.1", &sister["token"]).0["type"], "welcome");
    assert_eq!(knock("Cy", "192.0.2.2", &json!(null)).0["type"], "welcome");
}

#[test]
fn a_lock_lets_in_the_invited_and_those_who_were_there() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let mut older = Guest::enter(cable.address, "Older");
    let mut host = owner(&server);
    host.ask(Request::LockRoom { password: None }).unwrap();
    let key = room_key(&host).unwrap();

    let server = restart(server, folder.path(), &cable);
    older.say("still in").unwrap();
    for password in [None, Some("")] {
        let stranger = Guest::knock(server.address(), "Older", password, None);
        assert_eq!(stranger.failure(), Some(&Refusal::WrongPassword));
    }
    assert_eq!(*Guest::show(server.address(), with_key("Cy", &key)).status(), Status::Online);

    let mut host = owner(&server);
    host.ask(Request::LockRoom { password: Some("tea".into()) }).unwrap();
    assert_eq!(
        Guest::show(server.address(), with_key("Di", &key)).failure(),
        Some(&Refusal::WrongPassword)
    );
    assert_eq!(*Guest::knock(server.address(), "Di", Some("tea"), None).status(), Status::Online);
    host.ask(Request::UnlockRoom).unwrap();
    assert_eq!(room_key(&Guest::modern(server.address(), "Ed")), None);
}

#[test]
fn a_password_lasts_until_the_host_says_otherwise_and_so_do_its_invitations() {
    let folder = tempdir().unwrap();
    let key_with = |password: Option<&str>| {
        let server = server_with(|config| {
            config.data_dir = Some(folder.path().into());
            config.password = password.map(str::to_owned);
        });
        room_key(&owner(&server))
    };
    let key = key_with(Some("龙井"));
    assert!(key.is_some() && key == key_with(None) && key == key_with(Some("龙井")));
    assert_ne!(key_with(Some("普洱")), key);
    assert_eq!([key_with(Some("")), key_with(None)], [None, None]);
}

#[test]
fn closing_gives_notice_and_then_tells_everybody() {
    let server = server();
    let [mut ann, _bo] = modern_pair(server.address(), plain_junqi());
    let mut older = Raw::enter(server.address(), "Older");
    owner(&server).ask(Request::CloseRoom { seconds: 2 }).unwrap();
    ann.until(|ann| ann.room().access.as_ref().unwrap().closes_at.is_some());
    assert!(older.expect("said")["text"].as_str().unwrap().contains("closes in 2 s"));
    ann.until(|ann| ann.failure() == Some(&Refusal::RoomClosed));
    older.expect_last_error("room_closed");
}

#[test]
fn a_room_that_is_closed_at_once_says_so_and_keeps_its_games() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let [mut ann, _bo] = modern_pair(server.address(), plain_junqi());
    server.close();
    ann.until(|ann| ann.failure() == Some(&Refusal::RoomClosed));
    let server = start_in(folder.path()).unwrap();
    let back = Guest::knock(server.address(), "Ann", None, ann.token());
    assert_eq!(back.table().unwrap().phase(), Phase::Playing);
}
