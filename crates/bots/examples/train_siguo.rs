//! Makes one of the three files of the opponent for Junqi with layouts, from nothing.
//! docs/siguo-engine.md has the commands.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use siguo::training::{self, Record};
use teahouse_rules::siguo::Replay;

/// Training needs the opponent's private parts, so they are compiled into this program.
#[path = "../src/siguo"]
#[allow(dead_code, reason = "training uses only some of the opponent")]
mod siguo {
    pub mod beliefs;
    pub mod conduct;
    pub mod fights;
    pub mod flags;
    pub mod geometry;
    pub mod level;
    pub mod moves;
    pub mod opponent;
    pub mod per_kind;
    pub mod plans;
    pub mod position;
    pub mod profile;
    pub mod real_layouts;
    pub mod rng;
    pub mod search;
    pub mod table;
    pub mod threats;
    pub mod training;
    pub mod values;
    pub mod weights;
}

/// Makes one of the files in crates/bots/src/siguo. Each uses those that are listed before it
#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    file: File,
    /// The folder to write to
    #[arg(long, global = true, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/siguo"))]
    out: PathBuf,
}

#[derive(Subcommand)]
enum File {
    /// layout_counts.tsv, from the .jgs files in and below a folder
    Layouts { replays: PathBuf },
    /// conduct.tsv, from the same
    Conduct {
        replays: PathBuf,
        /// How many moments of the games to learn from
        #[arg(long, default_value_t = 30_000)]
        steps: usize,
    },
    /// judgement.tsv, by self-play
    Judgement {
        /// How many pairs of games to play
        #[arg(long, default_value_t = 20_000)]
        steps: u64,
    },
}

fn main() -> ExitCode {
    run(Options::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(Options { file, out }: Options) -> Result<(), Box<dyn Error>> {
    if !out.is_dir() {
        return Err(at(&out, "no such folder").into());
    }
    let (name, text) = match file {
        File::Layouts { replays } => {
            ("layout_counts.tsv", training::layout_counts(&read_replays(&replays)?))
        }
        File::Conduct { replays, steps } => {
            let (text, [before, after]) = training::conduct(&read_replays(&replays)?, steps);
            println!("log-loss: {before:.3} without the signs, {after:.3} with them");
            ("conduct.tsv", text)
        }
        File::Judgement { steps } => ("judgement.tsv", training::judgement(steps)),
    };
    let path = out.join(name);
    fs::write(&path, text).map_err(|error| at(&path, error))?;
    println!("wrote {}", path.display());
    Ok(())
}

fn read_replays(folder: &Path) -> Result<Vec<Record>, Box<dyn Error>> {
    let mut records = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // An archive from a Mac has notes on each file, under its name with "._" before it.
        if path.is_file() && name.ends_with(".jgs") && !name.starts_with("._") {
            let bytes = fs::read(&path).map_err(|error| at(&path, error))?;
            let replay = Replay::from_jgs(&bytes).map_err(|error| at(&path, error))?;
            records.push((replay.start, replay.actions));
        }
    }
    if records.is_empty() { Err(at(folder, "no .jgs file is here").into()) } else { Ok(records) }
}

fn at(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
