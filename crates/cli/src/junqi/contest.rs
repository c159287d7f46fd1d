//! `junqi match`: each deal is played twice, with the players changing seats.

use std::io::{self, Write};
use std::time::Duration;

use teahouse_rules::junqi::{Action, Ending, Game, Seat, Start};

use super::budget::Budget;
use super::engine::Engine;
use super::options::Preset;
use super::player::{Bot, Player};
use super::score::MatchScore;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The player whose score is reported: a level from 1 to 5, or `baseline`
    #[arg(long, default_value = "5", value_parser = Bot::parse)]
    level: Bot,
    /// Its opponent: a level from 1 to 5, or `baseline`
    #[arg(long, default_value = "baseline", value_parser = Bot::parse, value_name = "LEVEL")]
    against: Bot,
    /// Its opponent: a command that answers each position on its input as `best` does
    #[arg(long, value_name = "CMD", conflicts_with = "against")]
    engine: Option<String>,
    /// How long to wait for each of the engine's answers
    #[arg(long, default_value_t = 60_000, value_name = "N")]
    engine_timeout_ms: u64,
    /// How many games: an even number
    #[arg(long, default_value = "20", value_parser = games, value_name = "N")]
    games: u32,
    #[command(flatten)]
    budget: Budget,
    /// The house rules
    #[arg(long, default_value = "standard")]
    rules: Preset,
    /// The seed of the first deal
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn games(text: &str) -> Result<u32, &'static str> {
    (text.parse().ok())
        .filter(|games| (2..=1_000_000).contains(games) && games % 2 == 0)
        .ok_or("each deal is played twice, so give an even number from 2 to 1000000")
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let opponent = match &args.engine {
        Some(command) => {
            let timeout = Duration::from_millis(args.engine_timeout_ms);
            Player::Engine(Engine::start(command, timeout).map_err(Failure::input)?)
        }
        None => Player::Bot(args.against, args.budget),
    };
    let mut players = [Player::Bot(args.level, args.budget), opponent];
    let mut score = MatchScore::default();
    for number in 0..args.games {
        let seed = args.seed.wrapping_add((number / 2).into());
        let seat = Seat::ALL[number as usize % 2];
        let mut game = Game::new(Start::new(seed, args.rules.into()));
        let ending = play(&mut game, &mut players, seat, seed)?;
        let (half_points, result) = match ending.winner() {
            Some(winner) if winner == seat => (2, "won"),
            Some(_) => (0, "lost"),
            None => (1, "drawn"),
        };
        score.add(half_points);
        // A closed standard error must not stop the match.
        let (number, plies) = (number + 1, game.view().plies());
        let _ = writeln!(io::stderr(), "game {number}: {result} in {plies} plies, {ending}");
    }
    Ok(writeln!(io::stdout(), "{} against {}: {score}", players[0], players[1])?)
}

/// Plays a game to its end, with the first player in `seat`.
fn play(
    game: &mut Game,
    players: &mut [Player; 2],
    seat: Seat,
    seed: u64,
) -> Result<Ending, Failure> {
    loop {
        let view = game.view();
        if let Some(ending) = view.ending() {
            return Ok(ending);
        }
        let player = &mut players[usize::from(view.to_move() != seat)];
        let action = (player.act(view, seed))
            .map_err(|error| Failure::input(format_args!("{error}, in {view}")))?;
        // An engine that plays other rules would make the score meaningless, so the match stops.
        let refusal = match action {
            Action::Flip(_) | Action::Move { .. } => match game.play(action) {
                Ok(_) => continue,
                Err(illegal) => illegal.to_string(),
            },
            _ => "only a flip or a move is an answer".to_owned(),
        };
        return Err(Failure::input(format_args!(
            "{player} played {action} in {}: {refusal}",
            game.view()
        )));
    }
}
