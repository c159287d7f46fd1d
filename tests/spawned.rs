//! Games that a host spawns: what it decides, and what it hears and sees.

use std::fs;

use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Escape, KeyH, KeyN, KeyR, KeyZ, Space};
use bevy::prelude::*;
use teahouse::rules::junqi::{self, Occupant, Seat};
use teahouse::rules::puzzle::Board;
use teahouse::rules::tetris::{self, DuelStart, Event, Mode, OneTo, Player};
use teahouse::*;
use tempfile::TempDir;

use crate::harness::{Headless, copy_folder, fixtures, games_in};
use crate::puzzle::{FAR, NEARLY};
use crate::tetris::COUNTDOWN;

const ONE_TO_GO: &str = "1 2 3/4 5 6/7 0 8";

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn puzzle(text: &str) -> NewGame<Puzzle> {
    NewGame::puzzle(board(text))
}

fn slide(game: Entity, moves: &str) -> Act<Puzzle> {
    Act::new(game, 0, Undoable::Play(moves.parse().unwrap()))
}

pub fn sprint(seed: u64) -> NewGame<Tetris> {
    NewGame::tetris(tetris::Start::new(Mode::Sprint, seed))
}

pub fn junqi(seed: u64) -> NewGame<Junqi> {
    NewGame::junqi(junqi::Start::new(seed, junqi::Rules::standard()))
}

fn ply(game: Entity, seat: Seat, action: &str) -> Act<Junqi> {
    Act::new(game, seat.index(), Undoable::Play(Ply::Chosen(action.parse().unwrap())))
}

#[test]
fn many_games_are_drawn_at_once_and_despawning_them_leaves_nothing() {
    let mut host = Headless::host(Storage::Off);
    let images = |host: &Headless| host.app.world().resource::<Assets<Image>>().len();
    let before = (host.entities(), images(&host));
    let games = [
        host.spawn_drawn(puzzle(NEARLY), [300, 300]),
        host.spawn_drawn(puzzle(FAR), [300, 300]),
        host.spawn_drawn(sprint(1), [300, 400]),
        host.spawn_drawn(junqi(1), [300, 400]),
    ];
    host.trigger(slide(games[0], "L"));
    assert_eq!([games[0], games[1]].map(|it| host.board(it)), [ONE_TO_GO, FAR].map(board));
    assert_eq!((host.count::<GameCamera>(), host.count::<bevy_egui::EguiContext>()), (4, 0));
    games.into_iter().for_each(|game| host.entity(game).despawn());
    host.until("all to go", |it| (it.entities(), images(it)) == before);
}

#[test]
fn the_host_hears_each_action_each_refusal_and_the_result_with_its_start() {
    let mut host = Headless::host(Storage::Off);
    let applied = host.hear(|it: &Applied<Puzzle>| (it.game, it.seat));
    let refused = host.hear(|it: &Refused<Puzzle>| match it.reason {
        Reason::Rules(_) => "rules",
        Reason::WrongSeat => "seat",
        Reason::NotLive => "over",
        _ => "other",
    });
    let finished = host.hear(|it: &Finished<Puzzle>| (it.result.start.clone(), it.result.moves));
    let game = host.spawn(puzzle(NEARLY));
    host.trigger(slide(game, "R"));
    host.trigger(Act::<Puzzle>::new(game, 1, Undoable::Play("L".parse().unwrap())));
    ["L", "L", "R"].into_iter().for_each(|it| host.trigger(slide(game, it)));
    assert_eq!(applied.all(), [(game, Some(0)); 2]);
    assert_eq!(refused.all(), ["rules", "seat", "over"]);
    assert_eq!(finished.all(), [(board(NEARLY), 2)]);
    assert!(host.results::<PuzzleFinished>().is_empty(), "the message is the main game's");
}

#[test]
fn a_seed_gives_the_pieces_that_the_rules_give_and_a_new_start_begins_again() {
    let mut host = Headless::host(Storage::Off);
    let game = host.spawn_drawn(sprint(1), [300, 400]);
    for seed in [5, 6] {
        host.entity(game).insert(sprint(seed));
        host.frames(2);
        let twin = tetris::Game::new(tetris::Start::new(Mode::Sprint, seed));
        assert!(host.field(game, Player::One).previews().eq(twin.previews()));
    }
    assert_eq!(host.count::<GameCamera>(), 1);
}

#[test]
fn a_junqi_position_shows_a_piece_only_once_it_is_flipped() {
    let mut host = Headless::host(Storage::Off);
    let turned_up = host.hear(|it: &Happened<Junqi>| it.event.turned_up);
    let game = host.spawn(junqi(1));
    let (point, first) = ("a6".parse().unwrap(), host.view(game).to_move());
    assert_eq!(host.view(game).at(point), Occupant::FaceDown);
    assert!(host.view(game) == junqi::View::opening(junqi::Rules::standard(), first));
    host.trigger(ply(game, first, "a6"));
    host.trigger(ply(game, first, "b6"));
    let piece = host.view(game).at(point).piece();
    assert!(piece.is_some() && turned_up.all() == [piece]);
}

