//! The real program, played with real keys and clicks. What happened is read from its saved games.

use std::process::Command;

use bevy::prelude::{Message, Vec2};
use teahouse::rules::junqi::{self, Action, Game, Rules};
use teahouse::{JunqiCommand, PuzzleCommand};
use teahouse_bots::junqi::{Level, choose};
use teahouse_net::{Client, Config, Request, Server, State};

use crate::harness::x11::{Desktop, one_at_a_time};
use crate::harness::{Headless, games_in, junqi_point, wait_for};
use crate::online::join;
use crate::puzzle::NEARLY;

/// A headless app that has been sent `command`, to tell where things are in a real window.
pub fn twin_after(command: impl Message) -> Headless {
    let mut twin = Headless::launcher(None);
    twin.send(command);
    twin
}

/// The place of the last tile of a 3x3 board.
pub fn last_tile() -> Vec2 {
    twin_after(PuzzleCommand::Start(NEARLY.parse().unwrap())).on_board(Vec2::new(195.0, -195.0))
}

/// Goes from the launcher to the entrance, and gives a twin there.
pub fn go_to_the_entrance(desktop: &Desktop) -> Headless {
    let mut twin = Headless::launcher(None);
    desktop.click_as(&mut twin, "Online");
    twin.click("Online");
    desktop.wait_for_pixel("the cards to go", [78, 450], |pixel| !is_light(pixel));
    twin
}

fn click_action(desktop: &Desktop, twin: &mut Headless, action: Action) {
    let points = match action {
        Action::Flip(point) => vec![point],
        Action::Move { from, to } => vec![from, to],
        other => panic!("{other} is not made on the board"),
    };
    for at in points.into_iter().map(junqi_point) {
        desktop.click_at(twin.on_board(at));
    }
}

fn is_light([red, green, _]: [u8; 3]) -> bool {
    red > 200 && green > 190
}

