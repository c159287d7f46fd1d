//! The first screen, and what all the screens share.

use bevy::prelude::KeyCode::{ArrowDown, ArrowRight, Enter, Escape, F1, Tab};
use bevy::window::Window;
use teahouse::Options;
use tempfile::TempDir;

use crate::harness::Headless;

#[test]
fn the_keyboard_alone_reaches_a_game_its_help_and_the_way_back() {
    let mut app = Headless::launcher(None);
    for key in [ArrowRight, ArrowRight, Enter, Enter] {
        app.tap(key);
        app.frames(2);
    }
    app.see("Still face down");
    app.tap(F1);
    app.see("Bombs, mines and the flag");
    for key in [Escape, Tab, Enter] {
        app.tap(key);
        app.frames(2);
    }
    app.see("Pour a cup");
}

#[test]
fn text_is_set_again_when_the_display_scale_changes() {
    let mut app = Headless::launcher(None);
    let (window, before) = (app.window(), app.text_scales());
    let mut window = app.app.world_mut().get_mut::<Window>(window).unwrap();
    window.resolution.set_scale_factor(2.0);
    app.resize(1280.0, 800.0);
    assert_eq!(app.text_scales(), before.iter().map(|it| it * 2.0).collect::<Vec<_>>());
}

#[test]
fn the_language_switches_at_once_and_is_remembered() {
    let data = TempDir::new().unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.click("中文");
    app.see("沏一壶茶");
    drop(app);
    let mut app = Headless::launcher(Some(data.path()));
    app.app.world_mut().resource_mut::<Options>().language = None;
    app.see("沏一壶茶");
}

#[test]
fn a_small_window_shows_every_game_and_tall_cards_are_level() {
    let data = TempDir::new().unwrap();
    let settings = "[general]\ntext_size = 'larger'";
    std::fs::write(data.path().join("settings.toml"), settings).unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.app.world_mut().resource_mut::<Options>().language = Some(teahouse::Language::Chinese);
    app.frames(3);
    let buttons = app.places("开始");
    assert!(buttons.len() == 4 && buttons.iter().all(|it| it.y == buttons[0].y), "{buttons:?}");
    for (width, height) in [(900.0, 600.0), (1100.0, 720.0)] {
        app.resize(width, height);
        let footer = app.places("战绩")[0].y;
        assert!(app.places("胜局")[0].y < footer - 40.0);
    }
}

#[test]
fn a_tap_shorter_than_a_frame_scrolls_to_the_control_that_it_reaches() {
    let mut app = Headless::launcher(None);
    app.resize(700.0, 600.0);
    let before = app.places("Tetris")[0].y;
    for _ in 0..2 {
        app.tap(ArrowDown);
        app.frames(2);
    }
    assert!(app.places("Tetris")[0].y < before);
}
