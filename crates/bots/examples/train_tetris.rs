//! Trains the Tetris bot's network by self-play, from nothing. docs/tetris-engine.md has the
//! command.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tetris::training::{Stage, Trainer};

/// Training needs the bot's private parts, so they are compiled into this program.
#[path = "../src/tetris"]
#[allow(dead_code, reason = "training uses only some of the bot")]
mod tetris {
    mod beam;
    mod features;
    mod flood;
    mod geometry;
    mod landings;
    mod lanes;
    mod network;
    mod rng;
    mod stack;
    pub mod training;
}

/// Shallow searches are cheap, and teach the basics. Deeper ones teach what pays in real play.
const STAGES: [Stage; 3] = [
    Stage { batches: 300, depth: 2, width: 3, rates: (0.03, 0.02) },
    Stage { batches: 600, depth: 3, width: 4, rates: (0.03, 0.02) },
    Stage { batches: 600, depth: 5, width: 5, rates: (0.025, 0.012) },
];

/// Trains the network of the Tetris bot, and writes it after each of three stages
#[derive(Parser)]
struct Options {
    /// Decides the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The file to write
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tetris/network.bin"))]
    out: PathBuf,
}

fn main() -> ExitCode {
    let Options { seed, out } = Options::parse();
    let mut trainer = Trainer::new(seed);
    for (number, stage) in (1..).zip(&STAGES) {
        trainer.train(stage, |line| println!("stage {number}, {line}"));
        if let Err(error) = fs::write(&out, trainer.file()) {
            eprintln!("error: {}: {error}", out.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
