//! Typing in the chat while things arrive from the server.

use bevy::prelude::KeyCode::{Enter, Escape, F2, Space};
use teahouse::TetrisFinished;

use crate::online::{Guest, join, seated, server};

/// The one to move, and the other.
fn junqi_table(server: &teahouse_net::Server) -> [Guest; 2] {
    let mut guests = seated("Flip Junqi", [server.address(); 2]);
    guests.iter_mut().for_each(|guest| guest.app.see("Still face down"));
    guests.sort_by_key(|guest| !guest.app.shows("Your turn"));
    guests
}

#[test]
fn f2_returns_to_an_open_chat_and_typing_never_plays() {
    let server = server();
    let [mut mover, mut other] = junqi_table(&server);
    for key in [F2, Escape] {
        mover.app.tap(key);
        mover.app.frames(3);
    }
    mover.app.key(F2, true);
    mover.app.key(F2, false);
    mover.app.write("nihao");
    mover.app.tap(Space);
    mover.app.tap(Enter);
    other.app.tap(F2);
    other.app.see("nihao");
    assert!(other.app.shows("0 moves"));
}

#[test]
fn neither_an_offer_of_a_draw_nor_a_result_takes_the_keys_from_a_line() {
    let server = server();
    let [mut typist, mut other] = junqi_table(&server);
    typist.app.tap(F2);
    typist.app.see("Say something");
    typist.app.write("good");
    other.app.click("Draw");
    typist.app.see("Accept");
    typist.app.frames(3);
    typist.app.tap(Enter);
    typist.app.see("Say something");
    assert!(typist.app.shows("Accept"));

    typist.app.write("well");
    other.app.click("Resign");
    other.app.click("Resign");
    typist.app.see("Rematch (0/2)");
    typist.app.frames(3);
    typist.app.write(" played");
    typist.app.tap(Enter);
    other.app.tap(F2);
    other.app.see("well played");
    assert!(other.app.shows("good"));
}

#[test]
fn a_line_goes_on_when_a_game_starts_in_the_middle_of_it() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| join(name, server.address()));
    for label in ["New table", "Flip Junqi", "Open the table", "Ready", "Say something"] {
        ann.app.click(label);
    }
    ann.app.write("any");
    bo.app.click_all(&["Join", "Ready"]);
    ann.app.see("Resign");
    ann.app.write("body");
    ann.app.tap(Enter);
    ann.app.until("the line", |it| it.shows("anybody") && it.shows("Say something"));
}

#[test]
fn dropping_pieces_past_the_end_of_a_match_neither_votes_nor_leaves() {
    let server = server();
    let [mut ann, mut bo] = seated("Tetris versus", [server.address(); 2]);
    ann.app.until("the result", |it| {
        bo.app.frames(1);
        it.tap(Space);
        !it.results::<TetrisFinished>().is_empty() && it.shows("Rematch")
    });
    (0..20).for_each(|_| ann.app.tap(Space));
    // A line that has come back from the server was sent after any vote.
    ann.app.tap(F2);
    ann.app.write("well played");
    ann.app.tap(Enter);
    ann.app.until("the line", |it| it.shows("well played") && it.shows("Say something"));
    assert!(ann.app.shows("Rematch (0/2)"), "{:?}", ann.app.texts());
}
