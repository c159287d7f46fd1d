//! A game from another crate: the example `own_game`, which has only our public items.

use bevy::prelude::KeyCode::{ArrowDown, ArrowUp, End, Escape, F1, Space};
use bevy::prelude::*;
use teahouse::{LauncherPlugin, Storage};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, closed_games, games_in};

#[path = "../examples/own_game/main.rs"]
#[expect(dead_code, reason = "its `main` is the example's")]
mod example;

/// The example's launcher, with Lights Out on its first card.
pub fn launcher(storage: Storage) -> Headless {
    let (puzzle, tetris, junqi, _) = closed_games();
    let plugins = (LauncherPlugin::default(), example::lights_out, puzzle, tetris, junqi);
    Headless::guest(plugins, storage, "Lights Out")
}

pub fn deal(seed: u64) -> u32 {
    <example::LightsOut as teahouse::OwnGame>::deal(seed)
}

/// The middles of the lamps that solve the game of this seed, which has a digit for each row.
pub fn solution(seed: u64) -> [Vec2; 5] {
    [0, 1, 2, 3, 4]
        .map(|row| (Vec2::new((seed / 5u64.pow(row) % 5) as f32, row as f32) - 2.0) * 100.0)
}

fn play(app: &mut Headless, button: &str) {
    app.click(&format!("Lights Out · {button}"));
    app.see("LIT");
    app.frames(4);
}

#[test]
fn it_is_saved_continued_won_recorded_and_replayed() {
    let data = TempDir::new().unwrap();
    let (storage, presses) = (Storage::Folder(data.path().into()), solution(Headless::SEED));
    let mut app = launcher(storage.clone());
    play(&mut app, "Play");
    presses[..2].iter().for_each(|lamp| app.click_board(*lamp));
    let lit = app.figure("LIT");
    drop(app);

    let mut app = launcher(storage);
    play(&mut app, "Continue");
    assert_eq!((app.figure("MOVES").as_str(), app.figure("LIT")), ("2", lit));
    presses[2..].iter().for_each(|lamp| app.click_board(*lamp));
    app.click("Replay");
    app.tap(End);
    assert_eq!([app.figure("MOVES"), app.figure("LIT")], ["5", "0"]);
    app.tap(ArrowUp);
    let world = app.app.world_mut();
    let mut sprites = world.query::<(&Sprite, &Visibility)>();
    assert!(
        sprites.iter(world).all(|it| it.0.color != Color::WHITE || it.1 == Visibility::Hidden),
        "a replay has no cursor"
    );
    app.click("Back");
    app.click("Records");
    app.click("Lights Out");
    app.see("BEST");
    assert_eq!(app.figure("BEST"), "5");
    drop(app);
    assert_eq!(actions_in(&games_in(data.path(), "lights-out/finished")[0]).len(), 5);
}

#[test]
fn four_cards_have_level_buttons_and_a_fifth_needs_no_scrolling() {
    let cards = Headless::launcher(None).places("Play");
    assert!(cards.len() == 4 && cards.iter().all(|it| it.y == cards[0].y), "{cards:?}");
    let plugins = (LauncherPlugin::default(), example::lights_out, closed_games());
    let cards = Headless::guest(plugins, Storage::Off, "Lights Out").places("Play");
    assert!(cards.len() == 5 && cards.iter().all(|it| it.y < 700.0), "{cards:?}");
}

#[test]
fn it_has_keys_a_button_a_pause_and_help() {
    let mut app = launcher(Storage::Off);
    play(&mut app, "Play");
    let lit = app.figure("LIT");
    assert!(app.control("Undo").is_none());
    [ArrowUp, ArrowDown, Space].into_iter().for_each(|key| app.tap(key));
    assert_ne!(app.figure("LIT"), lit);
    app.click("Undo");
    assert_eq!((app.figure("MOVES").as_str(), app.figure("LIT")), ("2", lit));
    app.tap(Escape);
    let time = app.figure("TIME");
    app.pass(1400);
    app.tap(Escape);
    assert_eq!(app.figure("TIME"), time);
    app.tap(F1);
    app.see("The goal");
}

#[test]
fn it_speaks_both_languages_and_fits_a_phone() {
    let mut app = launcher(Storage::Off);
    app.resize(390.0, 844.0);
    play(&mut app, "Play");
    app.click_board(Vec2::ZERO);
    assert_eq!(app.figure("MOVES"), "1");
    app.resize(1280.0, 800.0);
    app.click("Back");
    app.click("中文");
    app.see("关灯");
    assert_eq!(app.missing_glyphs(), "");
}
