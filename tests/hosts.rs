//! The main game in a real host's world: picking, cameras, pause, limits, storage and order.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::{ArrowLeft, Escape, KeyE, KeyH, KeyN, KeyR, KeyZ, Space};
use bevy::prelude::*;
use teahouse::rules::puzzle::Direction;
use teahouse::rules::tetris::Mode;
use teahouse::*;
use tempfile::TempDir;

use crate::harness::{Headless, PickedAt, closed_games, engine};
use crate::puzzle::{NEARLY, cell};
use crate::spawned::{board, puzzle};

fn with_puzzle(storage: Storage) -> Headless {
    let mut host = Headless::host(storage);
    host.send(PuzzleCommand::Start(board(NEARLY)));
    host.see("MOVES");
    host.frames(3);
    host
}

fn whole_window(order: f32) -> PickedAt {
    PickedAt { rect: Rect::new(0.0, 0.0, 1280.0, 800.0), order, hit: |_| Vec3::ZERO }
}

#[test]
fn the_game_blocks_picking_where_it_is_drawn_and_nowhere_else() {
    let mut host = with_puzzle(Storage::Off);
    host.options().area = Some(Rect::new(400.0, 0.0, 1280.0, 800.0));
    // As bevy_ui has it, on the host's camera.
    let button = host.spawn(whole_window(0.5));
    let pressed = host.hear(|it: &Pointer<Press>| it.entity);
    host.frames(3);
    host.click_board(cell(7));
    assert!(host.figure("MOVES") == "1" && !pressed.all().contains(&button));
    host.click_at(Vec2::new(100.0, 400.0));
    assert!(pressed.all().contains(&button));
}

#[test]
fn what_the_host_draws_over_the_game_takes_the_clicks() {
    let mut host = with_puzzle(Storage::Off);
    let menu = host.spawn(whole_window(GameCamera::ORDER as f32 + 1.5));
    let pressed = host.hear(|it: &Pointer<Press>| it.entity);
    host.click_board(cell(7));
    host.click("Back");
    assert_eq!((host.figure("MOVES").as_str(), pressed.all().contains(&menu)), ("0", true));
}

#[test]
fn our_cameras_are_marked_and_none_comes_after_the_hosts() {
    let mut host = with_puzzle(Storage::Off);
    host.spawn_drawn(puzzle(NEARLY), [100, 100]);
    let world = host.app.world_mut();
    let mut cameras = world.query::<(&Camera, Has<GameCamera>)>();
    let (ours, hosts): (Vec<_>, Vec<_>) = cameras.iter(world).partition(|it| it.1);
    assert_eq!((ours.len(), hosts.len()), (3, 1));
    // bevy_ui gives a HUD to the camera of the highest order.
    assert!(ours.iter().all(|it| it.0.order < hosts[0].0.order));
}

#[test]
fn the_host_can_keep_escape_and_pause_the_game() {
    let mut host = Headless::host(Storage::Off);
    host.options().takes_escape = false;
    host.send(TetrisCommand::Start(Mode::Sprint));
    host.see("HOLD");
    host.pass(crate::tetris::COUNTDOWN);
    host.tap(Escape);
    assert!(!host.shows("Resume"));
    host.options().paused = true;
    host.frames(2);
    let (before, applied) = (host.texts(), host.hear(|_: &Applied<Tetris>| ()));
    host.pass(1000);
    host.tap(Space);
    host.click_at(Vec2::new(40.0, 30.0));
    assert_eq!((host.texts(), applied.all().len()), (before, 0));
    host.options().paused = false;
    host.frames(2);
    host.tap(Space);
    assert!(!applied.all().is_empty());
}

#[test]
fn a_lock_can_be_opened_only_by_solving_the_hosts_board() {
    let mut host = with_puzzle(Storage::Off);
    host.options().allowed = Allowed::MOVES_ONLY;
    host.tap(ArrowLeft);
    [KeyE, KeyH, KeyN, KeyR, KeyZ].into_iter().for_each(|key| host.tap(key));
    let names = |host: &Headless| {
        let enabled = host.controls().into_iter().filter(|it| it.enabled).map(|it| it.name);
        enabled.filter(|name| !name.contains("switched off")).collect::<Vec<_>>().join(", ")
    };
    let harmless =
        "Back, Settings, How to play, Pause, Numbers, Picture, Copy the board, Choose a picture";
    assert_eq!(names(&host), harmless);
    host.tap(Escape);
    host.frames(2);
    assert_eq!(names(&host), "Resume, How to play, Settings, Leave the game, Close");
    host.tap(Escape);
    host.tap(ArrowLeft);
    let result = host.result::<PuzzleFinished>();
    assert_eq!((result.start, result.moves, result.assisted), (board(NEARLY), 2, false));
}

