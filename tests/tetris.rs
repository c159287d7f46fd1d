//! Tetris, from keys to the results screen. A twin game in the rules says what should happen.

use std::fs;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, Backspace, End, Enter, Escape, KeyA, KeyC, KeyJ, KeyR, KeyX,
    KeyZ, ShiftLeft, Space,
};
use bevy::prelude::*;
use teahouse::rules::tetris::{Action, Button, Ending, Game, Mode, OneTo, Setup, Start};
use teahouse::{Storage, TetrisCommand, TetrisFinished, TetrisPlugin};
use teahouse_bots::tetris::{Level, choose};
use tempfile::TempDir;

use crate::harness::{Headless, actions_in, games_in};

pub const COUNTDOWN: u64 = 1500;

/// A game at time 0, in which time passes only when the test says so.
pub struct Table {
    pub game: Headless,
    pub data: TempDir,
    pub twin: Game,
}

impl Table {
    pub fn new(mode: Mode, settings: &str) -> Self {
        let data = TempDir::new().unwrap();
        fs::write(data.path().join("settings.toml"), settings).unwrap();
        let mut game =
            Headless::guest(TetrisPlugin::default(), Storage::Folder(data.path().into()), "SCORE");
        game.frame_time(Duration::ZERO);
        game.send(TetrisCommand::Start(mode.clone()));
        Self { game, data, twin: Game::new(Start::new(mode, Headless::SEED + 1)) }
    }

    pub fn marathon(settings: &str) -> Self {
        Self::new(Mode::Marathon { level: OneTo::clamped(1), endless: false }, settings)
    }

    /// The game as the saved file has it.
    pub fn saved(mut self) -> Game {
        self.game.send(TetrisCommand::Close);
        drop(self.game);
        let text = fs::read_to_string(&games_in(self.data.path(), "tetris/unfinished")[0]).unwrap();
        let mut lines = text.lines();
        let header: serde_json::Value = serde_json::from_str(lines.next().unwrap()).unwrap();
        let mut game = Game::new(serde_json::from_value(header["start"]["solo"].clone()).unwrap());
        for (at, action) in
            lines.map(|line| serde_json::from_str::<(u64, Option<Action>)>(line).unwrap())
        {
            game.play(at, &action.unwrap_or(Action::Wait)).unwrap();
        }
        game
    }

    /// Lets the bot place a piece, through the keys.
    pub fn place_a_piece(&mut self) {
        let plan = choose(&self.twin, Level::Club, 1, &|| false).unwrap();
        while let Some(stroke) = plan.next_stroke(&self.twin) {
            for action in stroke {
                match action {
                    Action::Press(button) => self.game.key(key_of(button), true),
                    Action::Release(button) => self.game.key(key_of(button), false),
                    _ => {}
                }
                let _ = self.twin.play(self.twin.now_ms(), &action);
            }
            if self.twin.countdown_ms() > 0 {
                self.wait(COUNTDOWN);
            }
        }
        self.game.frames(1);
        self.wait(250);
    }

    pub fn wait(&mut self, ms: u64) {
        self.game.pass(ms);
        self.twin.advance(self.twin.now_ms() + ms).unwrap();
    }
}

pub fn key_of(button: Button) -> KeyCode {
    match button {
        Button::Left => ArrowLeft,
        Button::Right => ArrowRight,
        Button::SoftDrop => ArrowDown,
        Button::HardDrop => Space,
        Button::Clockwise => KeyX,
        Button::Anticlockwise => KeyZ,
        Button::Hold => KeyC,
        _ => KeyA,
    }
}

fn columns(game: &Game) -> (i32, i32) {
    let columns = game.active().unwrap().1.map(|(x, _)| x);
    (columns.into_iter().min().unwrap(), columns.into_iter().max().unwrap())
}

pub fn practice(fumen: &str) -> Table {
    let mut table = Table::new(Mode::Practice(Box::<Setup>::default()), "");
    table.game.pass(COUNTDOWN);
    table.game.click("Queue or fumen");
    table.game.write(fumen);
    table.game.tap(Enter);
    table.game.frames(2);
    table
}

