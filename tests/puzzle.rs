//! The sliding puzzle, from keys and the pointer to the win screen.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Comma, Digit2, Digit4, Enter, Escape, KeyA, KeyH,
    KeyR, KeyY, KeyZ, Numpad8, Period, Space,
};
use bevy::prelude::*;
use teahouse::rules::puzzle::{Board, Budget, Direction, Solver};
use teahouse::{Positions, Puzzle, PuzzleCommand, PuzzleFinished, PuzzlePlugin, Storage};
use tempfile::TempDir;

use crate::harness::Headless;

/// Two moves from solved: the bottom row slides left.
pub const NEARLY: &str = "1 2 3/4 5 6/0 7 8";
pub const FAR: &str = "8 6 7/2 5 4/3 0 1";

fn open_in(storage: Storage, board: &str) -> Headless {
    let mut game = Headless::guest(PuzzlePlugin::default(), storage, "Shuffle");
    game.send(PuzzleCommand::Start(board.parse().unwrap()));
    game
}

pub fn open(board: &str) -> Headless {
    open_in(Storage::Off, board)
}

pub fn with_settings(settings: &str, board: &str) -> (Headless, TempDir) {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("settings.toml"), format!("[puzzle]\n{settings}")).unwrap();
    (open_in(Storage::Folder(data.path().into()), board), data)
}

/// The middle of a cell of a 3x3 board.
pub fn cell(index: usize) -> Vec2 {
    Vec2::new((index % 3) as f32 - 1.0, 1.0 - (index / 3) as f32) * 584.0 / 3.0
}

pub fn arrow(direction: Direction) -> KeyCode {
    match direction {
        Direction::Up => ArrowUp,
        Direction::Down => ArrowDown,
        Direction::Left => ArrowLeft,
        Direction::Right => ArrowRight,
    }
}

pub fn shortest(board: &Board) -> Vec<Direction> {
    Solver::new(None).solve(board, Budget::unlimited(), &|| false).moves.to_vec()
}

/// The board of the only game.
pub fn board_of(game: &mut Headless) -> Board {
    let read = |games: Positions<Puzzle>| games.changed().last().map(|it| it.1.clone());
    game.app.world_mut().run_system_once(read).unwrap().unwrap()
}

/// Solves the board on screen with the keys, and gives the count of moves.
pub fn solve(game: &mut Headless) -> usize {
    let moves = shortest(&board_of(game));
    moves.iter().for_each(|direction| game.tap(arrow(*direction)));
    moves.len()
}

pub fn follow_hint(game: &mut Headless) {
    game.see("Slide ");
    let hint = game.texts().into_iter().find(|text| text.starts_with("Slide ")).unwrap();
    let ways = [("up", ArrowUp), ("down", ArrowDown), ("left", ArrowLeft), ("right", ArrowRight)];
    game.tap(ways.into_iter().find(|(word, _)| hint.ends_with(word)).unwrap().1);
}

#[test]
fn tiles_have_mipmaps() {
    let game = open(NEARLY);
    let world = game.app.world();
    let path = "embedded://teahouse/pictures/puzzle/tile.png";
    let tile = world.resource::<AssetServer>().get_handle::<Image>(path).unwrap();
    let tile = world.resource::<Assets<Image>>().get(&tile).unwrap();
    assert_eq!(tile.texture_descriptor.mip_level_count, 5);
}

#[test]
fn the_numbers_of_the_largest_board_share_a_few_textures() {
    let mut game = open(&Board::shuffled("20x20".parse().unwrap(), 1).to_string());
    let world = game.app.world_mut();
    let mut sprites = world.query::<&Sprite>();
    let numbers: Vec<_> = sprites.iter(world).filter(|it| it.texture_atlas.is_some()).collect();
    let textures: HashSet<_> = numbers.iter().map(|it| it.image.id()).collect();
    assert_eq!(numbers.len(), 399);
    assert!(textures.len() <= 3, "{} textures", textures.len());
}

#[test]
fn a_key_in_the_first_frame_after_the_launcher_moves_a_tile() {
    let mut app = Headless::launcher(None);
    app.app.world_mut().write_message(PuzzleCommand::Start(NEARLY.parse().unwrap()));
    app.see("Shuffle");
    app.tap(ArrowLeft);
    assert_eq!(app.figure("MOVES"), "1");
}

