//! Hidden and four-player Junqi at one screen. A twin game in the rules says what should happen.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::{ArrowUp, Enter, Escape};
use bevy::prelude::*;
use teahouse::rules::siguo::{
    Action, Board, Ending, Game, Kind, Layout, Point, Seat, Start, Variant, View,
};
use teahouse::{Computer, NewGame, Positions, Siguo, SiguoCommand, SiguoFinished, Storage};
use teahouse_bots::siguo::{Level, Opponent, random_layout};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, games_in};

/// South has the library's first layout, which is also a new player's.
pub fn deal(variant: Variant) -> Start {
    let layouts = Layout::library().map(|it| it.1).take(variant.seats().len());
    Start::new(variant, &Vec::from_iter(layouts)).unwrap()
}

/// Where a point is, in board units from the middle, with `bottom` nearest the player.
pub fn place(board: Board, bottom: Seat, point: Point) -> Vec2 {
    let middle = if board == Board::Small { Vec2::new(2.0, 5.5) } else { Vec2::splat(8.0) };
    let steps = Vec2::new(point.file().into(), point.rank().into()) - middle;
    let steps = (0..bottom.index()).fold(steps, |it, _| Vec2::new(it.y, -it.x));
    let gap = |steps: f32, gap: f32| if steps.abs() > 2.0 { steps.signum() * gap } else { 0.0 };
    match board {
        Board::Small => Vec2::new(66.0 * steps.x, 43.0 * steps.y + 14.0 * steps.y.signum()),
        Board::Cross => {
            Vec2::new(54.0 * steps.x + gap(steps.x, 24.0), 43.0 * steps.y + gap(steps.y, 18.0))
        }
    }
}

/// A point of the cross board, seen from the south.
pub fn cross(point: &str) -> Vec2 {
    place(Board::Cross, Seat::South, point.parse().unwrap())
}

pub fn click_move(app: &mut Headless, board: Board, bottom: Seat, action: Action) {
    let Action::Move { from, to } = action else { return app.click("Skip") };
    [from, to].into_iter().for_each(|point| app.click_board(place(board, bottom, point)));
}

pub fn choice(view: &View) -> Option<Action> {
    Some(Opponent::new(Level::ALL[0], 1).choose(view, &|| false)?.action)
}

/// What a watcher would see of the one game.
pub fn public(app: &mut Headless) -> View {
    let read = |games: Positions<Siguo>| games.changed().next().unwrap().1.clone();
    app.app.world_mut().run_system_once(read).unwrap()
}

/// How many pieces on the board show their names.
pub fn faces_up(app: &mut Headless) -> usize {
    app.frames(2);
    let world = app.app.world_mut();
    let children = Vec::from_iter(
        world
            .query::<(&Name, &Children)>()
            .iter(world)
            .filter(|it| it.0.as_str() == "Piece")
            .map(|it| it.1[0]),
    );
    children.into_iter().filter(|it| world.get::<Name>(*it).unwrap().as_str() == "Name").count()
}

fn open(command: SiguoCommand) -> Headless {
    let mut app = Headless::launcher(None);
    app.send(command);
    app
}

fn take_over(app: &mut Headless) {
    app.see("Pass the screen to");
    assert_eq!(faces_up(app), 0);
    app.pass(700);
    app.click("Show my pieces");
}

#[test]
fn each_game_shows_its_player_only_the_pieces_that_the_rules_do() {
    use Variant::*;
    for (variant, armies) in
        [(Hidden, 1), (Open, 2), (FourHidden, 1), (AlliesOpen, 2), (FourOpen, 4), (Duel, 1)]
    {
        let mut app = open(SiguoCommand::StartAgainstComputer(deal(variant), 1));
        assert_eq!(faces_up(&mut app), 25 * armies, "{variant:?}");
    }
}