#[test]
fn a_sprint_is_played_to_its_end_replayed_and_taken_into_practice() {
    let mut table = Table::new(Mode::Sprint, "");
    while table.twin.ending().is_none() {
        table.place_a_piece();
    }
    let Table { mut game, twin, .. } = table;
    let TetrisFinished { ending, score, lines, time, .. } = game.result();
    assert_eq!(
        (ending, score, lines),
        (Ending::GoalReached, twin.stats().score, twin.stats().lines)
    );
    assert_eq!(time.as_millis() as u64, twin.play_ms());

    game.pass(1000);
    game.see("A new best!");
    game.click("Replay");
    assert_eq!(game.figure("LINES"), "0");
    game.tap(End);
    assert_eq!(game.figure("LINES"), lines.to_string());
    game.tap(ArrowLeft);
    game.tap(ArrowLeft);
    assert_eq!(game.figure("PIECES"), (twin.stats().pieces - 2).to_string());
    game.click("Practise from here");
    game.see("Gravity");
    assert_eq!(game.results::<TetrisFinished>().len(), 1);
}

#[test]
fn every_solo_mode_ends_by_itself() {
    for mode in [Mode::Classic, Mode::Dig { rows: OneTo::clamped(10) }, Mode::Ultra] {
        let mut table = Table::new(mode, "");
        table.wait(600_000);
        assert_eq!(Some(table.game.result::<TetrisFinished>().ending), table.twin.ending());
    }
}

#[test]
fn the_same_inputs_give_the_same_game_at_10_60_and_240_frames_a_second() {
    let keys = [ArrowLeft, KeyX, ArrowDown, ArrowRight, Space, KeyZ, ArrowLeft, KeyC, Space];
    let play = |frames_per_step: u32| {
        let mut table = Table::marathon("");
        table
            .game
            .frame_time(Duration::from_nanos(100_000_000u64.div_ceil(frames_per_step.into())));
        for step in 0..60 {
            table.game.frames(frames_per_step as usize - 1);
            // Each key is held for three steps, which is long enough to repeat.
            table.game.key(keys[step % keys.len()], true);
            table.game.key(keys[(step + keys.len() - 3) % keys.len()], false);
            table.game.frames(1);
        }
        table.game.frame_time(Duration::ZERO);
        table.saved()
    };
    let slow = play(1);
    assert!(slow.stats().pieces > 5);
    assert!(slow == play(6) && slow == play(24));
}

#[test]
fn a_press_shows_in_the_very_next_frame() {
    let mut table = Table::marathon("");
    table.wait(COUNTDOWN);
    let leftmost = |game: &mut Headless| {
        let world = game.app.world_mut();
        let mut sprites = world.query::<(&Sprite, &InheritedVisibility, &GlobalTransform)>();
        let blocks =
            sprites.iter(world).filter(|(sprite, shown, _)| sprite.rect.is_some() && shown.get());
        blocks.map(|(.., place)| place.translation().x).reduce(f32::min).unwrap()
    };
    let before = leftmost(&mut table.game);
    table.game.key(ArrowLeft, true);
    table.game.frames(1);
    assert_eq!(leftmost(&mut table.game), before - 32.0);
}

#[test]
fn left_held_through_the_countdown_starts_at_the_wall_even_after_a_restart() {
    let mut table = Table::marathon("[tetris]\narr_ms = 0");
    table.game.key(ArrowLeft, true);
    table.game.tap(KeyR);
    table.wait(COUNTDOWN);
    assert_eq!(columns(&table.saved()).0, 0);
}

#[test]
fn a_hard_drop_just_after_a_piece_locks_by_itself_is_ignored() {
    let mut table = Table::marathon("");
    while table.twin.stats().pieces == 0 {
        table.twin.advance(table.twin.now_ms() + 10).unwrap();
    }
    table.game.pass(table.twin.now_ms() + 30);
    table.game.tap(Space);
    assert_eq!(table.saved().stats().pieces, 1);
}

