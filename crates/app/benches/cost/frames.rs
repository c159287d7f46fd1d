//! Processor time a frame in the heaviest screens.
//!
//! It counts the frame thread, which does all of Bevy's work and ours. A software rasteriser has
//! threads of its own, and they are left out.

use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiPrimaryContextPass;
use cpu_time::ThreadTime;
use teahouse::rules::puzzle::{Board, Direction};
use teahouse::rules::tetris::{Button, Mode};
use teahouse::rules::{junqi, siguo};
use teahouse::*;

/// Past the countdown of Tetris.
const WARM_UP: usize = 100;
const MEASURED: usize = 500;

/// A screen's name, and what happens in each of its frames.
type Scene = (&'static str, fn(&mut World, usize));

const SCENES: [Scene; 8] = [
    ("launcher", |_, _| {}),
    ("puzzle 4x4", |world, frame| puzzle(world, frame, "4x4")),
    ("puzzle 20x20", |world, frame| puzzle(world, frame, "20x20")),
    ("puzzle solved", solved_puzzle),
    ("tetris", |world, frame| tetris(world, frame, Mode::Ultra)),
    ("tetris versus", |world, frame| tetris(world, frame, Mode::Versus)),
    ("junqi", junqi),
    ("siguo", siguo),
];

/// Milliseconds for each frame of a scene.
#[derive(Resource, Default)]
struct Samples {
    whole: Vec<f64>,
    own: Vec<f64>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Samples>()
        // Games run as they would at 60 frames a second, however slow the rasteriser is.
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .add_systems(First, measure)
        .add_systems(Startup, |world: &mut World| {
            count_as_own(world, Update);
            count_as_own(world, EguiPrimaryContextPass);
        });
    println!("{:<14} {:>11} {:>11} {:>11}", "ms", "frame, mean", "own, median", "own, 99%");
}

/// Wraps a schedule in a timer.
fn count_as_own(world: &mut World, label: impl ScheduleLabel + Clone) {
    let mut schedules = world.resource_mut::<Schedules>();
    let mut inner = schedules.remove(label.clone()).expect("the games have systems there");
    schedules.add_systems(label, move |world: &mut World| {
        let began = ThreadTime::now();
        inner.run(world);
        if let Some(own) = world.resource_mut::<Samples>().own.last_mut() {
            *own += began.elapsed().as_secs_f64() * 1e3;
        }
    });
}

fn puzzle(world: &mut World, frame: usize, size: &str) {
    world.write_message(match frame {
        0 => PuzzleCommand::Start(Board::shuffled(size.parse().expect("a size"), 1)),
        _ => PuzzleCommand::Slide(Direction::ALL[frame / 4 % 4]),
    });
}

/// The whole picture, the stars and the petals, again every four seconds.
fn solved_puzzle(world: &mut World, frame: usize) {
    match frame % 240 {
        0 => {
            _ = world
                .write_message(PuzzleCommand::Start("1 2 3/4 5 6/7 0 8".parse().expect("a board")))
        }
        4 => _ = world.write_message(PuzzleCommand::Slide(Direction::Left)),
        _ => {}
    }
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

/// The game on the table again, for choosing legal moves.
#[derive(Resource)]
struct Twin<G>(G);

fn junqi(world: &mut World, frame: usize) {
    if frame == 0 {
        let start = junqi::Start::new(1, junqi::Rules::standard());
        world.insert_resource(Twin(junqi::Game::new(start.clone())));
        world.write_message(JunqiCommand::Start(start));
    } else if frame.is_multiple_of(4) {
        let twin = &mut world.resource_mut::<Twin<junqi::Game>>().0;
        let actions = twin.view().legal_actions();
        let action = *actions.iter().cycle().nth(frame).expect("the game outlasts the scene");
        twin.play(action).expect("a legal action");
        world.write_message(JunqiCommand::Play(action));
    }
}

fn siguo(world: &mut World, frame: usize) {
    if frame == 0 {
        let layouts = [1, 2, 3, 4].map(teahouse_bots::siguo::random_layout);
        let start = siguo::Start::new(siguo::Variant::FourOpen, &layouts).expect("four layouts");
        world.insert_resource(Twin(siguo::Game::new(&start)));
        world.write_message(SiguoCommand::Start(start));
    } else if frame.is_multiple_of(4) {
        let twin = &mut world.resource_mut::<Twin<siguo::Game>>().0;
        let actions = twin.full_view().legal_moves();
        let action = *actions.iter().cycle().nth(frame).expect("the game outlasts the scene");
        twin.play(action).expect("a legal action");
        world.write_message(SiguoCommand::Play(action));
    }
}

fn measure(world: &mut World, mut frames: Local<usize>, mut last: Local<Duration>) {
    let (scene, frame) = (*frames / (WARM_UP + MEASURED), *frames % (WARM_UP + MEASURED));
    let (mut samples, now) = (world.resource_mut::<Samples>(), ThreadTime::now().as_duration());
    samples.whole.push((now - std::mem::replace(&mut *last, now)).as_secs_f64() * 1e3);
    if frame == 0 && scene > 0 {
        let mean = samples.whole.iter().sum::<f64>() / MEASURED as f64;
        samples.own.sort_by(f64::total_cmp);
        let [median, high] = [50, 99].map(|part| samples.own[MEASURED * part / 100]);
        println!("{:<14} {mean:11.2} {median:11.2} {high:11.2}", SCENES[scene - 1].0);
    } else if frame == WARM_UP {
        *samples = default();
    }
    samples.own.push(0.0);
    match SCENES.get(scene) {
        Some((_, act)) => act(world, frame),
        None => {
            world.write_message(AppExit::Success);
        }
    }
    *frames += 1;
}