#[test]
fn two_people_click_an_open_game_to_its_end() {
    let (mut app, mut twin) =
        (open(SiguoCommand::Start(deal(Variant::Open))), Game::new(&deal(Variant::Open)));
    while let Some(action) = choice(&twin.view(twin.full_view().to_move())) {
        click_move(&mut app, Board::Small, Seat::South, action);
        twin.play(action).unwrap();
    }
    let SiguoFinished { ending, turns, assisted, .. } = app.result();
    assert_eq!(
        (Some(ending), turns, assisted),
        (twin.full_view().ending(), twin.full_view().turns(), false)
    );
    app.see("GAMES WON SO FAR");
}

#[test]
fn the_board_turns_to_each_of_four_people_behind_a_curtain() {
    let start = deal(Variant::FourHidden);
    let (mut app, mut twin) = (open(SiguoCommand::Start(start.clone())), Game::new(&start));
    for _ in 0..8 {
        let seat = twin.full_view().to_move();
        take_over(&mut app);
        let view = twin.view(seat);
        let known = view.pieces().iter().filter(|it| it.point.is_some() && it.kind.is_some());
        assert_eq!(faces_up(&mut app), known.count());
        let action = choice(&view).unwrap();
        click_move(&mut app, Board::Cross, seat, action);
        twin.play(action).unwrap();
        app.tap(Enter);
        assert!(app.shows("Pass the screen to"), "a second click must not lift the curtain");
    }
    assert!(public(&mut app) == twin.watcher_view());
}

#[test]
fn the_editor_swaps_says_why_not_and_remembers_the_layout() {
    let data = TempDir::new().unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.click_all(&["Four-player Junqi · Play", "Start"]);
    assert_eq!(faces_up(&mut app), 25);
    for (from, to, why) in [
        ("h1", "g6", "the flag must stand in a headquarters"),
        ("g1", "g6", "mines must stand in the last two rows"),
        ("g4", "g6", "a bomb cannot stand in the front row"),
        ("g6", "h5", "the camps start empty"),
        ("g6", "i9", "only inside your own territory"),
    ] {
        [from, to].into_iter().for_each(|point| app.click_board(cross(point)));
        assert!(app.shows(why), "{from} and {to}: {:?}", app.texts());
    }
    app.touch_board(cross("g6"), cross("k6"));
    app.click_all(&["Mirror", "Layouts", "A name for this layout"]);
    app.write("Mine 我的");
    app.click_all(&["Save", "Ambush · Use", "Random", "Layouts", "Mine 我的 · Use", "Ready"]);
    app.see("Your turn");
    drop(app);
    let expected: Layout = "agdic eib kfhc gik fjehd jljhg".parse().unwrap();
    let expected = serde_json::to_string(&expected.mirrored()).unwrap();
    assert!(actions_in(&games_in(data.path(), "siguo/unfinished")[0])[0].contains(&expected));
    let settings = std::fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert_eq!(settings.matches(&expected).count(), 2, "{settings}");
}

#[test]
fn a_hidden_piece_tells_what_it_can_be_and_keeps_a_private_label() {
    let data = TempDir::new().unwrap();
    let labels = |app: &mut Headless| {
        app.frames(2);
        let world = app.app.world_mut();
        world.query::<&Name>().iter(world).filter(|it| it.as_str() == "Label").count()
    };
    let mut app = Headless::launcher(Some(data.path()));
    app.send(SiguoCommand::Start(deal(Variant::Hidden)));
    take_over(&mut app);
    let [front, back] =
        ["a7", "b12"].map(|it| place(Board::Small, Seat::South, it.parse().unwrap()));
    app.click_board(back);
    assert!(app.shows("This piece can be") && app.control("Flag?").is_some());
    let front = app.on_board(front);
    app.point(front);
    app.frames(30);
    assert!(
        app.control("Cmdr?").is_some() && app.control("Flag?").or(app.control("Bomb?")).is_none()
    );
    app.click("Cmdr?");
    assert_eq!(labels(&mut app), 1);
    app.click("Skip");
    take_over(&mut app);
    assert_eq!(labels(&mut app), 0);
    app.click("Skip");
    drop(app);
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Four-player Junqi · Continue");
    take_over(&mut app);
    assert_eq!(labels(&mut app), 1);
}

