//! Makes the weights of the puzzle solver from nothing, on boards of its own. docs/solver.md has
//! the method.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

// Training needs the solver's private parts, so they are compiled into this program.
#[path = "../src/puzzle/mod.rs"]
#[allow(dead_code, unused_imports, reason = "training uses only some of the puzzle")]
mod puzzle;
#[path = "../src/rng.rs"]
mod rng;

#[path = "train_puzzle"]
mod training {
    pub mod formula;
    pub mod gradient;
    pub mod network;
    pub mod random;
}

/// Trains the puzzle solver's weights, and writes one file for each set
#[derive(Parser)]
struct Options {
    /// The folder to write to
    folder: PathBuf,
    /// The sets to make [default: all]
    sets: Vec<Set>,
    /// The percentage of the usual work to do
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    percent: u16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Set {
    Formula,
    #[value(name = "5x5")]
    Five,
    #[value(name = "6x6")]
    Six,
    #[value(name = "7x7")]
    Seven,
}

fn main() -> ExitCode {
    let Options { folder, sets, percent } = Options::parse();
    if !folder.is_dir() {
        eprintln!("{} is not a folder", folder.display());
        return ExitCode::FAILURE;
    }
    let share = |work: usize| (work * usize::from(percent)).div_ceil(100);
    for set in if sets.is_empty() { Set::value_variants() } else { &sets } {
        let (name, contents) = match set {
            Set::Formula => ("formula.tsv", training::formula::train(share(150)).into_bytes()),
            Set::Five => ("5x5.bin", training::network::train(5, share(30_000))),
            Set::Six => ("6x6.bin", training::network::train(6, share(30_000))),
            Set::Seven => ("7x7.bin", training::network::train(7, share(30_000))),
        };
        let path = folder.join(name);
        if let Err(error) = fs::write(&path, contents) {
            eprintln!("cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
