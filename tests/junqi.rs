//! Junqi, from clicks to the review. A twin game in the rules says what should happen.

use std::fs;
use std::time::Duration;

use bevy::prelude::KeyCode::{ArrowLeft, ArrowUp, Enter, Escape, KeyY, KeyZ};
use bevy::prelude::*;
use teahouse::rules::junqi::{Action, Ending, Game, Illegal, Point, Rules, Seat, Start};
use teahouse::{JunqiCommand, JunqiFinished, JunqiPlugin, Storage};
use teahouse_bots::junqi::{Level, choose};
use tempfile::TempDir;

use crate::harness::{Headless, junqi_point};

const LESSON: [&str; 7] = ["c6", "c6-c7", "a3-a10", "a5-b5", "e5-e8", "a6-d11", "d11-d12"];

pub fn deal(seed: u64) -> Start {
    Start::new(seed, Rules::standard()).with_first(Seat::South)
}

pub fn open(command: JunqiCommand) -> Headless {
    let mut game = Headless::guest(JunqiPlugin::default(), Storage::Off, "Still face down");
    game.send(command);
    game
}

pub fn click_action(game: &mut Headless, action: Action) {
    match action {
        Action::Flip(point) => game.click_board(junqi_point(point)),
        Action::Move { from, to } => {
            [from, to].into_iter().for_each(|it| game.click_board(junqi_point(it)))
        }
        other => panic!("{other} is not made on the board"),
    }
}

/// Plays by the bot's choices until `found` sees something in the position, and gives that.
fn play_until<T>(game: &mut Headless, twin: &mut Game, found: impl Fn(&Game) -> Option<T>) -> T {
    loop {
        if let Some(found) = found(twin) {
            game.frames(3);
            return found;
        }
        let action =
            choose(twin.view(), Level::Casual, 1, &|| false).expect("the game goes on").action;
        twin.play(action).unwrap();
        game.app.world_mut().write_message(JunqiCommand::Play(action));
    }
}

fn moves() -> impl Iterator<Item = Action> {
    Point::all().flat_map(|from| Point::all().map(move |to| Action::Move { from, to }))
}

#[test]
fn two_people_click_and_drag_a_game_to_its_end() {
    let (mut game, mut twin) = (open(JunqiCommand::Start(deal(3))), Game::new(deal(3)));
    while let Some(choice) = choose(twin.view(), Level::Casual, 1, &|| false) {
        match choice.action {
            Action::Move { from, to } if twin.view().plies() % 3 == 0 => {
                game.touch_board(junqi_point(from), junqi_point(to))
            }
            action => click_action(&mut game, action),
        }
        twin.play(choice.action).unwrap();
    }
    let JunqiFinished { ending, plies, assisted, .. } = game.result();
    assert_eq!((Some(ending), plies, assisted), (twin.view().ending(), twin.view().plies(), false));
    game.see("Play again");
}

#[test]
fn the_move_list_keeps_its_last_move_in_view_when_the_window_shrinks() {
    let (mut game, mut twin) = (open(JunqiCommand::Start(deal(3))), Game::new(deal(3)));
    game.resize(1280.0, 1000.0);
    play_until(&mut game, &mut twin, |twin| (twin.view().plies() == 77).then_some(()));
    assert_eq!(game.places("77").len(), 1);
    game.resize(1280.0, 720.0);
    assert_eq!(game.places("77").len(), 1);
}