#[test]
fn a_puzzle_is_solved_with_keys_and_a_click() {
    let _turn = one_at_a_time();
    let desktop = Desktop::start("", &["--lang", "en", "--board", "1 2 3/0 5 6/4 7 8"]);
    desktop.xdotool("key Up");
    desktop.actions("puzzle/unfinished", 1);
    desktop.click_at(last_tile());
    assert_eq!(desktop.actions("puzzle/finished", 2), [r#""U""#, r#""L2""#]);
}

#[test]
fn tetris_is_reached_by_keyboard_and_played_until_it_tops_out() {
    let _turn = one_at_a_time();
    let desktop = Desktop::start("", &["--lang", "en"]);
    desktop.xdotool("key Right sleep 1 key Return");
    let mut twin = Headless::launcher(None);
    twin.click("Tetris · Play");
    desktop.wait_for_button(&mut twin, "Start");
    desktop.xdotool("key Return");
    wait_for("the game to end", || {
        desktop.xdotool("key space sleep 0.2");
        games_in(&desktop.data(), "tetris/finished").first().map(|_| ()).ok_or(desktop.log())
    });
    let drops =
        desktop.actions("tetris/finished", 1).iter().filter(|it| *it == r#"{"+":"hard"}"#).count();
    assert!(drops >= 9, "{drops} pieces cannot reach the top");
}

#[test]
fn junqi_is_clicked_to_its_end_in_chinese_and_prints_nothing_about_it() {
    let _turn = one_at_a_time();
    let settings = "[junqi]\ntwo_players = true\ndraw_limit = 10";
    let desktop = Desktop::start(settings, &["--lang", "zh", "--game", "junqi"]);
    let mut rules = Rules::standard();
    rules.draw_limit = junqi::DrawLimit::new(10).unwrap();
    let (mut twin, mut played) = (Game::new(junqi::Start::new(7, rules)), Vec::new());
    let mut screen = twin_after(JunqiCommand::Open);
    while let Some(choice) = choose(twin.view(), Level::Casual, 1, &|| false) {
        click_action(&desktop, &mut screen, choice.action);
        twin.play(choice.action).unwrap();
        played.push(format!("\"{}\"", choice.action));
    }
    assert_eq!(desktop.actions("junqi/finished", played.len()), played);
    let log = desktop.log();
    assert!(
        !log.contains("segmentation") && !log.contains("teahouse") && !log.contains("panic"),
        "{log}"
    );
}

#[test]
fn a_whole_game_is_played_between_two_windows() {
    let _turn = one_at_a_time();
    let server = Server::start(Config::new(([127, 0, 0, 1], 0).into())).unwrap();
    let (mut lobby, mut board) = (join("Twin", server.address()), twin_after(JunqiCommand::Open));
    let desktops = ["Ann", "白露"].map(|name| {
        let settings = format!(
            "[online]\nname = '{name}'\naddress = '{}'\n[junqi]\ndraw_limit = 10",
            server.address()
        );
        let desktop = Desktop::start(&settings, &["--lang", "en"]);
        desktop.click_as(&mut go_to_the_entrance(&desktop), "Join the room");
        desktop.wait_for_button(&mut lobby.app, "Send");
        desktop
    });
    let mut watcher = Client::connect(server.address().into(), "Watcher", None, None, || {});
    let mut until = |what: &str, test: &dyn Fn(&mut Client) -> bool| {
        wait_for(what, || {
            watcher.poll();
            test(&mut watcher).then_some(()).ok_or_else(|| desktops[0].log())
        });
        watcher.table().and_then(|table| match &table.state {
            Some(State::Junqi(game)) => Some(game.clone()),
            _ => None,
        })
    };
    desktops[0].click_as(&mut lobby.app, "New table");
    desktops[0].xdotool("sleep 2 key Down sleep 1 key Down sleep 1 key Return sleep 2 key Return");
    until("a table", &|it| {
        it.room()
            .tables
            .keys()
            .next()
            .copied()
            .inspect(|&table| it.send(Request::Watch { table }))
            .is_some()
    });
    // The table has to show there without the mouse moving.
    desktops[1].wait_for_button(&mut lobby.app, "Join");
    desktops[1].click_as(&mut lobby.app, "Join");
    until("both seats", &|it| it.table().is_some_and(|table| table.seats.len() == 2));
    // Ready has the keyboard.
    desktops.iter().for_each(|it| it.xdotool("sleep 2 key Return"));
    desktops.iter().for_each(|it| it.wait_for_pixel("the board", [640, 84], is_light));

    let (mut plies, outline) = (0, [160, 783]);
    loop {
        let reached = |it: &mut Client| matches!(it.table().and_then(|it| it.state.as_ref()), Some(State::Junqi(game)) if game.outcomes.len() == plies);
        let game = until("the move", &reached).unwrap();
        let Some(choice) = choose(&game.view, Level::Casual, 1, &|| false) else { break };
        let (desktop, seat) = (&desktops[game.view.to_move().index()], game.view.to_move());
        // The near player's card is outlined in jade on their turn.
        desktop.wait_for_pixel(&format!("{seat}'s turn"), outline, |[_, green, _]| green > 150);
        click_action(desktop, &mut board, choice.action);
        desktop.wait_for_pixel("the turn to pass", outline, |[_, green, _]| green < 150);
        plies += 1;
    }
    let [south, north] = desktops.each_ref().map(|it| it.actions("junqi/finished", plies));
    assert_eq!((south.len(), &south), (plies, &north));
}

#[test]
fn a_missing_graphics_driver_is_named() {
    let mut desktop = Desktop::empty([1280, 800], "");
    desktop.set_variable("VK_DRIVER_FILES", "none");
    desktop.set_variable("VK_ICD_FILENAMES", "none");
    desktop.launch(&[]);
    desktop.wait_for_log("graphics driver, but found none");
    assert!(!desktop.log().contains("panicked"));
}

#[test]
fn flags_are_answered_without_a_display() {
    let run = |arguments: &[&str]| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_teahouse"));
        let output = program
            .args(arguments)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    for (arguments, status, words) in [
        (&["--help"][..], 0, "--data-dir"),
        (&["--version"], 0, "teahouse 0."),
        (&["--size", "10x10"], 2, "from 360x360"),
        (&["--board", "2 1 3/4 5 6/7 8 0"], 1, "swap"),
        (&[], 1, "needs a desktop"),
    ] {
        let (code, output) = run(arguments);
        assert!(code == Some(status) && output.contains(words), "{arguments:?}: {code:?} {output}");
    }
}

#[test]
fn an_army_is_laid_out_and_the_computer_answers_on_the_cross_board() {
    let _turn = one_at_a_time();
    let desktop = Desktop::start("[siguo]\nlevel = 1", &["--lang", "en", "--game", "siguo"]);
    let mut twin = twin_after(teahouse::SiguoCommand::Open);
    desktop.click_as(&mut twin, "Ready");
    desktop.actions("siguo/unfinished", 3);
    for point in ["i6", "h5"] {
        desktop.click_at(twin.on_board(crate::siguo::cross(point)));
    }
    assert_eq!(desktop.actions("siguo/unfinished", 7)[3], r#""i6-h5""#);
}
