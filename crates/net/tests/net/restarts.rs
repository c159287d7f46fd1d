use std::fs;
use std::path::Path;
use std::time::Instant;

use rusqlite::Connection;
use teahouse_net::{
    Event, Game, Phase, Play, QuickPhrase, Refusal, Request, Server, ServerError, Status,
};
use teahouse_rules::junqi::Seat;
use teahouse_rules::puzzle::Direction;
use teahouse_rules::siguo::{self, Variant};
use tempfile::tempdir;

use crate::cable::Cable;
use crate::foursome::{self, layout, play_a_turn, seated, view};
use crate::guest::{Guest, mover, on_device, pair, plain_junqi, play_a_ply, until_plies, with_key};
use crate::race::{slide, small_race, solution, there_and_back, wait_for_the_start};
use crate::{config, server};

pub fn start_in(folder: &Path) -> Result<Server, ServerError> {
    let mut config = config();
    config.data_dir = Some(folder.into());
    Server::start(config)
}

pub fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("server.sqlite")).unwrap()
}

pub fn restart(server: Server, folder: &Path, cable: &Cable) -> Server {
    cable.unplug();
    drop(server);
    let server = start_in(folder).unwrap();
    cable.plug(server.address());
    server
}

#[test]
fn a_game_and_its_rematch_go_on_after_restarts() {
    let folder = tempdir().unwrap();
    let mut server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let mut pair = pair(cable.address, plain_junqi());
    pair[0].say("good luck").unwrap();
    for plies in 1..=4 {
        let mover = &mut pair[mover(&pair)];
        let action = mover.some_action();
        mover.send(action);
        server = restart(server, folder.path(), &cable);
        until_plies(&mut pair, plies);
    }
    pair[0].ask(Play::Resign).unwrap();
    pair[0].ask(Request::Rematch).unwrap();
    server = restart(server, folder.path(), &cable);
    pair[1].ask(Request::Rematch).unwrap();
    until_plies(&mut pair, 0);
    server = restart(server, folder.path(), &cable);
    play_a_ply(&mut pair);
    assert!(pair.iter().all(|guest| matches!(guest.events[..], [Event::Finished(_)])));
    assert_eq!(Guest::enter(server.address(), "Cy").heard(), ["good luck"]);
}

#[test]
fn four_seats_go_on_after_cuts_and_restarts() {
    let folder = tempdir().unwrap();
    let mut server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let mut guests = seated(cable.address, Game::siguo(Variant::FourHidden));
    for seat in 0..4 {
        guests[seat].send(Play::LayOut(layout(seat)));
        if seat % 2 == 0 {
            cable.cut();
        } else {
            server = restart(server, folder.path(), &cable);
        }
        foursome::until(&mut guests, |siguo| siguo.laid_out.len() == seat + 1);
    }
    let mut game = foursome::game(Variant::FourHidden);
    for turn in 0..12 {
        match turn % 4 {
            0 => server = restart(server, folder.path(), &cable),
            2 => cable.cut(),
            _ => {}
        }
        play_a_turn(&mut guests, &mut game);
    }
    guests[1].ask(Request::Leave).unwrap();
    guests.remove(1);
    guests[0].ask(Play::OfferDraw).unwrap();
    guests[1].ask(Play::AcceptDraw).unwrap();
    let _server = restart(server, folder.path(), &cable);
    guests[2].ask(Play::AcceptDraw).unwrap();
    for guest in &mut guests {
        guest.until_over();
        assert_eq!(view(guest).ending(), Some(siguo::Ending::Agreement));
        assert_eq!(guest.siguo().start, Some(foursome::start(Variant::FourHidden)));
        assert!(matches!(guest.events[..], [Event::Finished(_)]));
    }
}

#[test]
fn a_stored_table_of_four_still_opens() {
    use siguo::Seat::{East, North, South, West};
    let folder = tempdir().unwrap();
    database(folder.path()).execute_batch(include_str!("format-2.sql")).unwrap();
    database(folder.path()).execute_batch(include_str!("format-2-siguo.sql")).unwrap();
    let server = start_in(folder.path()).unwrap();
    let come_back = |name: &str| {
        let mut credentials = with_key(name, &"1".repeat(32));
        credentials.token = Some(name.repeat(2));
        Guest::show(server.address(), credentials)
    };
    let mut cy = come_back("Cy");
    let actions = view(&cy).history().iter().map(|it| it.action.to_string());
    assert_eq!(actions.collect::<Vec<_>>(), ["leave:W", "k12-l11", "timeout"]);
    assert_eq!((view(&cy).viewer(), view(&cy).to_move()), (Some(South), East));
    assert_eq!(cy.siguo().draw_votes, [North, East]);
    assert!(cy.siguo().time_left(Instant::now()).is_some());
    cy.ask(Play::AcceptDraw).unwrap();
    assert_eq!(cy.siguo().start.as_ref().unwrap().layout(West), Some(layout(3)));
}

