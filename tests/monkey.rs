//! Random keys, clicks and resizes. Nothing may panic, and whatever was saved must open again.

use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Comma, Digit1, Enter, Escape, KeyA, KeyC,
    KeyH, KeyP, KeyX, KeyY, KeyZ, ShiftLeft, Space, Tab,
};
use bevy::prelude::*;
use teahouse::rules::siguo::Variant;
use teahouse::rules::tetris::Mode;
use teahouse::{JunqiCommand, PuzzleCommand, SiguoCommand, TetrisCommand};
use tempfile::TempDir;

use crate::harness::{Headless, rounds};

const KEYS: [KeyCode; 24] = [
    ArrowLeft, ArrowRight, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Space,
    Space, Enter, Escape, Tab, Backspace, KeyZ, KeyX, KeyC, KeyY, KeyH, KeyP, KeyA, Digit1, Comma,
    ShiftLeft,
];

fn monkey(open: fn(&mut Headless)) {
    let steps = rounds("TEAHOUSE_MONKEY_STEPS", 1500);
    let data = TempDir::new().unwrap();
    // A small puzzle, so that a hint builds no tables; and no listening beyond this machine.
    let settings = "[puzzle]\nsize = '3x3'\n[online]\nlisten = '127.0.0.1:0'";
    std::fs::write(data.path().join("settings.toml"), settings).unwrap();
    let (mut app, mut state, mut size) =
        (Headless::launcher(Some(data.path())), 1u64, Vec2::new(1280.0, 800.0));
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % bound
    };
    for step in 0..steps {
        // The launcher leads to file dialogs and the network, which are not the monkey's.
        if step % 500 == 0
            || app.shows("Pour a cup")
            || app.shows("Export")
            || app.shows("QQ replay")
            || app.shows(".jql")
            || app.shows("Your own picture")
        {
            app.tap(Escape);
            open(&mut app);
        }
        let at = Vec2::new(below(1000) as f32, below(1000) as f32) * size / 1000.0;
        match below(100) {
            0 => {
                size = Vec2::new(below(2000) as f32, below(1200) as f32);
                app.resize(size.x, size.y);
            }
            1 => app.lose_focus(),
            2..6 => app.pass(below(3000)),
            6..25 => {
                app.point(at);
                app.button(true);
                app.button(false);
            }
            25..35 => app.point(at),
            35..40 => app.button(below(2) == 0),
            _ => app.key(KEYS[below(KEYS.len() as u64) as usize], below(3) > 0),
        }
        app.frames(1);
    }
    drop(app);
    let mut app = Headless::launcher(Some(data.path()));
    app.click("Records");
    app.until("the records", |it| !it.shows("Reading…"));
    assert!(!app.shows("Could not"), "{:?}", app.texts());
}

#[test]
fn the_puzzle_survives_a_monkey() {
    monkey(|app| app.send(PuzzleCommand::Start("8 6 7/2 5 4/3 0 1".parse().unwrap())));
}

#[test]
fn tetris_survives_a_monkey() {
    monkey(|app| {
        let modes = [Mode::Sprint, Mode::Practice(default()), Mode::Versus, Mode::Classic];
        let turn = app.app.world().resource::<bevy::diagnostic::FrameCount>().0 as usize;
        app.send(TetrisCommand::Start(modes[turn % modes.len()].clone()));
    });
}

#[test]
fn junqi_survives_a_monkey() {
    monkey(|app| {
        let deal = teahouse::rules::junqi::Start::new(1, teahouse::rules::junqi::Rules::blind());
        app.send(JunqiCommand::StartAgainstComputer(deal, 2));
    });
}

#[test]
fn four_player_junqi_survives_a_monkey() {
    monkey(|app| {
        let turn = app.app.world().resource::<bevy::diagnostic::FrameCount>().0 as usize;
        let deal = crate::siguo::deal(Variant::ALL[turn % Variant::ALL.len()]);
        app.send(match turn % 3 {
            0 => SiguoCommand::Start(deal),
            1 => SiguoCommand::StartAgainstComputer(deal, 1),
            _ => SiguoCommand::Open,
        });
    });
}
