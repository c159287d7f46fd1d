//! Memory and entities over 90 minutes of game time, in which the bots play each game in turn.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use peak_alloc::PeakAlloc;
use teahouse::rules::{junqi, puzzle, siguo, tetris};
use teahouse::*;
use teahouse_bots as bots;

const FRAME_MS: u64 = 250;
/// The frames of one game, and of the rest after all four. A round is five minutes.
const GAME: u64 = 290;
const REST: u64 = 40;
const ROUND: u64 = 4 * GAME + REST;
/// The lists of earlier games are full after about an hour, and the rest shows what else grows.
const ROUNDS: u64 = 18;

/// Counts what Rust code holds, apart from what the allocator and the graphics driver keep.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

pub fn plugin(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(FRAME_MS)))
        .add_systems(First, play);
    println!("minutes  entities  heap, MiB  anonymous, MiB  files, MiB");
}

/// Plays one frame of a game.
type Player = Box<dyn FnMut(&mut World) + Send>;

fn play(world: &mut World, mut frames: Local<u64>, mut player: Local<Option<Player>>) {
    let (round, frame) = (*frames / ROUND, *frames % ROUND);
    *frames += 1;
    if frame.is_multiple_of(GAME) {
        let start = [puzzle, tetris, junqi, siguo, rest][(frame / GAME) as usize];
        *player = Some(start(world, round));
    } else if let Some(player) = player.as_mut() {
        player(world);
    }
    if frame == ROUND - 1 {
        let entities = world.entities().count_spawned();
        let (minutes, heap) = ((round + 1) * ROUND * FRAME_MS / 60_000, HEAP.current_usage_as_mb());
        let [anonymous, files] = ["RssAnon:", "RssFile:"].map(resident_mebibytes);
        println!("{minutes:7} {entities:9} {heap:10.1} {anonymous:15} {files:11}");
        world.write_message_batch((round + 1 == ROUNDS).then_some(AppExit::Success));
    }
}

fn puzzle(world: &mut World, round: u64) -> Player {
    let board = puzzle::Board::shuffled("8x8".parse().expect("a size"), round);
    let began = Instant::now();
    let elapsed = || began.elapsed();
    let budget = puzzle::Budget::timed(Duration::from_millis(20), &elapsed);
    let mut moves = puzzle::Solver::new(None).solve(&board, budget, &|| false).moves.into_iter();
    world.write_message(PuzzleCommand::Start(board));
    Box::new(move |world| {
        world.write_message_batch(moves.by_ref().take(2).map(PuzzleCommand::Slide));
    })
}

fn tetris(world: &mut World, round: u64) -> Player {
    let mode = tetris::Mode::Marathon { level: tetris::OneTo::clamped(1), endless: true };
    // The first seed is 1, and Tetris and Junqi each take one a round.
    let mut twin = tetris::Game::new(tetris::Start::new(mode.clone(), 1 + 2 * round));
    world.write_message(TetrisCommand::Start(mode));
    Box::new(move |world| {
        if twin.ending().is_some() {
            return;
        }
        assert!(world.resource::<Messages<TetrisFinished>>().is_empty(), "the twin is astray");
        twin.advance(twin.now_ms() + FRAME_MS).expect("time goes on");
        let plan = bots::tetris::choose(&twin, bots::tetris::Level::Club, round, &|| false);
        let Some(plan) = plan.filter(|_| twin.countdown_ms() == 0) else { return };
        while let Some(stroke) = plan.next_stroke(&twin) {
            for action in stroke {
                world.write_message_batch(match action {
                    tetris::Action::Press(button) => Some(TetrisCommand::Press(button)),
                    tetris::Action::Release(button) => Some(TetrisCommand::Release(button)),
                    _ => None,
                });
                twin.play(twin.now_ms(), &action).expect("the bot plays by the rules");
            }
        }
    })
}

fn junqi(world: &mut World, round: u64) -> Player {
    let start = junqi::Start::new(round, junqi::Rules::standard());
    let mut twin = junqi::Game::new(start.clone());
    world.write_message(JunqiCommand::Start(start));
    Box::new(move |world| {
        let level = bots::junqi::Level::Casual;
        if let Some(choice) = bots::junqi::choose(twin.view(), level, round, &|| false) {
            twin.play(choice.action).expect("the bot plays by the rules");
            world.write_message(JunqiCommand::Play(choice.action));
        }
    })
}

fn siguo(world: &mut World, round: u64) -> Player {
    let layouts = [0, 1, 2, 3].map(|seat| bots::siguo::random_layout(4 * round + seat));
    let start = siguo::Start::new(siguo::Variant::FourOpen, &layouts).expect("four layouts");
    let mut twin = siguo::Game::new(&start);
    let bot = bots::siguo::Opponent::new(bots::siguo::Level::ALL[0], round);
    world.write_message(SiguoCommand::Start(start));
    Box::new(move |world| {
        if let Some(choice) = bot.choose(&twin.view(twin.full_view().to_move()), &|| false) {
            twin.play(choice.action).expect("the bot plays by the rules");
            world.write_message(SiguoCommand::Play(choice.action));
        }
    })
}

fn rest(world: &mut World, _: u64) -> Player {
    world.write_message(SiguoCommand::Close);
    Box::new(|_| {})
}

/// One kind of resident memory, on Linux.
fn resident_mebibytes(kind: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(kind));
    line.and_then(|it| it.trim_end_matches("kB").trim().parse::<u64>().ok()).unwrap_or(0) / 1024
}
