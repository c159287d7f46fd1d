//! `tetris solo`: how much one bot attacks when nobody attacks it.

use std::io::Write;

use teahouse_rules::tetris::{Ending, Game, Mode, Start, Stats};

use super::session::{FROZEN_MS, Session, TimeLimits};
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The command of the bot
    cmd: String,
    /// How many pieces
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pieces: u32,
    #[command(flatten)]
    limits: TimeLimits,
    /// The seed of the pieces
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let forfeit = |fault| Failure::input(format_args!("{:?} {fault}", args.cmd));
    let bot = args.limits.start_bot(&args.cmd).map_err(forfeit)?;
    let mut game = Game::new(Start::new(Mode::Versus, args.seed));
    let mut session = Session::new(&bot, &game);
    while game.ending().is_none() && game.stats().pieces < args.pieces {
        if game.stats().pieces > 0 {
            session.report(&game);
        }
        args.limits.let_think();
        session.ask();
        for action in session.answer(&game).map_err(forfeit)? {
            game.play(FROZEN_MS, &action).map_err(Failure::input)?;
        }
    }

    let Stats { pieces, attack, t_spins, perfect_clears, clears: [.., fours], .. } = *game.stats();
    let rate = f64::from(attack) / f64::from(pieces.max(1));
    let end = match game.ending() {
        None => "",
        Some(Ending::Resigned) => ", then resigned",
        Some(_) => ", then topped out",
    };
    writeln!(out, "{rate:.3} rows a piece: {attack} in {pieces} pieces{end}")?;
    writeln!(out, "{t_spins} T-spins, {fours} four-row clears, {perfect_clears} perfect clears")?;
    Ok(())
}
