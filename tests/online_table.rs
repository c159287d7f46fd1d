//! Life at an online table.

use bevy::prelude::KeyCode::{Escape, F2};
use teahouse::rules::junqi::{Action, Occupant, Seat};
use teahouse::{Language, Options};
use teahouse_net::{Client, Game, Play, Request, State};

use crate::harness::wait_for;
use crate::junqi::click_action;
use crate::online::{join, say, seated, server};

#[test]
fn house_rules_are_shown_before_the_game_and_the_help_follows_them() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| join(name, server.address()));
    ann.app.click_all(&["New table", "Flip Junqi", "Blind", "15 s", "Open the table"]);
    ann.app.click_all(&["Sit here", "Invite friends", "Bo · Invite", "Close", "Ready"]);
    bo.app.click("Go to the table");
    bo.app.see("A face-down piece may be attacked");
    assert!(bo.app.shows("over 15 seconds") && bo.app.shows("Seat 1 · Not ready"));
    bo.app.click_all(&["Ready", "How to play"]);
    bo.app.see("Engineer 1. A face-down piece may be attacked");
    bo.app.click("Close");
    ann.app.until("the warning", |it| {
        bo.app.frames(1);
        it.shows("Hurry") || bo.app.shows("Hurry")
    });
}

#[test]
fn the_computer_takes_a_seat_and_its_name_is_translated() {
    let server = server();
    let mut ann = join("Ann", server.address());
    ann.app.click_all(&[
        "New table",
        "Flip Junqi",
        "Open the table",
        "Computer",
        "2 · Casual",
        "Ready",
    ]);
    ann.app.see("Your turn");
    assert!(ann.app.shows("Computer, level 2"));
    ann.app.click_all(&["Resign", "Resign", "Rematch (1/2)"]);
    ann.app.see("Computer, level 2 · 1 win");
}

#[test]
fn a_rematch_shows_after_the_result_was_closed_and_the_score_is_kept() {
    let server = server();
    let [mut ann, mut bo] = seated("Flip Junqi", [server.address(); 2]);
    ann.app.click_all(&["Resign", "Resign"]);
    bo.app.see("You win");
    bo.app.click_all(&["Review"]);
    bo.app.see("Play on");
    bo.app.click("Back");
    bo.app.see("Rematch (0/2)");
    bo.app.click("Close");
    ann.app.click("Rematch (0/2)");
    bo.app.see("Ann · Wants a rematch");
    // Bo's screen gets no frame until the rematch is over, as with a phone in a pocket.
    let rematch = bo.app.place_of("Rematch (1/2)");
    bo.app.click_at(rematch);
    bo.app.frames(1);
    ann.app.see("Bo · 1 win");
    ann.app.click_all(&["Back", "Leave the table"]);
    bo.app.see("Ann · Has left the table");
    bo.app.click_all(&["Leave the table", "Back", "Records", "Junqi"]);
    bo.app.until("the score against Ann", |it| {
        it.texts().windows(4).any(|row| row == ["Ann", "2", "0", "0"])
    });
}

#[test]
fn lines_appear_by_the_seat_and_a_quick_phrase_in_the_readers_language() {
    let server = server();
    let [mut ann, mut bo] = seated("Flip Junqi", [server.address(); 2]);
    let mut cy = join("Cy", server.address());
    cy.app.click("Watch");
    ann.app.click_all(&["At this table · 1"]);
    assert!(ann.app.control("Cy").is_some());
    ann.app.tap(Escape);

    bo.app.see("Still face down");
    bo.app.app.world_mut().resource_mut::<Options>().language = Some(Language::Chinese);
    ann.app.tap(F2);
    ann.app.click_all(&["Quick phrases", "Good luck!"]);
    bo.app.see("祝你好运！");
    assert!(!bo.app.shows("Good luck"));
    let (bubble, seat) = (bo.app.places("祝你好运！")[0], bo.app.places("Ann")[0]);
    assert!(bubble.distance(seat) < 250.0, "{bubble} is far from {seat}");
    say(&mut ann, "tea?");
    bo.app.see("tea?");
    bo.app.until("the bubble to go", |it| !it.shows("tea?"));
}

#[test]
fn a_move_is_taken_back_when_the_opponent_agrees() {
    let server = server();
    let [mut ann, mut bo] = seated("Flip Junqi", [server.address(); 2]);
    let mut watcher = Client::connect(server.address().into(), "Cy", None, None, || {});
    watcher.send(Request::Watch { table: 1 });
    let mut view_after = |plies| {
        let mut found = None;
        wait_for("the move", || {
            watcher.poll();
            if let Some(State::Junqi(game)) = watcher.table().and_then(|table| table.state.as_ref())
            {
                found = Some(game.view.clone()).filter(|view| view.plies() == plies);
            }
            found.as_ref().map(drop).ok_or(String::new())
        });
        found.unwrap()
    };
    for plies in 0.. {
        let view = view_after(plies);
        let (mover, other) =
            if view.to_move() == Seat::South { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        let is_quiet =
            |it: &Action| matches!(*it, Action::Move { to, .. } if view.at(to) == Occupant::Empty);
        let quiet = view.legal_actions().into_iter().find(is_quiet);
        mover.app.see("Your turn");
        click_action(&mut mover.app, quiet.unwrap_or(view.legal_actions()[0]));
        other.app.see("Your turn");
        if let Some(quiet) = quiet {
            mover.app.click("Take back");
            other.app.click("Decline");
            mover.app.see("The move stands.");
            mover.app.click("Take back");
            other.app.click("Accept");
            mover.app.see("A move has been taken back.");
            mover.app.see("Your turn");
            assert_eq!(view_after(plies), view);

            click_action(&mut mover.app, quiet);
            other.app.see("Your turn");
            mover.app.click("Take back");
            other.app.click("Decline");
            mover.app.see("The move stands.");
            // A question about a game that has ended goes by itself.
            mover.app.click("Resign");
            other.app.click_all(&["Resign", "Resign"]);
            return mover.app.see("Rematch");
        }
    }
}

#[test]
fn a_client_of_the_first_release_needs_no_ready_button() {
    let server = server();
    let mut older = Client::connect(server.address().into(), "Bo", None, None, || {});
    older.send(Request::Create { game: Game::junqi(Default::default(), None) });
    let mut ann = join("Ann", server.address());
    ann.app.click_all(&["Join", "Ready"]);
    ann.app.see("Still face down");
    older.send(Play::Resign);
    ann.app.see("You win");
}
