//! Places, being ready, invitations, the score and taking back.

use std::time::Instant;

use teahouse_net::{Activity, Event, Game, Phase, Play, Refusal, Request};
use teahouse_rules::junqi::{Action, Occupant, Seat};
use tempfile::tempdir;

use crate::cable::Cable;
use crate::guest::{Guest, modern_pair, mover, plain_junqi, play_a_ply, until_plies};
use crate::race::small_race;
use crate::restarts::{restart, start_in};
use crate::server;

const READY: Request = Request::Ready { ready: true };

#[test]
fn a_game_waits_until_both_are_ready_and_seats_them_as_they_chose() {
    let server = server();
    let [mut ann, mut bo, mut cy] =
        ["Ann", "Bo", "Cy"].map(|it| Guest::modern(server.address(), it));
    ann.ask(Request::Create { game: plain_junqi() }).unwrap();
    assert_eq!(ann.ask(Request::TakePlace { place: 2 }), Err(Refusal::PlaceTaken));
    ann.ask(Request::TakePlace { place: 1 }).unwrap();
    ann.ask(READY).unwrap();
    bo.ask(Request::Follow { table: 1, key: None }).unwrap();
    assert_eq!(bo.ask(Request::TakePlace { place: 1 }), Err(Refusal::PlaceTaken));
    assert_eq!(ann.ask(Request::Start), Err(Refusal::NotReady));
    assert_eq!(cy.ask(Request::Join { table: 1 }), Err(Refusal::NoFreeSeat));
    cy.ask(Request::Follow { table: 1, key: None }).unwrap();
    assert_eq!((cy.table().unwrap().phase(), cy.table().unwrap().own_seat), (Phase::Waiting, None));
    ann.until(|ann| ann.table().unwrap().watchers == ["Cy"]);

    bo.ask(READY).unwrap();
    assert_eq!(
        (bo.table().unwrap().phase(), bo.table().unwrap().own_seat),
        (Phase::Playing, Some(0))
    );
}

#[test]
fn a_player_who_drops_is_no_longer_ready() {
    let server = server();
    let cable = Cable::to(server.address());
    let (mut ann, mut bo) =
        (Guest::modern(cable.address, "Ann"), Guest::modern(server.address(), "Bo"));
    ann.ask(Request::Create { game: small_race() }).unwrap();
    ann.ask(READY).unwrap();
    bo.ask(Request::Join { table: 1 }).unwrap();
    cable.unplug();
    bo.until(|bo| !bo.table().unwrap().seats[0].ready);
}

#[test]
fn an_older_client_is_always_ready_and_is_spared_what_it_cannot_show() {
    let server = server();
    let (mut ann, mut older) =
        (Guest::modern(server.address(), "Ann"), Guest::enter(server.address(), "Bo"));
    ann.ask(Request::Create { game: plain_junqi().with_move_seconds(Some(30)) }).unwrap();
    assert_eq!(ann.ask(Request::Invite { name: "Bo".into() }), Err(Refusal::NotUnderstood));
    older.ask(Request::Join { table: 1 }).unwrap();
    ann.ask(READY).unwrap();
    assert_eq!(ann.junqi().move_time_left(Instant::now()), None);
    older.until(|older| older.state().is_some());
    let mut pair = [ann, older];
    until_ann_has_made_a_quiet_move(&mut pair);
    assert_eq!(pair[0].ask(Request::AskTakeBack), Err(Refusal::NotUnderstood));
}

#[test]
fn a_locked_table_takes_an_invitation() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Guest::modern(server.address(), name));
    ann.ask(Request::Create { game: plain_junqi() }).unwrap();
    assert_eq!(bo.ask(Request::LockTable { table: 1, locked: true }), Err(Refusal::NotSeated));
    ann.ask(Request::LockTable { table: 1, locked: true }).unwrap();
    bo.until(|bo| bo.room().tables.get(&1).is_some_and(|table| table.locked));
    let guess = Request::Follow { table: 1, key: Some("guess".into()) };
    for request in [Request::Join { table: 1 }, Request::Watch { table: 1 }, guess] {
        assert_eq!(bo.ask(request), Err(Refusal::TableLocked));
    }
    assert_eq!(ann.ask(Request::Invite { name: "Cy".into() }), Err(Refusal::NoSuchPerson));
    ann.ask(Request::Invite { name: "Bo".into() }).unwrap();
    bo.until(|bo| matches!(bo.events.last(), Some(Event::Invited { .. })));
    let Some(Event::Invited { table, key, name, .. }) = bo.events.pop() else { unreachable!() };
    bo.ask(Request::Follow { table, key }).unwrap();
    assert_eq!((name.as_str(), bo.table().unwrap().own_seat), ("Ann", Some(1)));
}

