//! Kills and garbled files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use bevy::prelude::KeyCode::End;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use teahouse::rules::junqi::{Action, Point};
use teahouse::rules::puzzle::Direction;
use teahouse::rules::tetris::Button;
use teahouse::{JunqiCommand, PuzzleCommand, TetrisCommand};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, copy_folder, fixtures, games_in, rounds};

const GAMES: [&str; 3] = ["puzzle", "tetris", "junqi"];
const ACTIONS: usize = 8;
/// As quick as the quickest hands.
const PACE: Duration = Duration::from_millis(50);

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
        _ => app.send(JunqiCommand::Open),
    }
    println!("\nready");
    for step in 0..ACTIONS {
        let world = app.app.world_mut();
        match &game[..] {
            "puzzle" => {
                world.write_message(PuzzleCommand::Slide(
                    [Direction::Down, Direction::Up][step % 2],
                ));
            }
            "tetris" => {
                world.write_message(TetrisCommand::Press(Button::HardDrop));
            }
            _ => {
                world.write_message(JunqiCommand::Play(Action::Flip(
                    Point::from_index(step).unwrap(),
                )));
            }
        }
        app.frames(1);
        println!("acted");
        sleep(PACE);
    }
}

/// Kills a game at random moments. Every file must open. Gives the most actions that a kill lost.
fn most_lost_in(kills: usize) -> usize {
    let mut random = StdRng::seed_from_u64(1);
    let kill = |game: &str| {
        let data = TempDir::new().unwrap();
        copy_folder(&fixtures().join("version-1"), data.path());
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
        assert_eq!(app.places("Continue").len(), 3);
        app.click("Records");
        app.until("the records", |it| !it.shows("Reading…"));
        assert!(!app.shows("Could not"), "{:?}", app.texts());
        (before + acted).saturating_sub(saved())
    };
    GAMES.into_iter().cycle().take(kills).map(kill).max().unwrap_or(0)
}

#[test]
fn every_file_opens_after_a_kill() {
    most_lost_in(6);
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
    let stored = fixtures().join("version-1");
    let folders = GAMES.map(|it| [format!("{it}/finished"), format!("{it}/unfinished")]);
    let files: Vec<_> = folders.iter().flatten().flat_map(|it| games_in(&stored, it)).collect();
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
