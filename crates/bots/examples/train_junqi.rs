//! Trains the flip Junqi opponent's weights by self-play, from nothing. docs/junqi-engine.md has
//! the command.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use junqi::training::Trainer;

/// Training needs the opponent's private parts, so they are compiled into this program.
#[path = "../src/junqi"]
#[allow(dead_code, reason = "training uses only some of the opponent")]
mod junqi {
    pub mod action;
    pub mod armies;
    pub mod evaluator;
    pub mod features;
    pub mod finishing;
    pub mod geometry;
    pub mod inputs;
    pub mod level;
    pub mod moves;
    pub mod network;
    pub mod opponent;
    pub mod ordering;
    pub mod path;
    pub mod position;
    pub mod reach;
    pub mod rng;
    pub mod root;
    pub mod score;
    pub mod search;
    pub mod side_features;
    pub mod training;
    pub mod transpositions;
    pub mod weights;
}

/// Trains the weights of the flip Junqi opponent, and writes them after each round
#[derive(Parser)]
struct Options {
    /// How often to play games and fit the weights to them
    #[arg(long, default_value_t = 90, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The games in each round. It also plays as many random endings
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The file to write
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/junqi/weights.bin"))]
    out: PathBuf,
}

fn main() -> ExitCode {
    let Options { rounds, games, out } = Options::parse();
    let mut trainer = Trainer::new();
    for round in 1..=rounds {
        let error = trainer.play_and_fit(games);
        println!("round {round}: the error on new games was {error:.4}");
        if let Err(error) = fs::write(&out, trainer.file()) {
            eprintln!("error: {}: {error}", out.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