#[test]
fn keys_solve_it_and_the_timer_runs_from_the_first_move_to_the_last() {
    let mut game = open(NEARLY);
    game.frame_time(Duration::ZERO);
    game.pass(9000);
    game.tap(ArrowLeft);
    game.pass(1500);
    game.tap(KeyA);
    game.pass(9000);
    let PuzzleFinished { moves, time, assisted, .. } = game.result();
    assert_eq!((moves, time, assisted), (2, Duration::from_millis(1500), false));
    game.see("Solved");
}

#[test]
fn a_whole_solution_in_one_frame_loses_no_move() {
    let mut game = open(FAR);
    for direction in shortest(&FAR.parse().unwrap()) {
        game.key(arrow(direction), true);
        game.key(arrow(direction), false);
    }
    assert_eq!(game.result::<PuzzleFinished>().moves, 31);
}

#[test]
fn a_click_slides_the_whole_run_and_a_stuck_tile_says_so() {
    let mut game = open(NEARLY);
    game.click_board(cell(4));
    game.see("5 is not in the gap's row or column");
    game.click_board(cell(8));
    assert_eq!(game.result::<PuzzleFinished>().moves, 2);
}

#[test]
fn a_drag_released_outside_the_board_counts_whole() {
    let mut game = open(NEARLY);
    let start = game.on_board(cell(7));
    game.drag(start, start.with_x(-50.0));
    assert_eq!((game.figure("MOVES"), game.shows("7 of 8 home")), ("1".into(), true));
}

#[test]
fn a_drag_that_loses_the_focus_is_undone_whole() {
    let mut game = open(NEARLY);
    let start = game.on_board(cell(7));
    game.point(start);
    game.button(true);
    game.point(start - Vec2::X * 150.0);
    game.lose_focus();
    game.button(false);
    game.frames(2);
    assert_eq!((game.figure("MOVES"), game.shows("6 of 8 home")), ("0".into(), true));
}

#[test]
fn a_finger_taps_and_swipes() {
    let mut game = open(NEARLY);
    game.touch_board(cell(7), cell(7));
    game.touch_board(cell(2), cell(0));
    assert_eq!(game.result::<PuzzleFinished>().moves, 2);
}

#[test]
fn a_typed_number_slides_its_tile() {
    let mut game = open(NEARLY);
    for key in [Digit4, Digit2, Enter] {
        game.tap(key);
    }
    game.see("There is no tile 42");
    game.tap(Numpad8);
    game.tap(Enter);
    assert_eq!(game.result::<PuzzleFinished>().moves, 2);
}

#[test]
fn inverted_keys_move_the_gap_and_hovering_moves_tiles_once_the_timer_runs() {
    let (mut game, _data) = with_settings("invert_keys = true\nhover_to_move = true", NEARLY);
    let [middle, last] = [7, 8].map(|index| game.on_board(cell(index)));
    game.point(middle);
    game.frames(2);
    assert_eq!(game.figure("MOVES"), "0");
    game.tap(ArrowRight);
    game.point(last);
    assert_eq!(game.result::<PuzzleFinished>().moves, 2);
}

#[test]
fn undo_and_redo_take_a_gesture_at_a_time_and_count_as_help() {
    let mut game = open(NEARLY);
    game.click_board(cell(0));
    game.click("Undo");
    assert_eq!(game.figure("MOVES"), "0");
    game.tap(KeyY);
    assert_eq!(game.figure("MOVES"), "2");
    game.tap(KeyZ);
    game.click_board(cell(8));
    assert!(game.result::<PuzzleFinished>().assisted);
}

#[test]
fn a_hint_is_for_the_board_as_it_now_is() {
    let (mut game, _data) = with_settings("method_hints = false", FAR);
    let mut board = FAR.parse::<Board>().unwrap();
    game.key(KeyH, true);
    for direction in [Direction::Down, Direction::Down, Direction::Left] {
        game.key(arrow(direction), true);
        game.frames(1);
        board.slide(direction).unwrap();
    }
    let length = shortest(&board).len();
    // Following it keeps to one plan, which gets shorter by a move each time.
    for left in (2..=length).rev() {
        game.see(&format!("Shortest: {left} moves"));
        follow_hint(&mut game);
    }
    game.see("Shortest: 1 move");
}

