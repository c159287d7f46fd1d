//! The examples for hosts, each in a real window. Two of them need the feature `host_examples`.

use std::fs;

use bevy::prelude::*;
use teahouse::Storage;

use crate::harness::x11::{Desktop, one_at_a_time};
use crate::harness::{actions_in, games_in, wait_for};
use crate::own_game;

#[test]
fn own_game_is_chosen_in_the_launcher_and_won() {
    let _turn = one_at_a_time();
    let mut desktop = Desktop::empty([1280, 800], "");
    desktop.set_variable("LANGUAGE", "en");
    desktop.open_example("own_game");
    let mut twin = own_game::launcher(Storage::Off);
    desktop.click_as(&mut twin, "Lights Out · Play");
    twin.click("Lights Out · Play");
    twin.see("LIT");
    twin.frames(4);
    let between_lamps =
        twin.on_board(Vec2::splat(50.0)).as_uvec2().to_array().map(|it| it as usize);
    desktop.wait_for_pixel("the board", between_lamps, |pixel| pixel == [10, 20, 18]);

    // The first press makes a file, which has the start. Pressing again takes it back.
    let store = desktop.data().join("hosts/own-game");
    let file_in = |folder: &str| {
        let first = || games_in(&store, folder).into_iter().find(|it| !actions_in(it).is_empty());
        wait_for(folder, || first().map(|_| ()).ok_or(desktop.log()));
        first().unwrap()
    };
    (0..2).for_each(|_| desktop.click_at(twin.on_board(Vec2::ZERO)));
    let text = fs::read_to_string(file_in("lights-out/unfinished")).unwrap();
    let header: serde_json::Value = serde_json::from_str(text.lines().next().unwrap()).unwrap();
    let seed = (0..5u64.pow(5)).find(|seed| header["start"] == own_game::deal(*seed)).unwrap();
    for lamp in own_game::solution(seed) {
        desktop.click_at(twin.on_board(lamp));
    }
    assert_eq!(actions_in(&file_in("lights-out/finished")).len(), 7);
}

#[cfg(feature = "host_examples")]
mod with_pbr_and_ui {
    use teahouse::rules::puzzle::{Board, Difficulty};
    use teahouse::rules::tetris::{Action, Game, Mode, OneTo, Start};
    use teahouse_bots::tetris::{Level, choose};

    use super::*;
    use crate::puzzle::{arrow, shortest};
    use crate::tetris::{COUNTDOWN, key_of};

    /// The cells to click, in order, to solve the board that both examples deal.
    fn cells_to_click() -> Vec<Vec2> {
        let mut board = Board::scrambled("3x3".parse().unwrap(), Difficulty::Easy, 1);
        let slides = shortest(&board).into_iter().map(|direction| {
            board.slide(direction).unwrap();
            Vec2::new((board.gap() % 3) as f32, (board.gap() / 3) as f32) - 1.0
        });
        slides.collect()
    }

    fn press(desktop: &Desktop, key: KeyCode) {
        let name = format!("{key:?}");
        let name = name.strip_prefix("Arrow").map_or(name.to_lowercase(), String::from);
        desktop.xdotool(&format!("key {}", name.trim_start_matches("key")));
    }

    fn open(example: &str) -> Desktop {
        let mut desktop = Desktop::empty([1280, 720], "");
        desktop.open_example(example);
        desktop
    }

    #[test]
    fn door_lock_opens_to_clicks_and_keys_and_not_to_a_hint_or_a_new_board() {
        let _turn = one_at_a_time();
        let desktop = open("door_lock");
        let (middle, pitch) = (Vec2::new(640.0, 384.0), 109.0);
        desktop.wait_for_pixel("the brass frame", [466, 384], |[red, _, blue]| {
            red > 150 && blue < 110
        });
        desktop.xdotool("key h key n key e key Escape");
        let cells = cells_to_click();
        for cell in &cells[..cells.len() - 1] {
            desktop.click_at(middle + *cell * pitch);
            desktop.xdotool("sleep 0.5");
        }
        let board = Board::scrambled("3x3".parse().unwrap(), Difficulty::Easy, 1);
        press(&desktop, arrow(*shortest(&board).last().unwrap()));
        desktop.wait_for_log(&format!("The door opens, after {} moves.", cells.len()));
        desktop.wait_for_pixel("daylight", [640, 384], |[red, green, _]| red > 245 && green > 225);
    }

    #[test]
    fn arcade_pays_for_the_puzzle_and_for_your_lines() {
        let _turn = one_at_a_time();
        let desktop = open("arcade");
        // The countdown, and then every key up to the first line.
        desktop.xdotool("sleep 3");
        let mode = Mode::Marathon { level: OneTo::clamped(1), endless: false };
        let mut twin = Game::new(Start::new(mode, 1));
        twin.advance(COUNTDOWN).unwrap();
        while twin.stats().lines == 0 {
            let plan = choose(&twin, Level::Beginner, 1, &|| false).unwrap();
            while let Some(stroke) = plan.next_stroke(&twin) {
                for action in stroke {
                    twin.play(COUNTDOWN, &action).unwrap();
                    if let Action::Press(button) = action {
                        press(&desktop, key_of(button));
                    }
                }
            }
        }
        desktop.wait_for_log(&format!("Coins: {}", twin.stats().lines));

        for cell in cells_to_click() {
            // The table leans away, so its far row is narrower.
            let pitch = Vec2::new(84.0 + 4.0 * cell.y, 78.0);
            desktop.click_at(Vec2::new(640.0, 562.0) + cell * pitch);
            desktop.xdotool("sleep 1");
        }
        desktop.wait_for_log(&format!("Coins: {}", twin.stats().lines + 10));
    }
}