#[test]
fn the_score_runs_across_rematches_until_the_table_waits_again() {
    let server = server();
    let mut pair = modern_pair(server.address(), plain_junqi());
    let wins = |it: &Guest| it.table().unwrap().seats.iter().map(|it| it.wins).collect::<Vec<_>>();
    for loser in [1, 0, 1] {
        pair[loser].ask(Play::Resign).unwrap();
        pair.iter_mut().for_each(|guest| guest.ask(Request::Rematch).unwrap());
    }
    assert_eq!(wins(&pair[1]), [2, 1]);
    pair[0].ask(Request::Leave).unwrap();
    pair[1]
        .until(|bo| wins(bo) == [2, 2] && bo.room().people()[1].activity == Activity::Finished(1));
    pair[1].ask(Request::Rematch).unwrap();
    assert_eq!(wins(&pair[1]), [0]);
}

/// Plays until Ann's last action has been a move to an empty point, and returns it.
fn until_ann_has_made_a_quiet_move(pair: &mut [Guest; 2]) -> Action {
    loop {
        let view = pair[0].junqi().view.clone();
        let is_quiet =
            |it: &Action| matches!(*it, Action::Move { to, .. } if view.at(to) == Occupant::Empty);
        match view.legal_actions().into_iter().find(is_quiet).filter(|_| mover(pair) == 0) {
            Some(action) => {
                pair[0].ask(Play::Junqi(action)).unwrap();
                until_plies(pair, view.plies() + 1);
                return action;
            }
            None => play_a_ply(pair),
        }
    }
}

#[test]
fn a_move_that_revealed_nothing_is_taken_back_by_agreement_even_across_a_restart() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let mut pair = modern_pair(cable.address, plain_junqi());
    let first = mover(&pair);
    assert_eq!(pair[first].ask(Request::AskTakeBack), Err(Refusal::NoTakeBack));
    play_a_ply(&mut pair);
    assert_eq!(pair[first].ask(Request::AskTakeBack), Err(Refusal::NoTakeBack), "it was a flip");

    let action = until_ann_has_made_a_quiet_move(&mut pair);
    let plies = pair[0].junqi().view.plies();
    assert!(pair[0].junqi().can_take_back(Seat::South));
    let answer = |agree| Request::AnswerTakeBack { agree };
    pair[0].ask(Request::AskTakeBack).unwrap();
    assert_eq!(pair[0].ask(answer(true)), Err(Refusal::NoTakeBack));
    pair[1].ask(answer(false)).unwrap();
    assert_eq!((pair[1].table().unwrap().take_back, pair[1].junqi().view.plies()), (None, plies));

    pair[0].ask(Request::AskTakeBack).unwrap();
    let server = restart(server, folder.path(), &cable);
    pair[1].ask(answer(true)).unwrap();
    let _server = restart(server, folder.path(), &cable);
    until_plies(&mut pair, plies - 1);
    assert!(pair[0].table().unwrap().taken_back);
    pair[0].ask(Play::Junqi(action)).unwrap();

    pair[0].ask(Request::AskTakeBack).unwrap();
    until_plies(&mut pair, plies);
    play_a_ply(&mut pair);
    assert_eq!(pair[1].table().unwrap().take_back, None, "moving on declines");
}

#[test]
fn a_listing_of_a_game_from_a_newer_server_is_kept() {
    let listing = r#"{"id":1,"game":{"game":"go","size":19},"players":["Ann"],"watchers":[],"phase":"waiting"}"#;
    assert_eq!(serde_json::from_str::<teahouse_net::Listing>(listing).unwrap().game, Game::Unknown);
}
