//! Tetris's cards, modes, drills, first game, review and moments.

use std::fs;
use std::time::Duration;

use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, Backspace, End, Enter, Escape, KeyC, KeyX, Space,
};
use bevy::prelude::*;
use teahouse::TetrisFinished;
use teahouse::rules::tetris::{Action, Custom, Drill, Ending, Mode, OneTo, Previews, SurvivalPace};
use tempfile::TempDir;

use crate::harness::{Headless, copy_folder, fixtures};
use crate::tetris::{COUNTDOWN, Table, key_of};

/// Six grey cells on the floor, and an I that clears them all.
const QUIZ: &str = "v115@bhF8NexRJ";

fn choosing(data: &TempDir) -> Headless {
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Tetris · Play");
    app.see("Not played yet");
    app.frames(3);
    app
}

fn drop_until_the_end(game: &mut Headless) -> TetrisFinished {
    game.frame_time(Duration::from_millis(100));
    game.until("the end", |it| {
        it.tap(Space);
        !it.results::<TetrisFinished>().is_empty()
    });
    game.pass(3000);
    game.result()
}

fn visible(game: &mut Headless, name: &str) -> Vec<Vec3> {
    let world = game.app.world_mut();
    let mut all = world.query::<(&Name, &InheritedVisibility, &Transform)>();
    all.iter(world)
        .filter(|it| it.0.as_str() == name && it.1.get())
        .map(|it| it.2.translation)
        .collect()
}

#[test]
fn the_arrows_choose_a_card_and_enter_starts_it_and_the_card_then_has_the_best() {
    let data = TempDir::new().unwrap();
    let mut app = choosing(&data);
    for key in [ArrowRight, ArrowDown] {
        app.tap(key);
        app.frames(3);
    }
    // On a slow machine, both fall into one frame.
    for key in [ArrowLeft, Enter] {
        app.key(key, true);
        app.key(key, false);
    }
    app.frames(3);
    let TetrisFinished { mode, time, .. } = drop_until_the_end(&mut app);
    assert_eq!(mode, Mode::Survival { pace: SurvivalPace::Normal });
    app.click("New game");
    let best = format!("0:{:02}.{:02}", time.as_secs(), time.subsec_millis() / 10);
    app.until("the best on the card and in the list", |it| it.places(&best).len() >= 2);
}

#[test]
fn relaxed_never_tops_out_and_ends_when_the_player_says() {
    let Table { mut game, .. } = Table::new(Mode::Relaxed, "");
    game.pass(COUNTDOWN);
    (0..60).for_each(|_| game.tap(Space));
    assert_eq!(game.figure("PIECES"), "60");
    game.click("Finish");
    assert_eq!(game.result::<TetrisFinished>().ending, Ending::Finished);
    game.pass(3000);
    game.see("Play again");
    assert!(game.shows("0 lines") && !game.shows("new best"));
}

#[test]
fn a_saved_set_of_rules_comes_back_after_a_restart() {
    let data = TempDir::new().unwrap();
    let mut app = choosing(&data);
    app.click_all(&["Custom", "Invisible stack", "Previews · Less", "A name for these rules"]);
    app.write("盲打");
    app.click_all(&["Save", "Invisible stack"]);
    drop(app);

    let mut app = choosing(&data);
    app.click_all(&["盲打", "Start"]);
    app.pass(2000);
    (0..3).for_each(|_| app.tap(Space));
    assert!(visible(&mut app, "Block").len() <= 4, "only the piece in play shows");
    let mut rules = Custom::default();
    (rules.invisible, rules.previews) = (true, Previews::clamped(4));
    assert_eq!(drop_until_the_end(&mut app).mode, Mode::Custom(rules));
}

#[test]
fn a_first_game_teaches_the_keys_and_shows_expert_figures_only_when_asked() {
    let Table { mut game, data, .. } = Table::marathon("");
    game.pass(COUNTDOWN);
    for (words, key) in [
        ("Move the piece", ArrowLeft),
        ("Turn it", KeyX),
        ("lower it", ArrowDown),
        ("Drop it", Space),
        ("for later", KeyC),
    ] {
        game.see(words);
        assert!(!game.shows("Finesse") && !game.shows("FEWER KEYS"));
        game.tap(key);
    }
    game.click("More figures");
    assert!(game.shows("Finesse faults") && !game.shows("for later"));
    drop(game);
    let settings = fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert!(settings.contains("knows_keys = true"), "{settings}");
}

