//! Times the puzzle solver on seeded boards: `cargo bench -p teahouse_rules --bench solver`.
//!
//! Arguments after `--` choose sizes, such as `4x4 7x7`, and `large` chooses the large tables.
//! `cancel` times how long a search or a build goes on once it is told to stop.

use std::time::{Duration, Instant};

use teahouse_rules::puzzle::{Board, Budget, Size, Solver, Tables};

/// A size, its number of boards, and the seconds for each, if there is a limit.
const WORK: [(&str, u64, Option<u64>); 12] = [
    ("3x3", 1000, None),
    ("3x4", 1000, None),
    ("3x5", 1000, None),
    ("4x4", 1000, None),
    ("2x7", 1000, Some(10)),
    ("2x8", 200, Some(10)),
    ("5x5", 10, Some(1)),
    ("6x6", 10, Some(1)),
    ("7x7", 10, Some(1)),
    ("10x10", 5, Some(1)),
    ("2x20", 5, Some(1)),
    ("20x20", 5, Some(1)),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let chosen: Vec<Size> = args.iter().filter_map(|arg| arg.parse().ok()).collect();
    let tables = if args.iter().any(|arg| arg == "large") { Tables::Large } else { Tables::Small };
    let solver = Solver::new(None).with_tables(tables);
    let cancels = args.iter().any(|arg| arg == "cancel");
    if cancels {
        println!("size   slowest stop in ms: tables  untimed search  timed search");
    } else {
        println!("size   tables s  boards  proven  mean moves   mean ms  slowest ms");
    }
    for (size, boards, seconds) in WORK {
        let size = size.parse().expect("the table holds sizes");
        if !chosen.is_empty() && !chosen.contains(&size) {
            continue;
        } else if cancels {
            cancel(&solver, size);
        } else {
            measure(&solver, size, boards, seconds.map(Duration::from_secs));
        }
    }
}

fn cancel(solver: &Solver, size: Size) {
    let building = slowest_stop(|_, stop| _ = solver.prepare(size, stop, &|_| {}));
    solver.prepare(size, &|| false, &|_| {});
    let [untimed, timed] = [None, Some(Duration::from_secs(10))].map(|limit| {
        slowest_stop(|seed, stop| {
            let started = Instant::now();
            let elapsed = || started.elapsed();
            let budget = limit.map_or(Budget::unlimited(), |limit| Budget::timed(limit, &elapsed));
            solver.solve(&Board::shuffled(size, seed), budget, stop);
        })
    });
    println!("{:6} {building:26.1} {untimed:15.1} {timed:13.1}", size.to_string());
}

/// The most milliseconds that `work` goes on after it is stopped, at moments from 0 to 1 s.
fn slowest_stop(work: impl Fn(u64, &(dyn Fn() -> bool + Sync))) -> f64 {
    let late = [0, 1, 3, 10, 30, 100, 300, 1000].map(|ms| {
        let moment = Instant::now() + Duration::from_millis(ms);
        work(ms, &|| Instant::now() >= moment);
        moment.elapsed().as_secs_f64() * 1000.0
    });
    late.into_iter().fold(0.0, f64::max)
}

fn measure(solver: &Solver, size: Size, boards: u64, limit: Option<Duration>) {
    let started = Instant::now();
    solver.prepare(size, &|| false, &|_| {});
    let building = started.elapsed().as_secs_f64();

    let (mut proven, mut moves, mut total, mut slowest) = (0, 0, 0.0, 0.0_f64);
    for seed in 0..boards {
        let mut board = Board::shuffled(size, seed);
        let started = Instant::now();
        let elapsed = || started.elapsed();
        let budget = limit.map_or(Budget::unlimited(), |limit| Budget::timed(limit, &elapsed));
        let solution = solver.solve(&board, budget, &|| false);
        let ms = elapsed().as_secs_f64() * 1000.0;

        (total, slowest) = (total + ms, slowest.max(ms));
        proven += u64::from(solution.proven);
        moves += solution.moves.len();
        assert!(solution.moves.iter().all(|&way| board.slide(way).is_ok()) && board.is_solved());
    }
    let (size, moves, ms) = (size.to_string(), moves as f64 / boards as f64, total / boards as f64);
    println!("{size:6} {building:8.2} {boards:7} {proven:7} {moves:11.2} {ms:9.3} {slowest:11.1}");
}
