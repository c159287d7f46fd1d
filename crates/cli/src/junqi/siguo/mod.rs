//! The commands of `teahouse-cli junqi` for the games with layouts.

mod contest;
mod engine;
mod guess;
mod protocol;
mod replay;
mod thinking;

use teahouse_rules::siguo::{Action, Game, Start};

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check QQ's .jgs replays by the rules, and print how each game ended
    Replay(replay::Args),
    /// Print what the opponent thinks a seat's enemies are, at a move of a .jgs replay
    Guess(guess::Args),
    /// Play hidden Junqi on the small board, by the competition protocol
    Engine(engine::Args),
    /// Play two levels against each other in a game with layouts
    HiddenMatch(contest::Args),
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Replay(args) => replay::run(&args),
        Command::Guess(args) => guess::run(&args),
        Command::Engine(args) => engine::run(&args),
        Command::HiddenMatch(args) => contest::run(&args),
    }
}

/// The legal moves of a position in which every piece is given.
pub fn moves(position: &str) -> Result<Vec<Action>, String> {
    let start = position.parse::<Start>().map_err(|error| error.to_string())?;
    Ok(Game::new(&start).full_view().legal_moves())
}
