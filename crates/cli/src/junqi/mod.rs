//! `teahouse-cli junqi`: legal actions, the opponent's choice, and matches.

mod budget;
mod contest;
mod engine;
mod options;
mod player;
mod positions;
mod score;
mod siguo;

use teahouse_bots::junqi::{Level, choose};
use teahouse_rules::junqi::View;

use crate::failure::Failure;
use budget::Budget;
use options::Preset;
use positions::Positions;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the legal actions of a position on one line
    Moves(Moves),
    /// Print the opponent's action, then its chance of winning, its depth and its node count
    Best(Best),
    /// Play levels against each other, or against another program
    Match(contest::Args),
    #[command(flatten)]
    Siguo(siguo::Command),
}

#[derive(clap::Args)]
pub struct Moves {
    #[command(flatten)]
    positions: Positions,
    /// The house rules of flip Junqi, or `hidden` for the games with layouts
    #[arg(long, default_value = "standard")]
    rules: MoveRules,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MoveRules {
    Standard,
    Blind,
    Hidden,
}

#[derive(clap::Args)]
pub struct Best {
    #[command(flatten)]
    positions: Positions,
    /// The house rules
    #[arg(long, default_value = "standard")]
    rules: Preset,
    /// How well to play, from 1 to 5
    #[arg(long, default_value = "5", value_parser = options::parse_level)]
    level: Level,
    #[command(flatten)]
    budget: Budget,
    /// Decides between equal actions, and when a lower level errs
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Moves(args) => args.positions.answer(|text| match args.rules {
            MoveRules::Standard => Ok(sorted(&parse(text, Preset::Standard)?.legal_actions())),
            MoveRules::Blind => Ok(sorted(&parse(text, Preset::Blind)?.legal_actions())),
            MoveRules::Hidden => Ok(sorted(&siguo::moves(text)?)),
        }),
        Command::Best(args) => {
            // A parsed position has no ply count, so each line gets its own seed.
            let mut seed = args.seed;
            args.positions.answer(|text| {
                let line = best(&parse(text, args.rules)?, &args, seed);
                seed = seed.wrapping_add(1);
                line
            })
        }
        Command::Match(args) => contest::run(&args),
        Command::Siguo(command) => siguo::run(command),
    }
}

fn parse(text: &str, rules: Preset) -> Result<View, String> {
    View::parse(text, rules.into()).map_err(|error| error.to_string())
}

fn sorted(actions: &[impl ToString]) -> String {
    let mut actions: Vec<_> = actions.iter().map(ToString::to_string).collect();
    actions.sort();
    actions.join(" ")
}

fn best(view: &View, args: &Best, seed: u64) -> Result<String, String> {
    let Some(choice) = choose(view, args.level, seed, &args.budget.start(args.level)) else {
        let reason = view.ending().map(|ending| format!(": {ending}"));
        return Err(format!("the game is over{}", reason.unwrap_or_default()));
    };
    Ok(format!(
        "{}\tchance {:.3}\tdepth {}\tnodes {}",
        choice.action, choice.chance, choice.depth, choice.nodes
    ))
}
