//! The lobby and online games, between headless apps over real sockets on loopback.

use std::fs;
use std::net::SocketAddr;

use bevy::prelude::KeyCode::{End, Enter, Escape, F2, KeyC, Space};
use bevy::prelude::*;
use teahouse::rules::junqi::{Action, Ending, Point};
use teahouse::rules::tetris::{self, Player};
use teahouse::{JunqiFinished, PuzzleFinished, TetrisCommand, TetrisFinished};
use teahouse_bots::tetris::{Level, choose};
use teahouse_net::{Client, Config, Request, Server, State};
use tempfile::TempDir;

use crate::harness::relay::slow_line;
use crate::harness::{Headless, actions_in, games_in, wait_for};
use crate::junqi::click_action;
use crate::puzzle::{arrow, shortest};
use crate::tetris::key_of;

pub struct Guest {
    pub app: Headless,
    pub data: TempDir,
}

pub fn server() -> Server {
    Server::start(Config::new(([127, 0, 0, 1], 0).into())).unwrap()
}

/// An app on the real clock, as the server is.
pub fn at_launcher(data: TempDir) -> Guest {
    let mut app = Headless::launcher(Some(data.path()));
    app.app.insert_resource(bevy::time::TimeUpdateStrategy::Automatic);
    Guest { app, data }
}

pub fn at_entrance(data: TempDir) -> Guest {
    let mut guest = at_launcher(data);
    guest.app.click("Online");
    guest
}

pub fn settings(name: &str, address: &str) -> TempDir {
    let data = TempDir::new().unwrap();
    let online =
        format!("[online]\nname = '{name}'\naddress = '{address}'\nlisten = '127.0.0.1:0'");
    fs::write(
        data.path().join("settings.toml"),
        online + "\n[puzzle]\nsize = '3x3'\n[tetris]\nfirst_to = 1",
    )
    .unwrap();
    data
}

pub fn join(name: &str, address: SocketAddr) -> Guest {
    let mut guest = at_entrance(settings(name, &address.to_string()));
    guest.app.click("Join the room");
    guest.app.see("Connected");
    guest
}

/// Two guests who have sat down at a new table of this game, and started it.
pub fn seated(game: &str, addresses: [SocketAddr; 2]) -> [Guest; 2] {
    let [mut host, mut other] = [join("Ann", addresses[0]), join("Bo", addresses[1])];
    for label in ["New table", game, "Open the table"] {
        host.app.click(label);
    }
    other.app.click_all(&["Join", "Ready"]);
    host.app.see("Seat 2 · Ready");
    host.app.click(if game == "Puzzle race" { "Start" } else { "Ready" });
    [host, other]
}

/// A plain client at the first table, which tells the test how that stands.
fn spy<T>(address: SocketAddr, found: impl Fn(&State) -> Option<T>) -> T {
    let (mut client, mut answer) = (
        Client::connect(address.into(), &format!("{}", rand::random::<u32>()), None, None, || {}),
        None,
    );
    client.send(Request::Watch { table: 1 });
    wait_for("the table", || {
        client.poll();
        answer = client.table().and_then(|table| found(table.state.as_ref()?));
        answer.as_ref().map(|_| ()).ok_or_else(|| format!("{:?}", client.status()))
    });
    answer.unwrap()
}

pub fn say(guest: &mut Guest, text: &str) {
    guest.app.click("Say something");
    guest.app.write(text);
    guest.app.tap(Enter);
}

#[test]
fn one_hosts_and_another_joins_at_the_address_shown_and_they_talk() {
    let mut host = at_entrance(settings("Ann", ""));
    host.app.click("Open my room");
    host.app.see("Friends join at");
    let shown = host
        .app
        .texts()
        .into_iter()
        .find_map(|it| Some(it.strip_prefix("Friends join at ")?.to_owned()));
    let mut guest =
        at_entrance(settings("白露", &format!(" {} ", shown.unwrap().replace(':', "："))));
    guest.app.click("Join the room");
    host.app.see("白露 came in");
    say(&mut guest, "<b>{ $name }</b> 你好");
    host.app.see("<b>{ $name }</b> 你好");
    assert!(host.app.shows("2 here"));

    host.app.click("白露 · Hide their lines");
    assert!(!host.app.shows("你好"));
}