#[test]
fn a_stored_table_whose_layouts_contradict_it_is_refused() {
    let sql = include_str!("format-2-siguo.sql");
    for (right, wrong) in [("attacker-fell", "both-fell"), (r#","dgchdeiecikfbgahjkifjljhg""#, "")]
    {
        let folder = tempdir().unwrap();
        database(folder.path()).execute_batch(include_str!("format-2.sql")).unwrap();
        database(folder.path()).execute_batch(&sql.replace(right, wrong)).unwrap();
        let error = start_in(folder.path()).unwrap_err().to_string();
        assert!(error.contains("table 2 cannot be replayed"), "{error}");
    }
}

#[test]
fn a_restarted_racer_gets_their_slides_back_from_a_restarted_server() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let cable = Cable::to(server.address());
    let [mut ann, _bo] = pair(cable.address, small_race());
    wait_for_the_start(&ann);
    let [way, _] = there_and_back(&ann);
    ann.ask(slide(way)).unwrap();
    let token = ann.token().unwrap().to_owned();
    cable.unplug();
    drop(ann);

    let server = restart(server, folder.path(), &cable);
    let mut ann = Guest::knock(server.address(), "Ann", None, Some(&token));
    assert_eq!(ann.race().own.as_ref().unwrap().moves, [way]);
    let rest = solution(&ann);
    ann.ask(Play::Slide(rest)).unwrap();
    assert_eq!(ann.race().racers[0].finish.unwrap().place, 1);
}

#[test]
fn a_server_with_no_database_starts_afresh_and_its_clients_follow() {
    let first = server();
    let cable = Cable::to(first.address());
    let [mut ann, _bo] = pair(cable.address, plain_junqi());
    ann.say("before").unwrap();
    let second = server();
    cable.unplug();
    ann.until(|ann| *ann.status() == Status::Reconnecting);
    cable.plug(second.address());
    ann.say("after").unwrap();
    assert!(matches!(ann.events[..], [Event::Forgotten]));
    assert!(ann.table().is_none() && ann.room().tables.is_empty());
    assert_eq!(ann.heard(), ["before", "after"]);
}

#[test]
fn a_database_of_format_1_still_opens() {
    let folder = tempdir().unwrap();
    database(folder.path()).execute_batch(include_str!("format-1.sql")).unwrap();
    let server = start_in(folder.path()).unwrap();
    let come_back = |name: &str| Guest::knock(server.address(), name, None, Some(&name.repeat(2)));

    let mut bo = come_back("Bo");
    assert_eq!(bo.heard(), ["晚上好"]);
    assert_eq!(bo.table().unwrap().chat.len(), 1);
    let junqi = bo.junqi();
    assert_eq!(junqi.actions().map(String::from).collect::<Vec<_>>(), ["a1", "e12"]);
    assert_eq!(junqi.draw_offer, Some(Seat::South));
    assert_eq!(junqi.time_left(Seat::North, Instant::now()).unwrap().as_millis(), 602_000);
    bo.ask(Play::AcceptDraw).unwrap();

    let mut cy = come_back("Cy");
    assert!(cy.race().racers[1].gave_up && cy.table().unwrap().seats[1].left);
    cy.ask(slide(Direction::Left)).unwrap();
    assert_eq!(cy.table().unwrap().phase(), Phase::Finished);
}

#[test]
fn a_database_of_format_1_that_cannot_be_replayed_keeps_its_format() {
    let folder = tempdir().unwrap();
    database(folder.path()).execute_batch(include_str!("format-1.sql")).unwrap();
    database(folder.path()).execute("UPDATE steps SET table_id = 2", []).unwrap();
    assert!(matches!(start_in(folder.path()), Err(ServerError::Data { .. })));
    let format = database(folder.path()).pragma_query_value(None, "user_version", |row| row.get(0));
    assert_eq!(format, Ok(1));
}

#[test]
fn a_database_of_format_2_still_opens() {
    let folder = tempdir().unwrap();
    database(folder.path()).execute_batch(include_str!("format-2.sql")).unwrap();
    let server = start_in(folder.path()).unwrap();
    let at = server.address();
    assert_eq!(server.owner_key(), "0".repeat(32));
    assert_eq!(Guest::knock(at, "Di", None, None).failure(), Some(&Refusal::WrongPassword));
    assert_eq!(*Guest::knock(at, "Di", Some("龙井"), None).status(), Status::Online);
    let mut banned = with_key("Ed", &"1".repeat(32));
    banned.device = Some("rude".into());
    assert_eq!(Guest::show(at, banned).failure(), Some(&Refusal::Banned));

    let mut credentials = on_device("Ann", "Ann");
    credentials.token = Some("AnnAnn".into());
    let mut ann = Guest::show(at, credentials);
    assert_eq!(ann.room().chat[0].phrase, Some(QuickPhrase::GoodLuck));
    let table = ann.table().unwrap();
    assert_eq!(table.key, Some("2".repeat(32)));
    assert_eq!(table.seats.iter().map(|seat| seat.wins).collect::<Vec<_>>(), [1, 2]);
    assert!(ann.junqi().move_time_left(Instant::now()).is_some());
    ann.until(|ann| ann.junqi().outcomes.len() == 2);
}

#[test]
fn a_database_that_is_in_use_newer_or_damaged_is_named_and_left_alone() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    let refusal = || {
        let before = fs::read(&file).unwrap();
        let error = start_in(folder.path()).unwrap_err();
        assert!(fs::read(&file).unwrap() == before, "the file has changed");
        assert!(error.to_string().contains("server.sqlite"));
        error
    };
    drop(start_in(folder.path()).unwrap());
    let first = start_in(folder.path()).unwrap();
    assert!(matches!(start_in(folder.path()), Err(ServerError::DataInUse { .. })));
    drop(first);

    database(folder.path()).execute("INSERT INTO tables VALUES (1, '{')", []).unwrap();
    assert!(matches!(refusal(), ServerError::Data { .. }));
    database(folder.path()).pragma_update(None, "user_version", 3).unwrap();
    assert!(matches!(refusal(), ServerError::DataTooNew { version: 3, .. }));
    fs::write(&file, "not a database, but somebody's notes").unwrap();
    assert!(matches!(refusal(), ServerError::Data { .. }));
}