#[test]
fn a_drill_is_shown_retried_on_a_fault_passed_and_counted() {
    let (data, drill) = (TempDir::new().unwrap(), &Drill::catalogue()[0]);
    let mut app = choosing(&data);
    app.click_all(&["Drills", "Show me"]);
    app.tap(End);
    app.see("0 pieces left");
    app.frame_time(Duration::ZERO);
    app.click("Try it");
    app.pass(COUNTDOWN);
    [ArrowLeft, ArrowLeft, ArrowLeft, Space].into_iter().for_each(|key| app.tap(key));
    app.see("Hold left");
    assert!(app.shows("7 pieces left"));

    let mut now = COUNTDOWN;
    for (at, action) in drill.show_me().unwrap().1 {
        app.pass(at - std::mem::replace(&mut now, at));
        match action {
            Action::Press(button) if matches!(key_of(button), ArrowLeft | ArrowRight) => {
                app.key(key_of(button), true)
            }
            Action::Press(button) => app.tap(key_of(button)),
            Action::Release(button) => app.key(key_of(button), false),
            _ => {}
        }
        app.frames(1);
    }
    app.frame_time(Duration::from_millis(100));
    app.see("Next drill");
    app.pass(3000);
    app.click("New game");
    app.see("1 of 36");
}

#[test]
fn a_pasted_quiz_is_a_drill_and_its_perfect_clear_is_sealed_behind_the_blocks() {
    let data = TempDir::new().unwrap();
    let mut app = choosing(&data);
    app.click_all(&["Drills", "Paste a quiz"]);
    app.write("tea ");
    app.see("There is no fumen");
    app.write(QUIZ);
    app.see("Empty the field");
    app.tap(Enter);
    app.pass(2000);
    [ArrowRight, ArrowRight, ArrowRight, Space].into_iter().for_each(|key| app.tap(key));
    app.frames(3);
    let show = visible(&mut app, "Moment");
    assert!(app.shows("Perfect clear") && !app.shows("Single"));
    assert!(show.len() == 3 && show.iter().all(|it| it.z < 2.0), "{show:?}");
    assert_eq!(app.result::<TetrisFinished>().ending, Ending::GoalReached);
}

#[test]
fn the_review_finds_a_costly_placement_and_practice_starts_there() {
    let Table { mut game, .. } = Table::new(Mode::Sprint20, "");
    drop_until_the_end(&mut game);
    game.click("Review");
    game.see("Yours");
    game.click("Practise from here");
    game.see("Queue or fumen");
    assert!(visible(&mut game, "Block").len() >= 8);
}

#[test]
fn versus_warns_of_danger_and_its_result_has_both_players() {
    let Table { mut game, .. } =
        Table::new(Mode::Versus, "[tetris]\nfirst_to = 1\ntwo_players = true");
    game.pass(COUNTDOWN + 2000);
    assert!(game.shows("APM") && game.shows("0:02") && !game.shows("Danger"));
    game.until("danger", |it| {
        it.tap(Enter);
        it.frames(1);
        it.shows("Danger")
    });
    game.frame_time(Duration::from_millis(100));
    game.until("the result", |it| {
        it.tap(Enter);
        it.shows("Winner")
    });
    let texts = game.texts();
    let pace = texts.iter().rposition(|it| it == "Pieces / second").unwrap();
    assert!(
        texts[pace + 1] == "0.00" && texts[pace + 2].parse::<f64>().unwrap() > 1.0,
        "{texts:?}"
    );
}

#[test]
fn a_handling_value_is_typed_and_a_bad_one_changes_nothing() {
    let Table { mut game, data, .. } = Table::marathon("");
    game.tap(Escape);
    game.click_all(&["Settings", "Tetris controls", "Try it here", "DAS cut"]);
    [End, Backspace].into_iter().for_each(|key| game.tap(key));
    game.write("１７x");
    game.see("from 0 to 200");
    game.tap(Backspace);
    game.frames(2);
    drop(game);
    assert!(
        fs::read_to_string(data.path().join("settings.toml")).unwrap().contains("das_cut_ms = 17")
    );
}

#[test]
fn stored_modes_and_saved_sets_open_whole_and_old_games_count_in_the_totals() {
    let data = TempDir::new().unwrap();
    copy_folder(&fixtures().join("version-1"), data.path());
    copy_folder(&fixtures().join("tetris-modes-1"), data.path());
    let mut app = Headless::launcher(Some(data.path()));
    app.click_all(&["Records", "Tetris"]);
    app.see("Relaxed · 0 lines");
    assert!(app.figure("PIECES").parse::<u32>().unwrap() > 2);
    app.click_all(&["Back", "Tetris · New game", "Blind", "Start"]);
    let Mode::Custom(rules) = drop_until_the_end(&mut app).mode else { panic!("another mode") };
    assert_eq!((rules.invisible, rules.lock_delay_ms), (true, OneTo::clamped(300)));
}
