//! `junqi replay`: one line for each of QQ's replays.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use teahouse_rules::siguo::{Action, Ending, Replay};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The .jgs files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let mut first_failure = None;
    for path in &args.files {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        // A tab or a line end in the name would shift the columns.
        let name = name.replace(char::is_control, " ");
        match read(path) {
            Ok(replay) => writeln!(out, "{name}\t{}", summary(&replay))?,
            Err(cause) => {
                writeln!(out, "{name}\terror\t{cause}")?;
                first_failure.get_or_insert(format!("{}: {cause}", path.display()));
            }
        }
    }
    first_failure.map_or(Ok(()), |cause| Err(Failure::input(cause)))
}

pub fn read(path: &Path) -> Result<Replay, Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Replay::MAX_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(Replay::from_jgs(&bytes)?)
}

/// For each move, how many actions have been played once it is made.
pub fn move_ends(replay: &Replay) -> impl Iterator<Item = usize> {
    (1..).zip(&replay.actions).filter(|it| matches!(it.1, Action::Move { .. })).map(|it| it.0)
}

fn summary(replay: &Replay) -> String {
    let game = replay.game_after(replay.actions.len());
    let (view, seats) = (game.full_view(), replay.start.variant().seats());
    let result = match view.ending() {
        None => "none".to_owned(),
        Some(Ending::Won(_)) => {
            seats.iter().filter(|&&seat| view.has_won(seat)).map(ToString::to_string).collect()
        }
        Some(_) => "draw".to_owned(),
    };
    let position = view.to_string();
    let board = position.split(' ').next().unwrap_or_default();
    format!("{}\t{}\t{result}\t{board}", seats.len(), move_ends(replay).count())
}
