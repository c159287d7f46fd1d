//! `junqi guess`: the opponent's beliefs at one move of a replay.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use teahouse_bots::siguo::Beliefs;
use teahouse_rules::siguo::{Kind, Seat};

use super::replay;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// A .jgs file
    file: PathBuf,
    /// How many moves have been played. Skips do not count
    #[arg(long = "move", value_name = "N")]
    moves: usize,
    /// Whose view to guess from
    #[arg(long, value_name = "S|E|N|W")]
    seat: Seat,
}

pub fn run(&Args { ref file, moves, seat }: &Args) -> Result<(), Failure> {
    let fail = |cause: String| Failure::input(format_args!("{}: {cause}", file.display()));
    let replay = replay::read(file).map_err(|cause| fail(cause.to_string()))?;
    let variant = replay.start.variant();
    if !variant.seats().contains(&seat) {
        return Err(fail(format!("nobody sits at {seat} in this game")));
    }
    let Some(actions) = [0].into_iter().chain(replay::move_ends(&replay)).nth(moves) else {
        let played = replay::move_ends(&replay).count();
        return Err(fail(format!("the game has {played} moves, not {moves}")));
    };

    let view = replay.game_after(actions).view(seat);
    let beliefs = Beliefs::new(&view);
    let enemies = view.pieces().iter().filter(|piece| !variant.same_side(seat, piece.seat));
    let guesses: BTreeMap<_, BTreeMap<_, _>> = (enemies.filter_map(|piece| piece.point))
        .filter_map(|it| {
            Some((it.to_string(), Kind::ALL.into_iter().zip(beliefs.at(it)?).collect()))
        })
        .collect();
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&guesses).map_err(Failure::input)?)?)
}
