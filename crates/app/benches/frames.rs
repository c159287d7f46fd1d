//! Processor time a frame in the heaviest screens, in a real window. Linux only.
//!
//! It counts the frame thread, which does all of Bevy's work and ours. A software rasteriser has
//! threads of its own, and they are left out.

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use teahouse::rules::puzzle::{Board, Direction};
use teahouse::rules::tetris::{Button, Mode};
use teahouse::*;

const WARM_UP: usize = 40;
const MEASURED: usize = 200;

/// A screen's name, and what happens in each of its frames.
type Scene = (&'static str, fn(&mut World, usize));

const SCENES: [Scene; 6] = [
    ("launcher", |_, _| {}),
    ("puzzle 4x4", |world, frame| puzzle(world, frame, "4x4")),
    ("puzzle 20x20", |world, frame| puzzle(world, frame, "20x20")),
    ("tetris", |world, frame| tetris(world, frame, Mode::Ultra)),
    ("tetris versus", |world, frame| tetris(world, frame, Mode::Versus)),
    ("junqi", junqi),
];

fn main() -> AppExit {
    let window = Window { resolution: (1280, 800).into(), ..default() };
    let games = (PuzzlePlugin::closed(), TetrisPlugin::closed(), JunqiPlugin::closed());
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((LauncherPlugin::default(), games))
        .insert_resource(Options::default().with_storage(Storage::Off).with_seed(1))
        .insert_resource(WinitSettings::continuous())
        .add_systems(First, measure)
        .run()
}

fn puzzle(world: &mut World, frame: usize, size: &str) {
    world.write_message(match frame {
        0 => PuzzleCommand::Start(Board::shuffled(size.parse().expect("a size"), 1)),
        _ => PuzzleCommand::Slide(Direction::ALL[frame / 4 % 4]),
    });
}

fn tetris(world: &mut World, frame: usize, mode: Mode) {
    let button = [Button::Left, Button::Clockwise, Button::Right][frame / 8 % 3];
    world.write_message(match frame {
        0 => TetrisCommand::Start(mode),
        _ if frame.is_multiple_of(30) => TetrisCommand::Press(Button::HardDrop),
        _ if frame.is_multiple_of(2) => TetrisCommand::Press(button),
        _ => TetrisCommand::Release(button),
    });
}

fn junqi(world: &mut World, frame: usize) {
    use teahouse::rules::junqi::{Action, Point, Rules, Start};
    world.write_message(match Point::from_index(frame / 4).filter(|_| frame > 0) {
        None => JunqiCommand::Start(Start::new(1, Rules::standard())),
        Some(point) => JunqiCommand::Play(Action::Flip(point)),
    });
}

/// This thread's time on a processor so far, in milliseconds.
fn thread_time() -> f64 {
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
    stats.split(' ').next().and_then(|it| it.parse::<f64>().ok()).expect("nanoseconds") / 1e6
}

fn measure(world: &mut World, mut frames: Local<usize>, mut began: Local<f64>) {
    let (scene, frame) = (*frames / (WARM_UP + MEASURED), *frames % (WARM_UP + MEASURED));
    if frame == 0 && scene > 0 {
        println!(
            "{:<14} {:5.1} ms",
            SCENES[scene - 1].0,
            (thread_time() - *began) / MEASURED as f64
        );
    } else if frame == WARM_UP {
        *began = thread_time();
    }
    match SCENES.get(scene) {
        Some((_, act)) => act(world, frame),
        None => {
            world.write_message(AppExit::Success);
        }
    }
    *frames += 1;
}
