//! The Teahouse solver and engines on the command line.

mod confidence;
mod failure;
mod junqi;
mod lines;
mod pipe;
mod serve;
mod solve;
mod tetris;

use std::process::ExitCode;

use clap::Parser;

/// The Teahouse puzzle solver and game engines.
#[derive(Parser)]
#[command(name = "teahouse-cli", version)]
enum Command {
    /// Solve sliding puzzles
    Solve(solve::Args),
    /// Play and referee Tetris, count placements and read fumens
    #[command(subcommand)]
    Tetris(tetris::Command),
    /// List, choose and play out Junqi moves, and read QQ's replays
    #[command(subcommand)]
    Junqi(junqi::Command),
    /// Run the chat and game server
    Serve(serve::Args),
    /// Run a room that `serve` is serving: invite, remove, ban, lock and close
    Room(serve::room::Args),
    /// List the rooms on the local network
    Nearby,
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Solve(args) => solve::run(args),
        Command::Tetris(command) => tetris::run(command),
        Command::Junqi(command) => junqi::run(command),
        Command::Serve(args) => serve::run(args),
        Command::Room(args) => serve::room::run(args),
        Command::Nearby => serve::nearby::run(),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
