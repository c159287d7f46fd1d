//! Hidden and four-player Junqi at an online table.

use teahouse::SiguoFinished;
use teahouse::rules::siguo::{Board, Ending, Seat};

use crate::harness::{actions_in, games_in};
use crate::online::{Guest, at_launcher, join, server};
use crate::siguo::{click_move, faces_up, public};

#[test]
fn two_people_and_two_computers_lay_out_play_and_come_back_after_a_restart() {
    let server = server();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|name| join(name, server.address()));
    ann.app.click_all(&["New table", "Four-player Junqi", "None", "Open the table"]);
    bo.app.click("Join");
    ann.app.see("Seat 2 · Not ready");
    assert!(ann.app.shows("Seat 4") && ann.app.control("Start").is_none());
    for seat in ["Seat 4 · Ready", "Seat 3 · Ready"] {
        ann.app.click_all(&["Computer", "Beginner"]);
        ann.app.see(seat);
    }
    [&mut ann, &mut bo].into_iter().for_each(|it| it.app.click("Ready"));
    cy.app.see("Playing");
    cy.app.click("Watch");
    ann.app.click_all(&["Random", "Ready"]);
    ann.app.see("The game begins when everybody is ready");
    bo.app.click_all(&["Mirror", "Ready"]);

    ann.app.see("Your turn");
    click_move(&mut ann.app, Board::Cross, Seat::South, "i6-h5".parse().unwrap());
    bo.app.see("Your turn");
    let Guest { app, data } = bo;
    drop(app);
    ann.app.see("Not connected");
    let mut bo = at_launcher(data);
    bo.app.click("Back to your online game");
    bo.app.see("i6–h5");
    assert!((20..=27).contains(&faces_up(&mut bo.app)));
    cy.app.see("i6–h5");
    assert!(faces_up(&mut cy.app) <= 2, "a watcher sees no more than flags that are shown");

    bo.app.click_all(&["Resign", "Give up"]);
    bo.app.see("You are out");
    ann.app.see("East out");
}

#[test]
fn a_game_for_two_is_drawn_by_agreement_uncovered_kept_and_rematched() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| join(name, server.address()));
    ann.app.click_all(&[
        "New table",
        "Four-player Junqi",
        "Two, hidden",
        "Open the table",
        "Ready",
    ]);
    bo.app.click_all(&["Join", "Ready"]);
    [&mut ann, &mut bo].into_iter().for_each(|it| it.app.click_all(&["Mirror", "Ready"]));
    ann.app.see("Your turn");
    click_move(&mut ann.app, Board::Small, Seat::South, "c6-b5".parse().unwrap());
    bo.app.see("Your turn");
    assert_eq!(faces_up(&mut bo.app), 25);
    ann.app.click("Draw");
    bo.app.see("South offers a draw");
    ann.app.see("Waiting for the others");
    bo.app.click("Decline");
    ann.app.see("The draw is declined");
    click_move(&mut bo.app, Board::Small, Seat::North, "c7-b8".parse().unwrap());
    bo.app.click("Draw");
    ann.app.click("Accept");
    for guest in [&mut ann, &mut bo] {
        assert_eq!(guest.app.result::<SiguoFinished>().ending, Ending::Agreement);
        assert_eq!(faces_up(&mut guest.app), 50);
    }
    ann.app.click("Rematch (0/2)");
    bo.app.click("Rematch (1/2)");
    ann.app.see("Lay out");
    assert_eq!((faces_up(&mut ann.app), public(&mut ann.app).turns()), (25, 0));
    drop(ann.app);
    let stored = actions_in(&games_in(ann.data.path(), "siguo/finished")[0]);
    assert_eq!(stored, [r#""c6-b5""#, r#""c7-b8""#, r#""draw""#]);
}