#[test]
fn an_illegal_click_says_why() {
    type Case = (fn(Illegal) -> bool, &'static str);
    let cases: [Case; 4] = [
        (|why| matches!(why, Illegal::FlagHasMines { .. }), "The flag is safe while it has mines"),
        (|why| matches!(why, Illegal::HigherRank { .. }), "is outranked by"),
        (|why| why == Illegal::OccupiedCamp, "A piece in a camp cannot be attacked"),
        (|why| why == Illegal::TargetFaceDown, "A face-down piece cannot fight"),
    ];
    for (wanted, words) in cases {
        let (mut game, mut twin) = (open(JunqiCommand::Start(deal(3))), Game::new(deal(3)));
        let illegal = |twin: &Game| moves().find(|it| twin.view().check(*it).is_err_and(wanted));
        let action = play_until(&mut game, &mut twin, illegal);
        click_action(&mut game, action);
        game.see(words);
        assert!(game.shows(&format!("Move {}", twin.view().plies() + 1)), "nothing was played");
    }
}

#[test]
fn the_keyboard_alone_flips_a_piece() {
    let mut game = open(JunqiCommand::Start(deal(3)));
    for key in [ArrowUp, ArrowUp, ArrowLeft, Enter] {
        game.tap(key);
    }
    assert!(game.shows("b7") && game.shows("49 pieces"));
}

#[test]
fn the_computer_answers_and_undo_takes_back_both_moves_and_redo_restores_them() {
    let mut game = open(JunqiCommand::StartAgainstComputer(deal(3), 5));
    click_action(&mut game, "a6".parse().unwrap());
    click_action(&mut game, "e7".parse().unwrap());
    assert!(game.shows("It is not your turn"));
    game.see("48 pieces");
    let moves = game.texts();
    game.tap(KeyZ);
    assert!(game.shows("50 pieces") && game.shows("Your turn"));
    game.tap(KeyY);
    game.frames(2);
    assert_eq!(game.texts(), moves);

    game.click("Hint");
    game.see("Hint: flip");
    game.click("Resign");
    game.click("Resign");
    let result: JunqiFinished = game.result();
    assert_eq!(
        (result.ending, result.assisted),
        (Ending::Resignation { winner: Seat::North }, true)
    );
}

#[test]
fn the_face_down_pieces_show_only_after_the_end() {
    let mut game = open(JunqiCommand::Start(deal(3)));
    let a1 = game.on_board(junqi_point("a1".parse().unwrap()));
    let named = |game: &mut Headless| {
        game.point(a1);
        game.frames(2);
        game.shows("Red ") || game.shows("Blue ")
    };
    assert!(!named(&mut game));
    game.send(JunqiCommand::Play(Action::Resign(Seat::South)));
    assert!(named(&mut game));
}

#[test]
fn the_computer_declines_an_early_draw_and_a_person_can_accept_one() {
    let mut game = open(JunqiCommand::StartAgainstComputer(deal(3), 3));
    game.click("Draw");
    game.see("The draw is declined");
    game.send(JunqiCommand::Play(Action::AgreeDraw));
    assert!(game.results::<JunqiFinished>().is_empty(), "nobody agrees on the computer's behalf");

    game.send(JunqiCommand::Start(deal(3)));
    game.click("Draw");
    game.click("Accept");
    assert_eq!(game.result::<JunqiFinished>().ending, Ending::Agreement);
}

#[test]
fn the_new_game_panel_sets_clocks_and_house_rules_and_a_clock_runs_out() {
    let data = TempDir::new().unwrap();
    let mut game =
        Headless::guest(JunqiPlugin::default(), Storage::Folder(data.path().into()), "Resign");
    game.tap(Escape);
    for label in [
        "New game",
        "Two players",
        "Player two",
        "3 + 2",
        "House rules…",
        "First flip",
        "Done",
        "Start",
    ] {
        game.click(label);
    }
    game.frame_time(Duration::ZERO);
    click_action(&mut game, "a6".parse().unwrap());
    assert!(!game.shows("No colour yet"));
    game.pass(179_000);
    game.see("0:01");
    game.pass(1000);
    assert_eq!(game.result::<JunqiFinished>().ending, Ending::TimeOut { winner: Seat::North });
    drop(game);
    assert!(fs::read_to_string(data.path().join("settings.toml")).unwrap().contains("first_flip"));
}

#[test]
fn a_warning_comes_as_the_draw_count_nears() {
    let mut rules = Rules::standard();
    rules.draw_limit = 10.try_into().unwrap();
    let start = Start::new(3, rules);
    let (mut game, mut twin) = (open(JunqiCommand::Start(start.clone())), Game::new(start));
    play_until(&mut game, &mut twin, |twin| (twin.view().quiet_plies() == 2).then_some(()));
    game.see("A draw in 8 moves");
}

#[test]
fn the_review_finds_a_blunder_and_play_goes_on_from_before_it() {
    // In this deal the piece is there after 16 plies, and gets away if it is spared.
    let (mut game, mut twin) = (open(JunqiCommand::Start(deal(74))), Game::new(deal(74)));
    // The first time that a general or better could be taken for nothing, the player flips instead.
    let prize = |twin: &Game| {
        let wins = |action: &Action| {
            twin.clone()
                .play(*action)
                .is_ok_and(|it| it.fight.is_some_and(|it| it.defender.kind.rank() >= Some(7)))
        };
        let flip = twin.view().legal_actions().into_iter().find(|it| matches!(it, Action::Flip(_)));
        twin.view().legal_actions().into_iter().find(wins).and(flip)
    };
    let flip = play_until(&mut game, &mut twin, prize);
    game.send(JunqiCommand::Play(flip));
    game.send(JunqiCommand::Play(Action::Resign(Seat::South)));
    game.click("Review");
    game.see("Reviewing…");
    game.see("The worst moves");
    let names_a_piece =
        |text: &String| text.contains("could have taken the") || text.contains("leaves your");
    assert!(game.texts().iter().any(names_a_piece), "{:?}", game.texts());
    let better = game.texts().into_iter().rfind(|text| text.starts_with("Better: ")).unwrap();
    game.click(&better);
    game.see("The next move is a mistake");
    let position = game.texts().into_iter().find(|text| text.starts_with("Move ")).unwrap();
    game.click("Play on from here");
    assert!(game.shows(&position) && game.shows("Hint"));
}

#[test]
fn a_game_with_marks_on_its_board_is_left_and_restarted_by_the_mouse() {
    for way_out in ["Restart", "Leave the game"] {
        let mut game = Headless::launcher(None);
        game.send(JunqiCommand::Start(deal(3)));
        game.send(JunqiCommand::Play(Action::Flip("a1".parse().unwrap())));
        game.tap(KeyCode::Escape);
        game.click(way_out);
        assert!(game.shows(if way_out == "Restart" { "0 moves" } else { "Records" }));
    }
}

#[test]
fn two_people_have_names_and_a_score_that_runs_from_game_to_game() {
    let mut game = Headless::launcher(None);
    game.click_all(&["Junqi · Play", "Two players"]);
    let field =
        game.controls().into_iter().find(|it| it.name == "Player one").unwrap().rect.center();
    game.click_at(Vec2::new(field.x, field.y));
    game.write("Ann");
    game.click("Start");
    for wins in ["1", "2"] {
        game.send(JunqiCommand::Play(Action::Resign(Seat::North)));
        game.see("Winner: Ann");
        game.see("Play again");
        assert_eq!([game.figure("Ann"), game.figure("Player two")], [wins, "0"]);
        game.click("Play again");
    }
    assert!(game.shows("Ann · 2 wins"));
}

#[test]
fn the_lesson_is_played_on_the_board_and_leaves_no_file() {
    let data = TempDir::new().unwrap();
    let mut game = Headless::launcher(Some(data.path()));
    game.click_all(&["Junqi · Play", "Learn to play"]);
    for (step, action) in LESSON.into_iter().enumerate() {
        game.see(&format!("{} / {}", step + 1, LESSON.len()));
        assert!(game.control("Again").is_none());
        click_action(&mut game, action.parse().unwrap());
        game.place_of("Again");
        game.click(if step + 1 == LESSON.len() { "Play a game" } else { "Next" });
    }
    game.see("New game of Junqi");
    drop(game);
    assert!(!data.path().join("games/junqi").exists());
}