#[test]
fn the_timer_skips_a_turn_but_not_in_a_pause_and_the_fifth_skip_loses() {
    let mut app = Headless::launcher(None);
    app.click_all(&["Four-player Junqi · Play", "Two, hidden", "Beginner", "15 s", "Start"]);
    app.pass(60_000);
    app.frame_time(Duration::ZERO);
    app.click("Ready");
    app.tap(Escape);
    app.pass(60_000);
    app.tap(Escape);
    app.pass(14_900);
    app.frames(2);
    assert!(app.shows("Hurry: 1 s left") && public(&mut app).turns() == 0);
    app.pass(100);
    app.frames(2);
    assert_eq!(public(&mut app).history()[0].action, Action::TimeOut);
    app.frame_time(Duration::from_millis(20));
    (0..4).for_each(|_| app.click("Skip"));
    app.see("This is your fifth skip");
    app.click("Skip");
    assert_eq!(app.result::<SiguoFinished>().ending, Ending::Won(Seat::North));
    app.see("South is out: five skips");
    assert_eq!(
        faces_up(&mut app),
        public(&mut app).pieces().iter().filter(|it| it.point.is_some()).count()
    );
}

#[test]
fn a_continued_game_keeps_what_was_used_of_the_turn() {
    let mut app = Headless::launcher(None);
    app.click_all(&["Four-player Junqi · Play", "Two, hidden", "Beginner", "15 s", "Start"]);
    app.frame_time(Duration::ZERO);
    app.click("Ready");
    app.pass(12_100);
    app.send(SiguoCommand::Close);
    app.click("Four-player Junqi · Continue");
    app.see("Hurry: 3 s left");
}

#[test]
fn the_computer_declines_an_early_draw_gives_a_hint_and_plays_on_without_a_player_who_leaves() {
    let mut app = open(SiguoCommand::StartAgainstComputer(deal(Variant::FourHidden), 1));
    app.click("Hint");
    app.see("Hint: ");
    app.click("Draw");
    app.see("The draw is declined");
    app.click("Resign");
    app.see("only on your own turn, after the first 20 moves");
    app.click("Give up");
    app.see("You are out");
    let turns = public(&mut app).turns();
    app.until("the others to move", |it| public(it).turns() > turns + 3);
    app.click("Skip to the end");
    app.frame_time(Duration::ZERO);
    app.until("moves with no pause", |it| public(it).turns() > turns + 20);
}

#[test]
fn people_who_are_asked_about_a_draw_see_nobodys_pieces() {
    let mut app = open(SiguoCommand::Start(deal(Variant::Hidden)));
    take_over(&mut app);
    app.click("Draw");
    app.see("Does everybody at this screen agree");
    assert_eq!(faces_up(&mut app), 0);
    app.click("Cancel");
    take_over(&mut app);
    assert_eq!(faces_up(&mut app), 25);
}

#[test]
fn a_label_goes_when_a_fight_proves_it_wrong() {
    let mut app = open(SiguoCommand::Start(deal(Variant::Hidden)));
    take_over(&mut app);
    let action = "e6-e7".parse().unwrap();
    app.click_board(place(Board::Small, Seat::South, "e7".parse().unwrap()));
    // South's commander takes it and survives, so it was no commander.
    app.click("Cmdr?");
    click_move(&mut app, Board::Small, Seat::South, action);
    take_over(&mut app);
    app.click("Skip");
    take_over(&mut app);
    assert!(app.shows("Pieces lost: 1") && !app.shows("Cmdr?"));
}

#[test]
fn an_edited_layout_is_kept_when_the_player_goes_back() {
    let data = TempDir::new().unwrap();
    let mut app = Headless::launcher(Some(data.path()));
    app.click_all(&["Four-player Junqi · Play", "Start", "Mirror", "Back"]);
    drop(app);
    let mirrored = serde_json::to_string(&Layout::library().next().unwrap().1.mirrored()).unwrap();
    assert!(
        std::fs::read_to_string(data.path().join("settings.toml")).unwrap().contains(&mirrored)
    );
}