#[test]
fn tapping_left_while_right_is_held_returns_to_the_wall() {
    let mut table = Table::marathon("");
    table.game.key(ArrowRight, true);
    table.game.frames(1);
    table.wait(COUNTDOWN + 600);
    table.game.tap(ArrowLeft);
    table.wait(300);
    assert_eq!(columns(&table.saved()).1, 9);
}

#[test]
fn a_turn_and_a_drop_inside_one_frame_keep_their_order() {
    let mut table = Table::marathon("");
    table.wait(COUNTDOWN);
    for button in [Button::Clockwise, Button::Left, Button::HardDrop] {
        table.game.key(key_of(button), true);
        table.game.key(key_of(button), false);
        table.twin.play(COUNTDOWN, &Action::Press(button)).unwrap();
    }
    table.game.frames(1);
    let expected = table.twin.field().clone();
    assert_eq!(table.saved().field(), &expected);
}

#[test]
fn keys_go_by_position_whatever_the_layout_or_input_method_calls_them() {
    let mut table = Table::marathon("");
    table.wait(COUNTDOWN);
    table.game.key_with(KeyZ, Key::Character("y".into()), true);
    table.game.key_with(KeyX, Key::Process, true);
    table.game.key_with(ShiftLeft, Key::Process, true);
    table.game.frames(1);
    let game = table.saved();
    assert_eq!((game.stats().keys, game.hold().is_some()), (3, true));
}

#[test]
fn losing_the_focus_pauses_sticks_no_key_and_resuming_counts_down() {
    let mut table = Table::marathon("");
    table.wait(COUNTDOWN);
    table.game.key(ArrowDown, true);
    table.game.frames(1);
    table.game.lose_focus();
    table.game.see("Paused");
    table.game.pass(60_000);
    table.game.click("Resume");
    table.game.pass(COUNTDOWN + 900);
    let game = table.saved();
    assert_eq!((game.play_ms(), game.stats().score), (900, 1));
}

#[test]
fn a_key_is_rebound_a_conflict_is_shown_and_both_last() {
    let Table { mut game, data, .. } = Table::marathon("");
    game.tap(Escape);
    for label in ["Settings", "Tetris controls", "Change keys", "Space"] {
        game.click(label);
    }
    game.tap(KeyC);
    game.see("C has two jobs");
    game.click("Hard drop · C");
    game.tap(KeyJ);
    game.frames(2);
    assert!(!game.shows("two jobs"));
    drop(game);

    let mut table =
        Table::marathon(&fs::read_to_string(data.path().join("settings.toml")).unwrap());
    table.wait(COUNTDOWN);
    table.game.tap(Space);
    table.game.tap(KeyJ);
    assert_eq!(table.saved().stats().pieces, 1);
}

#[test]
fn the_field_for_trying_takes_the_keys_until_escape() {
    let mut table = Table::marathon("");
    table.game.tap(Escape);
    for label in ["Settings", "Tetris controls", "Try it here"] {
        table.game.click(label);
    }
    table.game.tap(Space);
    assert!(table.game.shows("Stop (Esc)"));
    table.game.tap(Escape);
    assert!(table.game.shows("Try it here"));
}

#[test]
fn a_gamepad_plays_and_works_the_menus() {
    let mut table = Table::marathon("");
    let pad = table.game.plug_in_gamepad();
    table.wait(COUNTDOWN);
    table.game.tap_pad(pad, GamepadButton::DPadUp);
    assert_ne!(table.game.figure("SCORE"), "0");
    for button in [GamepadButton::Start, GamepadButton::DPadDown, GamepadButton::South] {
        table.game.tap_pad(pad, button);
    }
    assert_eq!((table.game.figure("SCORE"), table.game.shows("Paused")), ("0".into(), false));
}