#[test]
fn names_and_lines_show_accents_traditional_characters_and_emoji() {
    let server = server();
    let [mut ann, mut other] = ["Ann", "Łukasz 龍"].map(|name| join(name, server.address()));
    say(&mut other, "Dvořák, Şule: 歡迎 👍😂");
    ann.app.see("歡迎");
    assert_eq!(ann.app.missing_glyphs(), "");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the fonts that scripts/test installs")]
fn the_systems_fonts_fill_in_what_ours_lack() {
    let server = server();
    let [mut ann, mut other] = ["Ann", "王喆"].map(|name| join(name, server.address()));
    say(&mut other, "堃珺赟頔囧冇嘅 안녕 🤣🤔");
    ann.app.see("안녕");
    ann.app.until("every glyph", |it| it.missing_glyphs().is_empty());
}

#[test]
fn a_refusal_at_the_door_gives_its_reason() {
    let server = server();
    let address = server.address().to_string();
    let _ann = join("Ann", server.address());
    for (name, address, reason) in [
        ("Ann", &address[..], "already has that nickname"),
        (" ", &address, "Type a nickname first"),
        ("Bo", "127.0.0.1:99999", "is not a port"),
    ] {
        let mut guest = at_entrance(settings(name, address));
        guest.app.click("Join the room");
        guest.app.see(reason);
    }
}

#[test]
fn the_enter_that_ends_a_composition_sends_nothing() {
    let server = server();
    let Guest { mut app, data: _data } = join("Ann", server.address());
    app.click("Say something");
    let window = app.window();
    app.emit(Ime::Preedit { window, value: "cha".into(), cursor: Some((3, 3)) });
    app.frames(2);
    app.emit(Ime::Preedit { window, value: String::new(), cursor: None });
    app.emit(Ime::Commit { window, value: "茶".into() });
    app.tap(Enter);
    app.write("?");
    app.tap(Enter);
    app.until("the line", |it| it.shows("You") && it.shows("Say something"));
    assert!(app.texts().contains(&"茶?".to_owned()), "{:?}", app.texts());
}

#[test]
fn chat_opens_beside_a_solo_game_and_typing_moves_no_piece() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| join(name, server.address()));
    ann.app.send(TetrisCommand::Open);
    let ones = ann.app.places("1").len();
    say(&mut bo, "tea?");
    ann.app.until("the unread badge", |it| {
        it.places("1").iter().any(|at| at.y < 56.0) && it.places("1").len() > ones
    });
    ann.app.tap(F2);
    ann.app.see("tea?");
    ann.app.frames(2);
    ann.app.write("xx");
    ann.app.tap(Space);
    ann.app.tap(Enter);
    bo.app.see("xx");
    ann.app.tap(Escape);
    ann.app.tap(KeyC);
    drop(ann.app);
    let actions = actions_in(&games_in(ann.data.path(), "tetris/unfinished")[0]);
    assert_eq!(
        actions.iter().filter(|it| it.contains('+')).collect::<Vec<_>>(),
        [r#"{"+":"hold"}"#]
    );
}

#[test]
fn junqi_survives_a_restarted_app_is_watched_kept_and_rematched() {
    let server = server();
    let mut guests = seated("Flip Junqi", [server.address(); 2]);
    guests.iter_mut().for_each(|guest| guest.app.see("Still face down"));
    assert!(!guests[0].app.shows("Hint"));
    let mut mover = usize::from(guests[1].app.shows("Your turn"));
    for point in Point::all().take(4) {
        guests[mover].app.see("Your turn");
        click_action(&mut guests[mover].app, Action::Flip(point));
        mover = 1 - mover;
    }
    let [mut ann, Guest { app, data }] = guests;
    ann.app.see("46 pieces");
    drop(app);
    let mut bo = at_launcher(data);
    bo.app.click("Back to your online game");
    bo.app.see("46 pieces");
    let mut watcher = join("Cy", server.address());
    watcher.app.click("Watch");
    watcher.app.see("46 pieces");

    bo.app.click("Draw");
    ann.app.click("Accept");
    for guest in [&mut ann, &mut bo, &mut watcher] {
        assert_eq!(guest.app.result::<JunqiFinished>().ending, Ending::Agreement);
    }
    ann.app.click("Rematch (0/2)");
    bo.app.click("Rematch (1/2)");
    watcher.app.see("50 pieces");
    let kept = [ann, bo, watcher].map(|Guest { app, data }| {
        drop(app);
        games_in(data.path(), "junqi/finished").first().map(|file| actions_in(file).len())
    });
    assert_eq!(kept, [Some(5), Some(5), None]);
}