#[test]
fn the_keyboard_alone_makes_a_move() {
    let mut app = open(SiguoCommand::StartAgainstComputer(deal(Variant::Hidden), 1));
    [ArrowUp, Enter, ArrowUp, Enter].into_iter().for_each(|key| app.tap(key));
    assert_eq!(public(&mut app).history()[0].action.to_string(), "c6-c7");
}

#[test]
fn on_a_phone_a_tap_zooms_in_a_finger_pans_and_the_move_zooms_out() {
    let mut app = Headless::launcher(None);
    app.resize(390.0, 844.0);
    app.send(SiguoCommand::StartAgainstComputer(
        deal(Variant::Duel).with_first(Seat::South).unwrap(),
        1,
    ));
    let (whole, middle) = (app.board_view().1.x, app.on_board(Vec2::ZERO));
    app.touch_board(cross("i6"), cross("i6"));
    app.frames(40);
    assert!(app.board_view().1.x < whole / 2.0);
    // The piece is in the middle now, and goes with the finger.
    let scale = 378.0 / app.board_view().1.x;
    let camera = |app: &mut Headless| {
        let world = app.app.world_mut();
        let mut cameras = world.query::<(&bevy::camera::RenderTarget, &Transform)>();
        cameras.iter(world).find(|it| it.0.as_image().is_some()).unwrap().1.translation.truncate()
    };
    let before = camera(&mut app);
    app.finger(1, TouchPhase::Started, middle);
    app.finger(1, TouchPhase::Moved, middle + Vec2::X * 80.0);
    app.finger(1, TouchPhase::Ended, middle + Vec2::X * 80.0);
    app.frames(20);
    let after = camera(&mut app);
    assert!((before.x - after.x - 80.0 / scale).abs() < 2.0, "from {before} to {after}");
    app.touch_board(cross("i7") - after, cross("i7") - after);
    assert_eq!(public(&mut app).history()[0].action.to_string(), "i6-i7");
    app.until("the whole board", |it| it.board_view().1.x == whole);
}

#[test]
fn the_lesson_takes_only_the_move_that_it_asks_for() {
    let mut app = Headless::launcher(None);
    app.click_all(&["Four-player Junqi · Play", "Learn to play"]);
    click_move(&mut app, Board::Small, Seat::South, "c6-b6".parse().unwrap());
    app.see("make the move that is marked");
    let steps = [
        ("c6-c7", "DefenderFell"),
        ("a6-a7", "AttackerFell"),
        ("a4-a7", "BothFell"),
        ("a6-d11", "DefenderFell"),
        ("d11-d12", "DefenderFell"),
        ("k4-m7", "DefenderFell"),
    ];
    for (step, (action, fight)) in steps.into_iter().enumerate() {
        let board = public(&mut app).board();
        click_move(&mut app, board, Seat::South, action.parse().unwrap());
        app.place_of("Again");
        assert_eq!(format!("{:?}", public(&mut app).history()[0].fight.unwrap()), fight);
        app.click(if step + 1 == steps.len() { "Play a game" } else { "Next" });
    }
    app.see("All hidden");
    assert!(app.results::<SiguoFinished>().is_empty());
}

#[test]
fn a_spawned_game_is_played_by_the_computer_and_its_position_hides_every_piece() {
    let mut host = Headless::host(Storage::Off);
    let start = Start::new(Variant::Hidden, &[1, 2].map(random_layout)).unwrap();
    host.spawn_drawn((NewGame::siguo(start), Computer::level(1).with_pace(6000)), [300, 400]);
    host.until("some moves", |it| public(it).turns() >= 6);
    assert!(public(&mut host).pieces().iter().all(|it| it.kind.is_none_or(|it| it == Kind::Flag)));
    assert!(faces_up(&mut host) <= 2);
}