#[test]
fn only_the_game_with_the_keys_is_played_and_escape_opens_nothing() {
    let mut host = Headless::host(Storage::Off);
    let [first, second] = [(); 2].map(|_| host.spawn_drawn(puzzle(NEARLY), [300, 300]));
    host.tap(ArrowLeft);
    host.entity(first).insert(HasKeys);
    host.tap(Escape);
    host.tap(ArrowLeft);
    assert_eq!([first, second].map(|it| host.board(it)), [ONE_TO_GO, NEARLY].map(board));
    host.entity(second).insert(HasKeys);
    host.tap(ArrowLeft);
    assert_eq!([first, second].map(|it| host.board(it)), [ONE_TO_GO; 2].map(board));
    assert!(host.count::<HasKeys>() == 1 && host.texts().is_empty());
}

#[test]
fn a_held_key_is_let_go_when_a_game_loses_the_keys_or_is_paused() {
    let interruptions: [fn(&mut EntityWorldMut); 2] =
        [|game| _ = game.remove::<HasKeys>(), |game| _ = game.insert(Paused)];
    for interrupt in interruptions {
        let mut host = Headless::host(Storage::Off);
        let game = host.spawn((sprint(1), HasKeys));
        host.pass(COUNTDOWN);
        host.key(ArrowRight, true);
        host.frames(1);
        let shifts = host.hear(|it: &Happened<Tetris>| matches!(it.event.1, Event::Shifted));
        interrupt(&mut host.entity(game));
        host.frames(2);
        host.entity(game).remove::<Paused>();
        host.pass(COUNTDOWN);
        host.frames(30);
        assert!(!shifts.all().contains(&true));
    }
}

#[test]
fn a_paused_game_takes_no_time_and_no_keys() {
    let mut host = Headless::host(Storage::Off);
    let game = host.spawn((sprint(1), HasKeys));
    host.pass(COUNTDOWN);
    host.entity(game).insert(Paused);
    let before = host.field(game, Player::One).now_ms();
    host.pass(1000);
    host.tap(Space);
    let field = host.field(game, Player::One);
    assert_eq!((field.now_ms(), field.stats().pieces), (before, 0));
    host.entity(game).remove::<Paused>();
    host.frames(1);
    host.pass(COUNTDOWN);
    host.tap(Space);
    assert_eq!(host.field(game, Player::One).stats().pieces, 1);
}

#[test]
fn the_player_may_undo_restart_and_be_helped_only_if_allowed() {
    for allowed in [Allowed::ALL, Allowed::MOVES_ONLY] {
        for key in [KeyZ, KeyR, KeyN] {
            let mut host = Headless::host(Storage::Off);
            let game = host.spawn((puzzle(NEARLY), HasKeys, allowed));
            host.tap(ArrowLeft);
            host.tap(key);
            let went_back = allowed == Allowed::ALL && key != KeyN;
            let wanted = board(if went_back { NEARLY } else { ONE_TO_GO });
            assert_eq!(host.board(game), wanted, "{key:?} with {allowed:?}");
        }
        let mut host = Headless::host(Storage::Off);
        let assisted = host.hear(|it: &Finished<Puzzle>| it.result.assisted);
        host.spawn((puzzle(NEARLY), HasKeys, allowed));
        [KeyH, ArrowLeft, ArrowLeft].into_iter().for_each(|key| host.tap(key));
        assert_eq!(assisted.all(), [allowed.hints]);
    }
}

#[test]
fn the_computer_solves_a_puzzle_clears_lines_and_plays_both_sides_of_junqi() {
    let mut host = Headless::host(Storage::Off);
    let solved = host.hear(|it: &Finished<Puzzle>| (it.result.moves, it.result.assisted));
    let rows = host.hear(|it: &Happened<Tetris>| match &it.event.1 {
        Event::Locked(lock) => lock.rows.len(),
        _ => 0,
    });
    let computer = Computer::level(1).with_pace(600);
    host.spawn((puzzle(FAR), computer));
    let tetris = host.spawn((sprint(1), Computer::level(3).with_pace(600)));
    let junqi = host.spawn((junqi(1), computer));
    host.until("the puzzle", |_| !solved.all().is_empty());
    assert_eq!(solved.all(), [(31, true)]);
    host.until("lines", |it| it.field(tetris, Player::One).stats().lines >= 2);
    assert_eq!(
        rows.all().iter().sum::<usize>() as u32,
        host.field(tetris, Player::One).stats().lines
    );
    host.until("plies", |it| it.view(junqi).plies() >= 4);
}

