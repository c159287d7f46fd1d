//! `tetris match`: two bots, piece for piece, through the rules of versus.

use std::fmt;
use std::io::{self, Write};

use teahouse_rules::tetris::{Duel, DuelStart, FirstTo, Player};

use super::process::{BotProcess, Fault};
use super::session::{FROZEN_MS, Session, TimeLimits};
use crate::confidence::wilson;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The command of the bot whose score is reported
    cmd_a: String,
    /// The command of its opponent
    cmd_b: String,
    /// How many games
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    limits: TimeLimits,
    /// The pieces each after which a game is drawn
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_pieces: u32,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

const NAMES: [&str; 2] = ["A", "B"];

enum Outcome {
    ToppedOut(Player),
    Resigned(Player),
    Drawn,
    Forfeit(Player, Fault),
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let start_bot = |player: Player| {
        let command = [&args.cmd_a, &args.cmd_b][player as usize];
        let failure = |fault| Failure::input(format_args!("{command:?} {fault}"));
        args.limits.start_bot(command).map_err(failure)
    };
    let mut bots = [start_bot(Player::One)?, start_bot(Player::Two)?];
    let mut totals = MatchScore::default();
    let result = (1..=args.games).try_for_each(|number| {
        let seed = args.seed.wrapping_add((number - 1).into());
        let mut duel = Duel::new(DuelStart::new(FirstTo::clamped(1), seed));
        let outcome = play(&mut duel, &bots, Player::BOTH[(number as usize - 1) % 2], args)?;
        totals.add(&duel, &outcome);
        // A closed standard error must not stop the match.
        let pieces = duel.game(Player::One).stats().pieces;
        let _ = writeln!(io::stderr(), "game {number}, after {pieces} pieces: {outcome}");
        if matches!(outcome, Outcome::Forfeit(..)) && number < args.games {
            // The other bot may still owe an answer, so both start again.
            bots = [start_bot(Player::One)?, start_bot(Player::Two)?];
        }
        Ok(())
    });
    write!(out, "{totals}")?;
    result
}

/// Both think at once and then both move, `first` first: its attack can rise in the same turn.
fn play(
    duel: &mut Duel,
    bots: &[BotProcess; 2],
    first: Player,
    args: &Args,
) -> Result<Outcome, Failure> {
    duel.advance(FROZEN_MS).map_err(Failure::input)?;
    let mut sessions = Player::BOTH.map(|it| Session::new(&bots[it as usize], duel.game(it)));
    for _ in 0..args.max_pieces {
        args.limits.let_think();
        sessions.iter().for_each(Session::ask);
        let mut moves = Vec::new();
        for player in [first, first.other()] {
            match sessions[player as usize].answer(duel.game(player)) {
                Ok(actions) => moves.extend(actions.into_iter().map(|action| (player, action))),
                Err(fault) => return Ok(Outcome::Forfeit(player, fault)),
            }
        }
        for (player, action) in moves {
            duel.play(FROZEN_MS, player, &action).map_err(Failure::input)?;
            if let Some(winner) = duel.winner() {
                return Ok(duel
                    .resigned()
                    .map_or(Outcome::ToppedOut(winner.other()), Outcome::Resigned));
            }
        }
        Player::BOTH.into_iter().for_each(|it| sessions[it as usize].report(duel.game(it)));
    }
    Ok(Outcome::Drawn)
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ToppedOut(loser) => write!(f, "{} topped out", NAMES[*loser as usize]),
            Self::Resigned(loser) => write!(f, "{} resigned", NAMES[*loser as usize]),
            Self::Drawn => write!(f, "drawn"),
            Self::Forfeit(loser, fault) => {
                write!(f, "{} forfeits: it {fault}", NAMES[*loser as usize])
            }
        }
    }
}

/// Each pair is A's figure, then B's.
#[derive(Default)]
struct MatchScore {
    losses: [u32; 2],
    draws: u32,
    forfeits: [u32; 2],
    attack: [u64; 2],
    pieces: [u64; 2],
}

impl MatchScore {
    fn add(&mut self, duel: &Duel, outcome: &Outcome) {
        match *outcome {
            Outcome::ToppedOut(loser) | Outcome::Resigned(loser) => {
                self.losses[loser as usize] += 1
            }
            Outcome::Drawn => self.draws += 1,
            Outcome::Forfeit(loser, _) => self.forfeits[loser as usize] += 1,
        }
        for player in Player::BOTH {
            let stats = duel.game(player).stats();
            self.attack[player as usize] += u64::from(stats.attack);
            self.pieces[player as usize] += u64::from(stats.pieces);
        }
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { losses: [lost, won], draws, forfeits, attack, pieces } = *self;
        write!(f, "A against B: {won} won, {draws} drawn, {lost} lost")?;
        let games = f64::from(won + draws + lost);
        if games > 0.0 {
            let score = (f64::from(won) + f64::from(draws) / 2.0) / games;
            let (low, high) = wilson(score, games);
            let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
            write!(f, ": {score:.1}% (95% interval {low:.1}% to {high:.1}%)")?;
        }
        writeln!(f, "\nforfeits, not counted: A {}, B {}", forfeits[0], forfeits[1])?;
        let [a, b] = [0, 1].map(|side| attack[side] as f64 / pieces[side].max(1) as f64);
        writeln!(f, "rows of attack a piece: A {a:.3}, B {b:.3}")
    }
}
