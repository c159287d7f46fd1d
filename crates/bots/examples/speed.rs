//! Times fixed work of the solver and the bots. `scripts/measure-web` runs it here and in a browser.

use teahouse_bots::{junqi, tetris};
use teahouse_rules::junqi::{Game as Junqi, Rules, Start as Deal};
use teahouse_rules::puzzle::{Board, Budget, Solver};
use teahouse_rules::tetris::{Game as Tetris, Mode, Start};
use web_time::Instant;

fn main() {
    if cfg!(not(target_family = "wasm")) {
        println!("{}", measure());
    }
}

/// A line for each work, with tabs between its name, its seconds and a sum of its answers.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn measure() -> String {
    let solver = Solver::new(None);
    let (small, large) = ("4x4".parse().expect("a size"), "6x6".parse().expect("a size"));
    let length = |size, seed, budget| {
        solver.solve(&Board::shuffled(size, seed), budget, &|| false).moves.len()
    };
    let works: [(&str, &dyn Fn() -> usize); 5] = [
        ("Building the 4x4 tables", &|| solver.prepare(small, &|| false, &|_| {}).into()),
        ("Proving 500 4x4 boards", &|| {
            (0..500).map(|it| length(small, it, Budget::unlimited())).sum()
        }),
        ("Searching a 6x6 board", &|| {
            // Counted checks stand in for a clock, so that both do the same work.
            let checks = std::sync::atomic::AtomicU64::new(0);
            let tick = || checks.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            let clock = || std::time::Duration::from_micros(200 * tick());
            let budget = Budget::timed(std::time::Duration::from_secs(1), &clock);
            solver.solve(&Board::shuffled(large, 1), budget, &|| false).moves.len()
        }),
        ("Tetris at level 4", &play_tetris),
        ("Junqi at level 4", &play_junqi),
    ];
    let time = |(name, work): (&str, &dyn Fn() -> usize)| {
        let started = Instant::now();
        let sum = work();
        format!("{name}\t{:.3}\t{sum}", started.elapsed().as_secs_f64())
    };
    works.map(time).join("\n")
}

fn play_tetris() -> usize {
    let mut lines = 0;
    for seed in 0..10 {
        let mut game = Tetris::new(Start::new(Mode::Sprint, seed));
        let _ = game.advance(game.countdown_ms());
        while let Some(plan) = tetris::choose(&game, tetris::Level::Expert, 1, &|| false) {
            while let Some(stroke) = plan.next_stroke(&game) {
                stroke.iter().for_each(|action| _ = game.play(game.now_ms(), action));
            }
        }
        lines += game.stats().pieces as usize;
    }
    lines
}

fn play_junqi() -> usize {
    let mut game = Junqi::new(Deal::new(1, Rules::standard()));
    while let Some(choice) = junqi::choose(game.view(), junqi::Level::Expert, 1, &|| false)
        && game.view().plies() < 100
        && game.play(choice.action).is_ok()
    {}
    game.view().plies() as usize
}
