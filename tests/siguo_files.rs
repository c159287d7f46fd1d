//! QQ's replays and layouts, and the stored games of hidden and four-player Junqi.

use std::fs;

use bevy::prelude::KeyCode::{End, Home};
use teahouse::SiguoCommand;
use teahouse::rules::siguo::{Layout, Seat};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, copy_folder, fixtures, games_in};
use crate::siguo::{faces_up, public};

/// A game of our own in QQ's format, with names and two comments.
pub fn qq_replay() -> std::path::PathBuf {
    fixtures().join("four-players.jgs")
}

#[test]
fn a_dropped_qq_replay_has_its_names_and_comments_and_is_seen_as_any_seat_saw_it() {
    let mut app = Headless::launcher(None);
    app.drop_file(&qq_replay());
    app.see("Seen by");
    app.tap(Home);
    assert!(["白露", "Ann", "小满", "<b>Bo</b>"].iter().all(|name| app.shows(name)));
    assert_eq!(faces_up(&mut app), 100);
    app.click("E");
    assert_eq!(faces_up(&mut app), 25);
    app.click_all(&["Comments", "Move 3"]);
    assert_eq!(app.places("先试探一下").len(), 2);
    assert_eq!(public(&mut app).turns(), 3);
    let seen = public(&mut app);
    app.click("Play on as East");
    app.see("Your turn");
    assert!(public(&mut app).history().starts_with(seen.history()));
    assert_eq!(public(&mut app).to_move(), Seat::East);
}

#[test]
fn a_bad_qq_file_is_named_with_its_cause() {
    let (mut app, folder) = (Headless::launcher(None), TempDir::new().unwrap());
    let (replay, layout) =
        (fs::read(qq_replay()).unwrap(), Layout::library().next().unwrap().1.to_jql());
    let changed =
        |bytes: &[u8], at: usize, to: u8| [&bytes[..at], &[to], &bytes[at + 1..]].concat();
    for (name, bytes, cause) in [
        ("short.jgs", replay[..430].to_vec(), "cut short, with 430 of"),
        ("other.JGS", b"hello".repeat(100), "does not begin as a QQ replay does"),
        ("move.jgs", changed(&replay, 414, 8), "in record 1,"),
        ("long.jql", [&layout[..], b"\n"].concat(), "this has 51"),
        ("code.jql", changed(&layout, 20, 99), "in row 1, column 1,"),
        ("fine.jql", layout.clone(), "Open it while you lay out"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
        app.drop_file(&folder.path().join(name));
        app.see(cause);
    }
    assert!(app.shows("Pour a cup"));
}

#[test]
fn a_dropped_layout_goes_on_the_board() {
    let (data, layout) = (TempDir::new().unwrap(), Layout::library().last().unwrap().1);
    fs::write(data.path().join("我的.jql"), layout.to_jql()).unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.send(SiguoCommand::Open);
    app.drop_file(&data.path().join("我的.jql"));
    app.see("The layout is on the board");
    app.click("Ready");
    drop(app);
    let ready = &actions_in(&games_in(data.path(), "siguo/unfinished")[0])[0];
    assert!(ready.contains(&serde_json::to_string(&layout).unwrap()), "{ready}");
}

#[test]
fn stored_games_layouts_and_names_open_whole() {
    let data = TempDir::new().unwrap();
    copy_folder(&fixtures().join("siguo-1"), data.path());
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Four-player Junqi · Continue");
    app.see("Your turn");
    assert_eq!(public(&mut app).turns(), 6);
    app.click_all(&["Back", "Four-player Junqi · New game"]);
    assert!(app.shows("Ann") && app.shows("白露"));
    app.click("Start");
    app.pass(700);
    app.click_all(&["Show my pieces", "Layouts"]);
    app.see("我的布局");
    app.click_all(&["Close", "Back", "Records", "Four-player Junqi"]);
    app.see("Two, hidden · 9 moves");
    app.click_all(&["Replay"]);
    app.see("Seen by");
    app.tap(End);
    app.see("five skips");
}
