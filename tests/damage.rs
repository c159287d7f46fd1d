//! Kills and garbled files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use bevy::prelude::KeyCode::End;
use bevy::prelude::Message;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use teahouse::rules::junqi::{Action, Point};
use teahouse::rules::puzzle::Direction;
use teahouse::rules::siguo::Variant;
use teahouse::rules::tetris::Button;
use teahouse::{JunqiCommand, PuzzleCommand, SiguoCommand, TetrisCommand};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, copy_folder, fixtures, games_in, rounds};
use crate::siguo::{deal, public};

const GAMES: [&str; 4] = ["puzzle", "tetris", "junqi", "siguo"];
const ACTIONS: usize = 8;
/// As quick as the quickest hands.
const PACE: Duration = Duration::from_millis(50);

fn write(app: &mut Headless, command: impl Message) {
    app.app.world_mut().write_message(command);
}

fn move_in_siguo(app: &mut Headless) {
    let action = public(app).legal_moves()[0];
    write(app, SiguoCommand::Play(action));
}

/// A data folder with an unfinished game of each kind, in which only people act.
fn unfinished_games() -> TempDir {
    let data = TempDir::new().unwrap();
    copy_folder(&fixtures().join("version-1"), data.path());
    let mut app = Headless::launcher(Some(data.path()));
    app.send(SiguoCommand::Start(deal(Variant::FourOpen)));
    move_in_siguo(&mut app);
    app.frames(2);
    data
}

/// Continues a game, and prints a line for each action that it has taken.
#[test]
#[ignore = "this is the program that the other tests kill"]
fn victim() {
    let Some(data) = std::env::var_os("VICTIM_DATA") else { return };
    let game = std::env::var("VICTIM_GAME").unwrap();
    let mut app = Headless::launcher(Some(Path::new(&data)));
    match &game[..] {
        "puzzle" => app.send(PuzzleCommand::Open),
        "tetris" => app.send(TetrisCommand::Open),
        "junqi" => app.send(JunqiCommand::Open),
        _ => app.send(SiguoCommand::Open),
    }
    println!("\nready");
    for step in 0..ACTIONS {
        match &game[..] {
            "puzzle" => {
                write(&mut app, PuzzleCommand::Slide([Direction::Down, Direction::Up][step % 2]));
            }
            "tetris" => write(&mut app, TetrisCommand::Press(Button::HardDrop)),
            "junqi" => {
                write(&mut app, JunqiCommand::Play(Action::Flip(Point::from_index(step).unwrap())));
            }
            _ => move_in_siguo(&mut app),
        }
        app.frames(1);
        println!("acted");
        sleep(PACE);
    }
}

/// Kills a game at random moments. Every file must open. Gives the most actions that a kill lost.
fn most_lost_in(kills: usize) -> usize {
    let (mut random, unfinished) = (StdRng::seed_from_u64(1), unfinished_games());
    let kill = |game: &str| {
        let data = TempDir::new().unwrap();
        copy_folder(unfinished.path(), data.path());
        let saved = || {
            let files = games_in(data.path(), &format!("{game}/unfinished"));
            let actions = files.iter().map(|file| actions_in(file)).max_by_key(Vec::len).unwrap();
            actions.iter().filter(|it| !it.contains("handling") && !it.contains("resume")).count()
        };
        let before = saved();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "damage::victim", "--ignored", "--nocapture"])
            .env("VICTIM_DATA", data.path())
            .env("VICTIM_GAME", game)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line == "ready"));
        sleep(random.random_range(Duration::ZERO..PACE * ACTIONS as u32));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let acted = lines.filter(|line| line == "acted").count();

        assert!(saved() >= before, "the game that was continued is gone");
        let mut app = Headless::launcher(Some(data.path()));
        assert_eq!(app.places("Continue").len(), GAMES.len());
        app.click("Records");
        app.until("the records", |it| !it.shows("Reading…"));
        assert!(!app.shows("Could not"), "{:?}", app.texts());
        (before + acted).saturating_sub(saved())
    };
    GAMES.into_iter().cycle().take(kills).map(kill).max().unwrap_or(0)
}

#[test]
fn every_file_opens_after_a_kill() {
    most_lost_in(8);
}

#[test]
#[ignore = "it takes minutes, and a disk that keeps up"]
fn two_hundred_kills_each_lose_at_most_the_last_action() {
    assert!(most_lost_in(200) <= 1);
}

fn garble(text: &str, random: &mut StdRng) -> String {
    const NUMBERS: [&str; 8] =
        ["0", "-1", "21", "256", "65536", "3599999999", "18446744073709551615", "1e99"];
    let mut words: Vec<_> = text.split_inclusive(|it: char| !it.is_alphanumeric()).collect();
    let numbers = NUMBERS.map(|number| [',', '}', ']'].map(|end| format!("{number}{end}")));
    for _ in 0..random.random_range(1..3) {
        let at = random.random_range(0..words.len());
        let end = [',', '}', ']'].iter().position(|end| words[at].ends_with(*end));
        words[at] = match end.filter(|_| words[at].starts_with(|it: char| it.is_ascii_digit())) {
            Some(end) => &numbers.choose(random).unwrap()[end],
            None => words.choose(random).unwrap(),
        };
    }
    let text = words.concat();
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    lines.extend(lines.last().copied().filter(|_| random.random_bool(0.2)));
    lines.concat()
}

#[test]
fn a_garbled_game_replays_or_is_named() {
    let stored = ["version-1", "puzzle-modes-1", "tetris-modes-1", "siguo-1"];
    let folders = GAMES.map(|it| [format!("{it}/finished"), format!("{it}/unfinished")]);
    let files: Vec<_> = (stored.map(|it| fixtures().join(it)).iter())
        .flat_map(|data| folders.as_flattened().iter().flat_map(|it| games_in(data, it)))
        .collect();
    let (mut app, folder) = (Headless::launcher(None), TempDir::new().unwrap());
    let mut random = StdRng::seed_from_u64(1);
    for round in 0..rounds("TEAHOUSE_FUZZ_ROUNDS", 150) {
        let text =
            garble(&fs::read_to_string(files.choose(&mut random).unwrap()).unwrap(), &mut random);
        let name = format!("game-{round}.jsonl");
        fs::write(folder.path().join(&name), &text).unwrap();
        app.drop_file(&folder.path().join(&name));
        app.until(&text, |it| it.shows(&name) || !it.shows("Pour a cup"));
        if !app.shows("Pour a cup") {
            app.tap(End);
            app.click("Back");
            app.see("Pour a cup");
        }
    }
}