#[test]
fn a_race_counts_down_shows_the_rival_live_and_ranks_the_racers() {
    let server = server();
    let [mut ann, mut bo] = seated("Puzzle race", [server.address(); 2]);
    let (board, start) = spy(server.address(), |state| match state {
        State::Race(race) => Some((race.shuffle.clone(), race.starts_at)),
        _ => None,
    });
    ann.app.see("Give up");
    ann.app.until("the start", |_| start.elapsed().as_millis() > 300);
    let solution = shortest(&board);
    for direction in &solution[..2] {
        ann.app.tap(arrow(*direction));
    }
    bo.app.see("2 moves");
    solution[2..].iter().for_each(|direction| ann.app.tap(arrow(*direction)));
    assert_eq!(ann.app.result::<PuzzleFinished>().moves, solution.len());
    bo.app.see("#1 · ");
    bo.app.click("Give up");
    bo.app.click("Give up");
    ann.app.see("Gave up");
    bo.app.click("Leave the table");
    bo.app.see("Who is here");
}

#[test]
fn leaving_a_running_game_asks_first_and_is_kept_as_a_loss() {
    let server = server();
    let [mut ann, mut bo] = seated("Flip Junqi", [server.address(); 2]);
    ann.app.see("Still face down");
    ann.app.click("Back");
    ann.app.click("Leave the table");
    bo.app.see("You win");
    ann.app.see("Who is here");
    drop(ann.app);
    assert_eq!(actions_in(&games_in(ann.data.path(), "junqi/finished")[0]), [r#""resign:south""#]);
}

#[test]
fn a_match_that_is_given_away_says_so() {
    let server = server();
    let [mut ann, mut bo] = seated("Tetris versus", [server.address(); 2]);
    ann.app.see("SENT");
    ann.app.click("Back");
    ann.app.click("Leave the table");
    ann.app.see("Who is here");
    bo.app.see("Ann resigned.");
}

#[test]
fn versus_over_a_slow_line_never_waits_lands_its_attacks_and_replays() {
    let server = server();
    let [mut ann, mut bo] = seated("Tetris versus", [(); 2].map(|()| slow_line(server.address())));
    let start = spy(server.address(), |state| match state {
        State::Versus(versus) => Some(versus.start.of_round(1, Player::One)),
        _ => None,
    });
    let mut twin = tetris::Game::new(start);
    twin.advance(twin.countdown_ms()).unwrap();
    ann.app.until("the start", |it| {
        bo.app.frames(1);
        it.shows("SENT") && ["3", "2", "1"].iter().all(|count| it.places(count).is_empty())
    });
    while ann.app.results::<TetrisFinished>().is_empty() {
        if twin.stats().attack < 24 {
            let plan = choose(&twin, Level::Expert, 1, &|| false).unwrap();
            while let Some(stroke) = plan.next_stroke(&twin) {
                for action in stroke {
                    if let tetris::Action::Press(button) | tetris::Action::Release(button) = action
                    {
                        ann.app.key(key_of(button), matches!(action, tetris::Action::Press(_)));
                    }
                    twin.play(twin.now_ms(), &action).unwrap();
                }
            }
            ann.app.frames(1);
            let own = ann.app.texts().into_iter().skip_while(|text| text != "SENT").nth(1);
            assert_eq!(own, Some(twin.stats().attack.to_string()), "it shows in the same frame");
        } else {
            bo.app.tap(Space);
            ann.app.frames(1);
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        bo.app.frames(1);
    }
    assert_eq!(bo.app.result::<TetrisFinished>().ending, tetris::Ending::ToppedOut);
    bo.app.see("Winner: Ann");
    drop(bo.app);
    let file = &games_in(bo.data.path(), "tetris/finished")[0];
    assert!(actions_in(file).iter().any(|it| it.starts_with(r#"{"incoming""#)));

    let mut app = Headless::launcher(None);
    app.drop_file(file);
    app.see("SENT");
    app.tap(End);
    assert_eq!(app.figure("SENT"), twin.stats().attack.to_string());
    assert!(app.shows("Topped out"));
}
