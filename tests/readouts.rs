//! What the screen says about a game is true, and can be read.

use std::time::Duration;

use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Comma, Enter, F1, Home};
use bevy::prelude::*;
use teahouse::rules::junqi::{Action, Game};
use teahouse::rules::tetris::Mode;
use teahouse::{
    JunqiCommand, Language, Options, PuzzleCommand, PuzzleFinished, TetrisCommand, TetrisFinished,
};
use teahouse_bots::junqi::{Level, choose};

use crate::harness::{Headless, junqi_point};
use crate::tetris::{COUNTDOWN, Table};
use crate::{junqi, puzzle};

#[test]
fn a_solution_can_be_stepped_through_after_it_has_played_and_in_its_replay() {
    let mut game = puzzle::open("4 1 3/7 2 6/0 5 8");
    game.click("Solve");
    game.result::<PuzzleFinished>();
    game.see("Play again");
    assert!(!game.shows("0.00"), "{:?}", game.texts());
    game.tap(Comma);
    assert!(game.shows("5 / 6"));

    game.click("Replay");
    game.tap(Home);
    for moves in ["1", "2", "3"] {
        game.tap(ArrowRight);
        assert_eq!(game.figure("MOVES"), moves);
    }
}

#[test]
fn a_replay_leaves_out_a_long_look_at_the_board() {
    let mut game = puzzle::open("1 2 3/4 5 6/0 7 8");
    game.frame_time(Duration::from_millis(100));
    game.frames(300);
    (0..2).for_each(|_| game.tap(ArrowLeft));
    game.click("Replay");
    game.frames(30);
    assert_eq!(game.figure("MOVES"), "2");
}

#[test]
fn the_result_of_a_match_has_each_round_and_their_total() {
    let Table { mut game, .. } =
        Table::new(Mode::Versus, "[tetris]\nfirst_to = 2\ntwo_players = true");
    game.frame_time(Duration::from_millis(100));
    while game.results::<TetrisFinished>().is_empty() {
        game.tap(Enter);
    }
    game.see("Winner: Player one");
    let texts = game.texts();
    let seconds = ["Round 1", "Round 2", "Total"].map(|row| {
        let start = texts.iter().rposition(|it| it.starts_with(row)).expect(row);
        texts[start..].iter().find_map(|it| it.strip_prefix("0:")?.parse::<u32>().ok()).unwrap()
    });
    assert!(seconds[0] > 0 && seconds[2] >= seconds[0] + seconds[1], "{seconds:?}");
}

#[test]
fn no_call_out_stands_on_a_versus_field() {
    let mut table = Table::new(Mode::Versus, "[tetris]\ncomputer_level = 4\ncomputer_pace = 300");
    table.game.pass(COUNTDOWN);
    table.game.frame_time(Duration::from_millis(100));
    let points = |game: &Headless| game.texts().into_iter().find(|it| it.starts_with('+'));
    table.game.until("a call-out", |it| points(it).is_some());
    let at = table.game.places(&points(&table.game).unwrap())[0].x;
    for middle in [-350.0, 350.0] {
        let [left, right] =
            [-160.0, 160.0].map(|side| table.game.on_board(Vec2::X * (middle + side)).x);
        assert!(!(left..right).contains(&at));
    }
}

#[test]
fn the_first_sprint_is_a_first_best() {
    let mut table = Table::new(Mode::Sprint, "");
    while table.twin.ending().is_none() {
        table.place_a_piece();
    }
    table.game.see("Your first best");
    assert!(!table.game.shows("ahead of best"));
}

#[test]
fn a_best_score_is_grouped_as_the_score_is() {
    let mut table = Table::marathon("");
    while table.twin.stats().score < 1000 {
        table.place_a_piece();
    }
    table.game.pass(3_000_000);
    let score = table.game.result::<TetrisFinished>().score;
    table.game.tap(KeyCode::KeyR);
    table.game.see(&format!("Best {},{:03}", score / 1000, score % 1000));
}

#[test]
fn no_line_of_chinese_starts_with_a_closing_mark() {
    let mut app = Headless::launcher(None);
    app.app.world_mut().resource_mut::<Options>().language = Some(Language::Chinese);
    let games: [fn(&mut Headless); 3] = [
        |app| app.send(PuzzleCommand::Open),
        |app| app.send(TetrisCommand::Open),
        |app| app.send(JunqiCommand::Open),
    ];
    for open in games {
        open(&mut app);
        app.tap(F1);
        app.frames(3);
        let lines = app.wrapped_lines();
        assert!(lines.iter().any(|line| line.contains('，')));
        let closing = ['，', '。', '、', '：', '；', '！', '？', '）', '”'];
        assert_eq!(lines.iter().find(|line| line.starts_with(closing)), None);
    }
}

#[test]
fn nothing_of_a_hint_lies_over_the_name_of_the_piece_to_move() {
    let (mut game, mut twin) =
        (junqi::open(JunqiCommand::Start(junqi::deal(3))), Game::new(junqi::deal(3)));
    while twin.view().legal_actions().iter().any(|it| matches!(it, Action::Flip(_))) {
        let action = choose(twin.view(), Level::Casual, 1, &|| false).unwrap().action;
        twin.play(action).unwrap();
        game.app.world_mut().write_message(JunqiCommand::Play(action));
    }
    game.frames(60);
    game.click("Hint");
    game.see("Hint: ");
    game.frames(2);
    let hint = game.texts().into_iter().find(|it| it.starts_with("Hint: ")).unwrap();
    let from = junqi_point(hint.split(' ').nth(1).unwrap().parse().unwrap());
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&Sprite, &GlobalTransform)>();
    let over_the_name = sprites.iter(world).filter(|(sprite, place)| {
        let (at, is_ring) = (place.translation(), sprite.image_mode.uses_slices());
        at.z > 5.0 && !is_ring && (at.truncate() - from).abs().cmplt(Vec2::new(30.0, 12.0)).all()
    });
    assert_eq!(over_the_name.count(), 0);
}