#[test]
fn solve_shows_the_way_and_the_player_can_take_over() {
    let mut game = open(FAR);
    game.click("Solve");
    game.see("3 / 31");
    game.tap(Space);
    game.tap(Period);
    game.tap(Comma);
    game.tap(Comma);
    game.see("2 / 31");
    assert!(game.results::<PuzzleFinished>().is_empty());

    let mut board: Board = FAR.parse().unwrap();
    shortest(&board)[..2].iter().for_each(|direction| board.slide(*direction).unwrap());
    shortest(&board).into_iter().for_each(|direction| game.tap(arrow(direction)));
    let result: PuzzleFinished = game.result();
    assert_eq!((result.moves, result.assisted), (31, true));
    game.until("the shortest beside the player's moves", |it| {
        it.shows("SHORTEST") && it.figure("SHORTEST") == "31"
    });
}

#[test]
fn solve_answers_on_the_largest_and_on_narrow_boards() {
    for size in ["20x20", "2x9"] {
        let mut game = open(&Board::shuffled(size.parse().unwrap(), 1).to_string());
        game.click("Solve");
        game.click("1×");
        game.until("playback", |it| it.figure("MOVES") != "0");
        game.click("2×");
        game.click("4×");
        game.click("8×");
        game.click("16×");
        game.frame_time(Duration::from_millis(100));
        assert!(game.result::<PuzzleFinished>().assisted);
    }
}

#[test]
fn pausing_hides_the_tiles_and_stops_the_timer() {
    let mut game = open(NEARLY);
    game.frame_time(Duration::ZERO);
    let visible = |game: &mut Headless| {
        let world = game.app.world_mut();
        world
            .query_filtered::<&InheritedVisibility, With<Sprite>>()
            .iter(world)
            .filter(|it| it.get())
            .count()
    };
    game.tap(ArrowLeft);
    game.tap(Escape);
    game.pass(60_000);
    game.tap(ArrowLeft);
    assert_eq!(visible(&mut game), 1, "only the tray shows");
    game.click("Resume");
    game.tap(ArrowLeft);
    assert_eq!(game.result::<PuzzleFinished>().time, Duration::ZERO);
}

#[test]
fn the_editor_refuses_an_unsolvable_board_and_solves_a_good_one() {
    let mut game = open(NEARLY);
    game.click("More…");
    game.click("Enter one");
    game.click("7");
    game.click("8");
    game.see("No moves solve this board");
    game.click("1");
    game.click("2");
    game.see("This board can be solved");
    game.click("Solve");
    game.frame_time(Duration::from_millis(100));
    let board = "2 1 3/4 5 6/0 8 7".parse().unwrap();
    assert_eq!(game.result::<PuzzleFinished>().moves, shortest(&board).len());
}

#[test]
fn easy_is_near_to_solved_and_retry_gives_the_same_board_again() {
    let mut game = open(NEARLY);
    for label in ["More…", "3 × 3", "Easy", "Start", "Hint", "Shortest way"] {
        game.click(label);
    }
    game.see("Shortest: 5 moves");
    let hint = game.texts().into_iter().find(|text| text.starts_with("Slide ")).unwrap();
    game.tap(KeyR);
    game.click("Hint");
    game.see(&hint);
}

#[test]
fn a_dropped_picture_is_kept_with_the_game_and_a_broken_one_only_gets_a_message() {
    let (mut game, data) = with_settings("", NEARLY);
    let (photo, broken) = (data.path().join("全家福 (1).txt"), data.path().join("broken.png"));
    image::RgbImage::new(300, 200).save_with_format(&photo, image::ImageFormat::WebP).unwrap();
    fs::write(&broken, b"\0\0\0\x18ftypheic").unwrap();
    let cropped = |game: &mut Headless| {
        let world = game.app.world_mut();
        world
            .query::<&Sprite>()
            .iter(world)
            .filter_map(|sprite| sprite.rect)
            .reduce(|a, b| a.union(b))
    };
    game.drop_file(&photo);
    game.until("the picture", |it| cropped(it).is_some());
    game.click("Done");
    game.drop_file(&broken);
    game.see("it is HEIC");
    game.tap(ArrowLeft);
    drop(game);

    fs::remove_file(photo).unwrap();
    let mut game = Headless::guest(
        PuzzlePlugin::default(),
        Storage::Folder(data.path().into()),
        "7 of 8 home",
    );
    game.until("the picture", |it| cropped(it).is_some());
    let part = cropped(&mut game).unwrap();
    assert!(
        part.min.abs_diff_eq(Vec2::new(50.0, 0.0), 0.01)
            && part.size().abs_diff_eq(Vec2::splat(200.0), 0.01)
    );
}