#[test]
fn a_tetris_result_names_its_mode_and_seed() {
    let mut host = Headless::host(Storage::Off);
    host.send(TetrisCommand::Start(Mode::Sprint));
    host.until("the end", |it| {
        it.tap(Space);
        it.pass(200);
        !it.results::<TetrisFinished>().is_empty()
    });
    let result = host.result::<TetrisFinished>();
    assert_eq!((result.mode, result.seed), (Mode::Sprint, Headless::SEED));
}

#[test]
fn a_hosts_picture_is_shown_and_is_not_stored() {
    let (data, pictures) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = pictures.path().join("key.png");
    fs::write(&file, include_bytes!("../examples/pictures/key.png")).unwrap();
    let mut host = with_puzzle(Storage::Folder(data.path().into()));
    let tiles_with = |host: &mut Headless, is_it: &dyn Fn(&Handle<Image>) -> bool| {
        let world = host.app.world_mut();
        world
            .query::<&Sprite>()
            .iter(world)
            .filter(|it| it.rect.is_some() && is_it(&it.image))
            .count()
    };
    let before = tiles_with(&mut host, &|_| true);
    host.send(PuzzleCommand::Picture(file));
    host.until("the file", |it| tiles_with(it, &|_| true) >= before + 8);
    let image = host.app.world_mut().add_asset(Image::default());
    host.send(PuzzleCommand::Image(image.clone()));
    host.until("the image", |it| tiles_with(it, &|it| *it == image) >= 8);
    host.tap(ArrowLeft);
    drop(host);
    assert!(!data.path().join("settings.toml").exists());
    assert!(!data.path().join("attachments").exists());
}

#[test]
fn keys_in_another_window_do_not_play() {
    let mut host = with_puzzle(Storage::Off);
    let window = host.spawn(Window::default());
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let (key_code, logical_key) = (ArrowLeft, Key::ArrowLeft);
        host.emit(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }
    host.frames(3);
    assert_eq!(host.figure("MOVES"), "0");
}

#[test]
fn winning_slides_count_before_a_close_in_the_same_frame() {
    let mut host = with_puzzle(Storage::Off);
    let left = PuzzleCommand::Slide(Direction::Left);
    host.app.world_mut().write_message_batch([left.clone(), left, PuzzleCommand::Close]);
    assert_eq!(host.result::<PuzzleFinished>().moves, 2);
    host.frames(2);
    assert_eq!(*host.app.world().resource::<State<PuzzleState>>(), PuzzleState::Closed);
}

#[test]
fn the_last_game_that_is_started_in_a_frame_is_the_open_one() {
    use bevy::ecs::system::RunSystemOnce;
    let puzzle = |mut to: MessageWriter<PuzzleCommand>| _ = to.write(PuzzleCommand::Open);
    let tetris = |mut to: MessageWriter<TetrisCommand>| _ = to.write(TetrisCommand::Open);
    let is_tetris = |host: &mut Headless| {
        host.frames(3);
        *host.app.world().resource::<State<TetrisState>>() == TetrisState::Open
    };
    let mut host = Headless::host(Storage::Off);
    host.app.world_mut().run_system_once(puzzle).unwrap();
    host.app.world_mut().run_system_once(tetris).unwrap();
    assert!(is_tetris(&mut host));
    host.app.world_mut().run_system_once(tetris).unwrap();
    host.app.world_mut().run_system_once(puzzle).unwrap();
    assert!(!is_tetris(&mut host));
    host.app.world_mut().commands().queue(JunqiCommand::Open);
    host.app.world_mut().commands().queue(TetrisCommand::Open);
    host.app.world_mut().flush();
    assert!(is_tetris(&mut host));
}

#[test]
fn a_game_plays_with_only_the_minimal_plugins() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, closed_games()));
    let mut host = Headless::start(app, Storage::Off);
    host.send(PuzzleCommand::Start(board(NEARLY)));
    (0..2).for_each(|_| host.send(PuzzleCommand::Slide(Direction::Left)));
    assert_eq!(host.result::<PuzzleFinished>().moves, 2);
    let game = host.spawn((crate::spawned::junqi(1), Computer::level(1).with_pace(600)));
    host.frame_time(std::time::Duration::from_millis(20));
    host.until("two plies", |it| it.view(game).plies() >= 2);
}

#[test]
#[should_panic(expected = "Add `DefaultPlugins` or `MinimalPlugins` before Teahouse's plugins.")]
fn a_game_that_is_added_too_early_says_what_to_do() {
    App::new().add_plugins((TetrisPlugin::default(), engine()));
}

#[test]
fn closed_games_hold_no_images_before_or_after_one_is_played() {
    let images = |host: &Headless| host.app.world().resource::<Assets<Image>>().len();
    let mut plain = App::new();
    plain.add_plugins(engine());
    let mut plain = Headless::start(plain, Storage::Off);
    plain.frames(5);
    let mut host = Headless::host(Storage::Off);
    host.frames(20);
    assert_eq!(images(&host), images(&plain));
    host.send(PuzzleCommand::Open);
    host.see("MOVES");
    host.send(PuzzleCommand::Close);
    host.until("the images to go", |it| images(it) == images(&plain));
}