#[test]
fn the_computer_takes_one_seat_and_hands_it_back() {
    let mut host = Headless::host(Storage::Off);
    let duel = NewGame::tetris_versus(DuelStart::new(OneTo::clamped(1), 1));
    let game = host.spawn((duel, HasKeys, Computer::level(1).with_pace(600).in_seat(0)));
    let pieces = |host: &mut Headless| Player::BOTH.map(|it| host.field(game, it).stats().pieces);
    host.until("three pieces", |it| pieces(it)[0] >= 3);
    host.entity(game).remove::<Computer>();
    let placed = pieces(&mut host);
    host.frames(30);
    assert_eq!(pieces(&mut host), placed);

    let game = host.spawn((junqi(1), Computer::level(1).with_pace(600).in_seat(0)));
    let refused = host.hear(|it: &Refused<Junqi>| it.reason == Reason::WrongSeat);
    host.trigger(ply(game, Seat::South, "a6"));
    assert_eq!(refused.all(), [true], "nobody else plays in the computer's seat");
}

#[test]
fn a_spawned_game_stores_nothing_unless_it_has_a_name() {
    let data = TempDir::new().unwrap();
    let mut host = Headless::host(Storage::Folder(data.path().into()));
    let game = host.spawn(puzzle(NEARLY));
    ["L", "L"].into_iter().for_each(|it| host.trigger(slide(game, it)));
    drop(host);
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
}

#[test]
fn a_named_game_goes_on_in_the_next_run_until_it_is_finished() {
    let data = TempDir::new().unwrap();
    for (found, then) in [(NEARLY, "L"), (ONE_TO_GO, "L"), (NEARLY, "R")] {
        let mut host = Headless::host(Storage::Folder(data.path().into()));
        let game = host.spawn((puzzle(NEARLY), SavedAs::new("../the cellar's 门")));
        let other = host.spawn((puzzle(FAR), SavedAs::new("attic")));
        assert_eq!([game, other].map(|it| host.board(it)), [found, FAR].map(board));
        host.trigger(slide(game, then));
    }
    assert!(games_in(data.path(), "puzzle/unfinished").is_empty());
    assert!(games_in(data.path(), "puzzle/finished").is_empty());
}

#[test]
fn a_named_game_of_version_1_opens() {
    let data = TempDir::new().unwrap();
    copy_folder(&fixtures().join("named-1"), data.path());
    let mut host = Headless::host(Storage::Folder(data.path().into()));
    let game = host.spawn((puzzle(FAR), SavedAs::new("cellar door")));
    assert_eq!(host.board(game), board(ONE_TO_GO));
}

/// The colours of all sprites, and the images that they show.
fn looks(host: &mut Headless) -> (Vec<Color>, Vec<AssetId<Image>>) {
    let world = host.app.world_mut();
    world.query::<&Sprite>().iter(world).map(|it| (it.color, it.image.id())).unzip()
}

#[test]
fn the_tiles_have_the_hosts_colour_or_picture_with_or_without_numbers() {
    let (mut host, red) = (Headless::host(Storage::Off), Color::srgb(1.0, 0.0, 0.0));
    let game = host.spawn_drawn(puzzle(NEARLY), [300, 300]);
    let reds = |host: &mut Headless| looks(host).0.iter().filter(|it| **it == red).count();
    assert_eq!(reds(&mut host), 0);
    host.entity(game).insert(Theme::default().with_tiles(red));
    host.until("red tiles", |it| reds(it) >= 8);

    let picture = host.app.world_mut().add_asset(Image::default());
    host.entity(game).insert(TilePicture(picture.clone()));
    host.until("the picture", |it| {
        looks(it).1.iter().filter(|it| **it == picture.id()).count() >= 8
    });
    host.frames(2);
    let with_numbers = host.count::<Sprite>();
    host.entity(game).insert(TileNumbers(false));
    host.until("the numbers to go", |it| it.count::<Sprite>() + 8 <= with_numbers);
}

#[test]
fn a_bare_tetris_shows_hold_and_next() {
    let mut host = Headless::host(Storage::Off);
    host.spawn_drawn((sprint(1), HasKeys), [300, 400]);
    host.pass(COUNTDOWN);
    let blocks_in = |host: &mut Headless, part: &str| {
        let world = host.app.world_mut();
        let mut boxes = world.query::<(&Name, &Children)>();
        let is_shown = |it: &Entity| world.get::<InheritedVisibility>(*it).unwrap().get();
        let named = boxes.iter(world).filter(|it| it.0.as_str() == part);
        named.flat_map(|it| it.1.iter()).filter(is_shown).count()
    };
    host.frames(2);
    assert_eq!(["Held piece", "Next piece"].map(|it| blocks_in(&mut host, it)), [0, 20]);
    host.tap(KeyCode::KeyC);
    assert_eq!(["Held piece", "Next piece"].map(|it| blocks_in(&mut host, it)), [4, 20]);
}
