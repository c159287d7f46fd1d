//! The puzzle as a family plays it: stars, photos, lessons, reasons for hints, and the daily puzzle.

use std::fs;
use std::time::Duration;

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, KeyR};
use bevy::prelude::*;
use teahouse::rules::puzzle::{Budget, Solver};
use teahouse::{PuzzleCommand, PuzzleFinished};
use tempfile::TempDir;

use crate::harness::{Headless, fixtures, games_in};
use crate::puzzle::{FAR, NEARLY, arrow, board_of, follow_hint, open, solve, with_settings};

#[test]
fn a_picture_keeps_its_best_stars_and_leads_to_the_next() {
    let (mut game, _data) = with_settings("use_picture = true\npicture = 'koi'", NEARLY);
    [ArrowDown, ArrowUp, ArrowDown, ArrowUp].into_iter().for_each(|key| game.tap(key));
    solve(&mut game);
    game.see("2 moves fewer earn the third star");
    game.see("2 of 12 stars");
    game.click("Retry");
    solve(&mut game);
    game.see("3 of 12 stars");
    game.click_all(&["Retry", "Solve"]);
    game.see("it earns the second star");
    assert!(game.shows("3 of 12 stars"));

    game.click("Next picture");
    solve(&mut game);
    game.see("6 of 12 stars");
}

#[test]
fn a_photo_gets_a_board_to_suit_it_and_stays_in_the_picker_until_it_is_removed() {
    let data = TempDir::new().unwrap();
    let photo = data.path().join("wide.png");
    image::RgbImage::new(400, 300).save(&photo).unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.click_all(&["Sliding Puzzle · Play", "Start"]);
    app.drop_file(&photo);
    app.see("4 × 3 suits it");
    let first_cut = |app: &mut Headless| {
        let world = app.app.world_mut();
        let mut sprites = world.query::<&Sprite>();
        sprites.iter(world).filter_map(|sprite| sprite.rect).reduce(|a, b| a.union(b))
    };
    let above_the_note = app.places("Drag the frame. The wheel, or two fingers, zoom.")[0];
    app.click("Zoom");
    let middle = Vec2::new(640.0, above_the_note.y - 200.0);
    app.point(middle);
    app.frames(2);
    app.button(true);
    for step in 0..12 {
        app.point(middle - Vec2::splat(25.0) * step as f32);
        app.frames(1);
    }
    app.button(false);
    app.frames(2);
    app.click("Done");
    app.see("4 × 3 · Full shuffle");
    app.until("a part from the corner", |app| {
        first_cut(app).is_some_and(|it| it.min.length() < 1.0 && it.width() < 300.0)
    });
    app.click_all(&["Choose a picture", "Koi pond"]);
    drop(app);

    let mut app = Headless::launcher(Some(data.path()));
    app.send(PuzzleCommand::Open);
    app.click("Choose a picture");
    app.see("Your photo");
    app.click_all(&["Remove the photo", "Cancel", "Remove the photo", "Remove"]);
    assert!(!app.shows("Your photo") && app.shows("Koi"));
}

#[test]
fn a_picture_from_the_command_line_is_not_taken_for_a_game() {
    let mut app = Headless::launcher(None);
    let path_buf = fixtures().join("../../examples/pictures/key.png");
    app.app.world_mut().write_message(PuzzleCommand::Open);
    app.emit(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    app.until("the picture", |app| {
        let world = app.app.world_mut();
        world.query::<&Sprite>().iter(world).any(|sprite| sprite.rect.is_some())
    });
    app.frames(10);
    assert!(!app.shows("Could not"), "{:?}", app.texts());
}

#[test]
fn hints_by_the_method_give_their_reasons_and_solve_the_board() {
    let mut game = open(FAR);
    game.click("Hint");
    let mut reasons = Vec::new();
    while game.results::<PuzzleFinished>().is_empty() {
        game.see("Slide ");
        reasons.extend(game.texts());
        follow_hint(&mut game);
        game.frames(1);
    }
    for reason in ["Bring 1 home", "bring 3 under it", "Roll both in"] {
        assert!(reasons.iter().any(|it| it.contains(reason)), "{reason}");
    }
}

#[test]
fn a_lesson_goes_through_its_exercises_and_leaves_no_game_behind() {
    let (mut game, data) = with_settings("", NEARLY);
    game.click_all(&["Lessons", "One tile"]);
    game.see("1 / 4");
    game.tap(ArrowLeft);
    game.see("Well done!");
    for exercise in ["2 / 4", "3 / 4", "4 / 4"] {
        game.click("Next");
        game.see(exercise);
        let any_solution = Budget::timed(Duration::ZERO, &|| Duration::MAX);
        let solution = Solver::new(None).solve(&board_of(&mut game), any_solution, &|| false);
        for direction in solution.moves.iter() {
            if !game.shows("Well done!") {
                game.tap(arrow(*direction));
                game.frames(1);
            }
        }
    }
    game.click("Next lesson");
    game.see("The end of a row");
    drop(game);
    let settings = fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert!(settings.contains("lessons_done = 1"), "{settings}");
    assert!(
        ["finished", "unfinished"]
            .iter()
            .all(|it| games_in(data.path(), &format!("puzzle/{it}")).is_empty())
    );
}

fn open_the_daily(app: &mut Headless) {
    app.see("Daily puzzle · ");
    let line = app.texts().into_iter().find(|it| it.starts_with("Daily puzzle · ")).unwrap();
    app.click(&line);
}

#[test]
fn the_daily_puzzle_goes_on_where_it_was_left_and_starts_a_streak() {
    let data = TempDir::new().unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    open_the_daily(&mut app);
    app.click("Play today's");
    [ArrowDown, ArrowUp].into_iter().for_each(|key| app.tap(key));
    let (board, moves) = (board_of(&mut app), app.figure("MOVES"));
    app.click("Back");
    open_the_daily(&mut app);
    app.click("Play today's");
    assert_eq!((board_of(&mut app), app.figure("MOVES")), (board, moves));
    app.click("Solve");
    app.frame_time(Duration::from_millis(250));
    app.click("Share");
    app.see("Solved with help");
    assert_eq!(app.figure("STREAK"), "1");
}

#[test]
fn a_daily_puzzle_that_is_begun_again_does_not_count() {
    let mut app = Headless::launcher(None);
    open_the_daily(&mut app);
    app.click("Play today's");
    [ArrowDown, ArrowUp, KeyR].into_iter().for_each(|key| app.tap(key));
    app.see("Only the first try counts");
    app.click("Retry");
    app.see("second try");
    app.click("Solve");
    app.frame_time(Duration::from_millis(250));
    app.click("Share");
    app.see("not at the first try");
    assert_eq!(app.figure("STREAK"), "0");
    app.click_all(&["Close", "Back", "Records"]);
    app.see("1 · 0 DNF");
    assert!(app.control("Delete").is_none());
}
