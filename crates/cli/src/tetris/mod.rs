//! `teahouse-cli tetris`.

mod bot;
mod contest;
mod fumen;
#[cfg(test)]
mod fuzz;
mod process;
mod protocol;
mod session;
mod solo;

use std::io::{self, Write};

use teahouse_bots::tetris::perft;
use teahouse_rules::tetris::Queue;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Speak the Tetris Bot Protocol on standard input and output
    Bot(bot::Args),
    /// Referee two bots that speak the Tetris Bot Protocol
    Match(contest::Args),
    /// Measure how much such a bot attacks by itself
    Solo(solo::Args),
    /// Count the ways to place a queue on an empty field, with SRS and no hold
    Perft {
        /// Up to eight pieces, such as IOLJS
        queue: String,
    },
    /// Print the pages of a fumen
    Fumen {
        /// A fumen, or a link that holds one
        text: String,
    },
}

pub fn run(command: Command) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match command {
        Command::Bot(args) => bot::run(&args, &mut out)?,
        Command::Match(args) => contest::run(&args, &mut out)?,
        Command::Solo(args) => solo::run(&args, &mut out)?,
        Command::Perft { queue } => {
            let queue: Queue = queue.parse().map_err(Failure::input)?;
            writeln!(out, "{}", perft(queue.pieces()).map_err(Failure::input)?)?;
        }
        Command::Fumen { text } => fumen::print(&text.parse().map_err(Failure::input)?, &mut out)?,
    }
    Ok(())
}
