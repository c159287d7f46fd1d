//! `junqi hidden-match`: each set of layouts is played twice, with the levels changing sides.

use std::io::{self, Write};
use std::time::Duration;

use teahouse_bots::siguo::{Level, random_layout};
use teahouse_rules::siguo::{Ending, Game, Seat, Start, Variant};

use super::thinking::{Thinking, parse_level};
use crate::failure::Failure;
use crate::junqi::contest::games;
use crate::junqi::score::MatchScore;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    thinking: Thinking,
    /// The other level, from 1 to 4
    #[arg(long, default_value = "3", value_parser = parse_level, value_name = "LEVEL")]
    against: Level,
    /// hidden, open, four-hidden, allies-open, four-open or duel
    #[arg(long, default_value = "hidden", value_parser = parse_variant)]
    game: Variant,
    /// How many games: an even number
    #[arg(long, default_value = "20", value_parser = games, value_name = "N")]
    games: u32,
}

fn parse_variant(name: &str) -> serde_json::Result<Variant> {
    serde_json::from_value(name.into())
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let seats = args.game.seats();
    let mut score = MatchScore::default();
    for number in 0..args.games {
        let seed = args.thinking.seed.wrapping_add((number / 2).into());
        let layout = |seat: &Seat| random_layout(seed.wrapping_mul(4) + seat.index() as u64);
        let start = Start::new(args.game, &Vec::from_iter(seats.iter().map(layout)));
        let mut game = Game::new(&start.map_err(Failure::input)?);
        let side = seats[number as usize % 2];
        play(&mut game, args, side, seed)?;

        let view = game.full_view();
        let (half_points, result) = match view.ending() {
            _ if view.has_won(side) => (2, "won"),
            Some(Ending::Won(_)) => (0, "lost"),
            _ => (1, "drawn"),
        };
        score.add(half_points);
        // A closed standard error must not stop the match.
        let _ = writeln!(io::stderr(), "game {}: {result} in {} turns", number + 1, view.turns());
    }
    let [level, against] = [args.thinking.level, args.against].map(Level::number);
    Ok(writeln!(io::stdout(), "level {level} against level {against}: {score}")?)
}

/// Plays a game to its end, with the first level on the side of `side`.
fn play(game: &mut Game, args: &Args, side: Seat, seed: u64) -> Result<(), Failure> {
    loop {
        let seat = game.full_view().to_move();
        let mut thinking = args.thinking;
        thinking.seed = seed;
        if !args.game.same_side(seat, side) {
            thinking.level = args.against;
        }
        let Some(action) = thinking.choose(&game.view(seat), Duration::MAX) else { return Ok(()) };
        game.play_as(seat, action).map_err(Failure::input)?;
    }
}