#[test]
fn an_unfinished_marathon_goes_on_after_a_restart_and_a_sprint_does_not_replace_it() {
    let mut table = Table::marathon("");
    (0..12).for_each(|_| table.place_a_piece());
    let Table { mut game, data, .. } = table;
    let score = game.figure("SCORE");
    game.send(TetrisCommand::Start(Mode::Sprint));
    game.tap(ArrowLeft);
    drop(game);

    let mut game = Headless::guest(
        TetrisPlugin::default(),
        Storage::Folder(data.path().into()),
        "40 lines to go",
    );
    game.tap(Escape);
    for label in ["New game", "Marathon", "Continue"] {
        game.click(label);
    }
    assert_eq!(game.figure("SCORE"), score);
}

#[test]
fn practice_takes_a_fumen_link_finds_its_perfect_clear_and_undoes_it() {
    let mut table = practice("https://example.org/?d=v115%40bhF8NexRJ");
    table.game.see("1 / 1");
    table.game.click("Find a perfect clear");
    table.game.see("A perfect clear in 1 piece");
    for key in [ArrowRight, ArrowRight, ArrowRight, Space] {
        table.game.tap(key);
    }
    table.game.pass(200);
    table.game.see("Perfect clear");
    table.game.tap(Backspace);
    assert_eq!(table.saved().field().to_string(), "XXXXXX____");
}

#[test]
fn practice_takes_a_queue_and_a_painted_field_and_names_bad_text() {
    let mut table = practice("t i, o");
    let [from, to] = [-144.0, -16.0].map(|x| table.game.on_board(Vec2::new(x, -315.0)));
    table.game.drag(from, to);
    table.game.click("Queue or fumen");
    table.game.write("v115@vDAgH");
    table.game.see("Page 1 of that fumen is damaged");
    let game = table.saved();
    assert_eq!(game.field().to_string(), "XXXXX_____");
    assert!(game.setup().queue.to_string().starts_with("TIO"));
}

#[test]
fn the_computer_outlasts_a_player_who_does_nothing() {
    let mut table =
        Table::new(Mode::Versus, "[tetris]\nfirst_to = 1\ncomputer_level = 4\ncomputer_pace = 300");
    table.game.frame_time(Duration::from_millis(100));
    assert_eq!(table.game.result::<TetrisFinished>().ending, Ending::ToppedOut);
    table.game.see("Winner: Computer, level 4");
    drop(table.game);
    let actions = actions_in(&games_in(table.data.path(), "tetris/finished")[0]);
    assert!(actions.iter().filter(|it| *it == r#"{"two":{"+":"hard"}}"#).count() > 20);
}

#[test]
fn two_people_share_a_keyboard_for_a_match_that_replays_with_both_fields() {
    let Table { mut game, .. } =
        Table::new(Mode::Versus, "[tetris]\nfirst_to = 2\ntwo_players = true");
    game.frame_time(Duration::from_millis(100));
    while game.results::<TetrisFinished>().is_empty() {
        game.tap(Enter);
    }
    game.see("Winner: Player one");
    game.see("2 – 0");
    game.click("Replay");
    game.tap(End);
    assert!(game.shows("Round won") && game.shows("Topped out") && game.shows("Round 2"));
}

#[test]
fn a_finger_steers_turns_holds_and_drops() {
    let mut table = Table::marathon("");
    table.wait(COUNTDOWN);
    for (from, to, buttons) in [
        ([0.0, 0.0], [0.0, 120.0], &[Button::Hold][..]),
        ([90.0, 0.0], [92.0, 3.0], &[Button::Clockwise]),
        ([0.0, 0.0], [-70.0, 9.0], &[Button::Left; 2]),
        ([0.0, 0.0], [5.0, -100.0], &[Button::SoftDrop, Button::HardDrop]),
    ] {
        table.game.touch_board(from.into(), to.into());
        for edge in buttons.iter().flat_map(|it| [Action::Press(*it), Action::Release(*it)]) {
            table.twin.play(COUNTDOWN, &edge).unwrap();
        }
    }
    let (twin, saved) = (table.twin.clone(), table.saved());
    assert_eq!((saved.field(), saved.hold(), saved.stats().pieces), (twin.field(), twin.hold(), 1));
}
