//! Getting into a room by a link, and what its host can do.

use std::process::Command;

use bevy::prelude::KeyCode::Enter;
use bevy::time::TimeUpdateStrategy;
use teahouse::{LauncherPlugin, Storage};

use crate::harness::relay::slow_line;
use crate::harness::{Headless, closed_games};
use crate::online::{Guest, at_entrance, join, say, server, settings};

fn host() -> Guest {
    let mut host = at_entrance(settings("Ann", ""));
    host.app.click("Open my room");
    host.app.see("Friends join at");
    host
}

fn link_of(guest: &mut Guest) -> String {
    guest.app.click("Invite friends");
    let link = guest.app.texts().into_iter().find(|text| text.starts_with("http://")).unwrap();
    guest.app.click("Close");
    link
}

fn follow(name: &str, link: &str) -> Guest {
    let mut guest = at_entrance(settings(name, link));
    guest.app.click("Join the room");
    guest
}

#[test]
fn a_nickname_is_all_that_it_takes_to_follow_a_link_to_a_locked_table_in_a_locked_room() {
    let mut ann = host();
    let open_link = link_of(&mut ann);
    ann.app.click_all(&["Your room", "The room's password"]);
    ann.app.write("oolong");
    ann.app.click_all(&["Lock the room"]);
    ann.app.see("The room is locked");
    ann.app.click_all(&["Close", "New table", "Flip Junqi", "Open the table", "Lock the table"]);
    follow("Cy", &open_link).app.see("The room is locked");
    let link = link_of(&mut ann);
    assert!(link.contains("&pass=") && !link.contains("oolong"), "{link}");

    let launcher = LauncherPlugin::default().joining(format!("Come! {link}."));
    let mut bo = Headless::guest((launcher, closed_games()), Storage::Off, "You are invited");
    bo.app.insert_resource(TimeUpdateStrategy::Automatic);
    bo.write("Bo");
    bo.tap(Enter);
    bo.see("Seat 2 · Not ready");
    ann.app.see("Seat 2 · Not ready");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs zbarimg, which scripts/test installs")]
fn a_camera_reads_the_link_from_the_code() {
    let data = settings("Ann", "");
    let mut app = Headless::launcher_with_renderer(data.path());
    app.click_all(&["Online", "Open my room", "Invite friends"]);
    app.resize(390.0, 844.0);
    app.frames(3);
    let picture = data.path().join("code.png");
    app.photograph(picture.clone());
    let link = app.texts().into_iter().find(|text| text.starts_with("http://")).unwrap();
    app.until("the code to be read", |_| {
        let read = Command::new("zbarimg").args(["-q", "--raw", "--nodbus"]).arg(&picture).output();
        read.unwrap().stdout == format!("{link}\n").as_bytes()
    });
}

#[test]
fn a_hidden_guest_stays_hidden_under_a_new_name() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| join(name, server.address()));
    say(&mut bo, "boring");
    ann.app.see("boring");
    let speaker = *ann.app.places("Bo").last().unwrap();
    ann.app.click_at(speaker);
    ann.app.click_all(&["Hide their lines", "Close"]);
    bo.app.click_all(&["Disconnect", "Disconnect", "Your nickname"]);
    bo.app.write("b");
    bo.app.click_all(&["Join the room"]);
    say(&mut bo, "still boring");
    bo.app.until("the line", |it| it.shows("still boring") && !it.shows("Sending"));
    say(&mut ann, "peace");
    ann.app.until("the line", |it| it.shows("peace") && !it.shows("Sending"));
    assert!(!ann.app.shows("boring") && ann.app.control("Bob · Show their lines").is_some());
}

#[test]
fn the_host_bans_a_guest_and_lifts_the_ban() {
    let mut ann = host();
    let mut bo = follow("Bo", &link_of(&mut ann));
    bo.app.see("Connected");
    ann.app.click_all(&["Bo", "Remove and ban"]);
    bo.app.see("has banned you");
    ann.app.click_all(&["Your room", "Bo · Lift the ban"]);
    ann.app.see("To remove or ban");
    bo.app.click("Join the room");
    bo.app.see("Connected");
}

#[test]
fn guests_are_told_that_the_room_closes_and_it_opens_again_as_locked_as_it_was() {
    let mut ann = host();
    let mut bo = follow("Bo", &link_of(&mut ann));
    bo.app.see("Connected");
    ann.app.click_all(&["Your room", "Lock the room", "Close the room", "Close in a minute"]);
    bo.app.see("Closes in 0:5");
    ann.app.click_all(&["Close the room", "Close now", "Open my room"]);
    bo.app.see("The host has closed the room.");
    ann.app.see("Friends join at");
    assert!(link_of(&mut ann).contains("#key="));
}

#[test]
fn a_line_that_cannot_be_sent_is_marked() {
    let server = server();
    let mut ann = join("Ann", slow_line(server.address()));
    drop(server);
    ann.app.see("Reconnecting");
    say(&mut ann, "anybody?");
    ann.app.see("Not sent yet");
    ann.app.click_all(&["Disconnect", "Disconnect"]);
    ann.app.see("This line was not sent: anybody?");
}

#[test]
fn a_link_that_was_cut_short_says_so() {
    let data = settings("Ann", "http://127.0.0.1:9/?table=3#key=12ab");
    let mut ann = at_entrance(data);
    ann.app.click("Join the room");
    ann.app.see("cut short");
}
