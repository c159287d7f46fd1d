//! A bot in one game: tells it what happens, and turns its suggestions into button presses.

use std::time::Duration;

use teahouse_rules::tetris::{Action, Button, Field, Game, Piece, Route};

use super::process::{BotProcess, Fault};
use super::protocol::{Board, Move, Randomizer, Start, ToBot};

/// The time that bots get.
#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimits {
    /// How long to let a bot think before asking for each move
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = clap::value_parser!(u32).range(..=60_000))]
    think_ms: u32,
    /// How long to wait for an answer before the bot forfeits
    #[arg(long, default_value_t = 5000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    timeout_ms: u32,
}

impl TimeLimits {
    pub fn let_think(self) {
        std::thread::sleep(Duration::from_millis(self.think_ms.into()));
    }

    pub fn start_bot(self, command: &str) -> Result<BotProcess, Fault> {
        BotProcess::start(command, Duration::from_millis(self.timeout_ms.into()))
    }
}

/// The end of the countdown. The clock stays there, so nothing falls while a bot thinks.
pub const FROZEN_MS: u64 = 1500;

pub struct Session<'a> {
    bot: &'a BotProcess,
    /// Every piece that the bot has been shown, in order.
    shown: Vec<Piece>,
    /// The move being made, and the field that the bot expects from it if it has the spin right.
    playing: Option<(Move, Option<Field>)>,
}

impl<'a> Session<'a> {
    pub fn new(bot: &'a BotProcess, game: &Game) -> Self {
        let session = Self { bot, shown: queue(game), playing: None };
        bot.send(&[session.start(game)]);
        session
    }

    pub fn ask(&self) {
        self.bot.send(&[ToBot::Suggest]);
    }

    /// The presses that make the first legal suggestion. A bot that has none resigns.
    pub fn answer(&mut self, game: &Game) -> Result<Vec<Action>, Fault> {
        let moves = self.bot.suggestion()?;
        if moves.is_empty() {
            return Ok(vec![Action::Resign]);
        }
        let (suggested, route) = first_legal(&moves, game).ok_or(Fault::Illegal)?;
        let expected = if route.spin == suggested.spin() {
            game.field().after_lock(route.to).map(|(field, _)| field)
        } else {
            None
        };
        self.playing = Some((suggested, expected));
        Ok(presses(&route))
    }

    /// Tells the bot of its move and the new pieces. The protocol has no message for rows that
    /// rise, so a new `start` is sent whenever the field is not the one that the bot expects.
    pub fn report(&mut self, game: &Game) {
        let queue = queue(game);
        let dealt = game.stats().pieces as usize + game.hold().iter().len() + queue.len();
        let fresh = &queue[queue.len() - (dealt - self.shown.len())..];
        self.shown.extend(fresh);
        let messages: Vec<_> = match self.playing.take() {
            Some((played, Some(expected))) if expected == *game.field() => {
                let pieces = fresh.iter().map(|&piece| ToBot::NewPiece { piece });
                [ToBot::Play { r#move: played }].into_iter().chain(pieces).collect()
            }
            _ => vec![ToBot::Stop, self.start(game)],
        };
        self.bot.send(&messages);
    }

    fn start(&self, game: &Game) -> ToBot {
        let drawn = self.shown.as_chunks::<7>().1;
        let bag_state = Piece::ALL.into_iter().filter(|piece| !drawn.contains(piece)).collect();
        ToBot::Start(Box::new(Start {
            hold: game.hold(),
            queue: queue(game),
            combo: game.chain().clearing_pieces,
            back_to_back: game.chain().last_was_difficult,
            board: Board(game.field().clone()),
            randomizer: Some(Randomizer::SevenBag { bag_state }),
        }))
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.bot.send(&[ToBot::Stop]);
    }
}

pub fn first_legal(moves: &[Move], game: &Game) -> Option<(Move, Route)> {
    let routes = game.routes();
    moves.iter().find_map(|&suggested| {
        let legal = routes.iter().filter(|route| route.covers(suggested.location));
        // Hold is implied only by a piece that is not the one in play.
        let in_play = game.active().is_some_and(|(piece, _)| piece == suggested.location.piece);
        let legal = legal.filter(|route| (route.buttons[0] == Button::Hold) != in_play);
        Some((suggested, legal.min_by_key(|route| route.spin != suggested.spin())?.clone()))
    })
}

fn queue(game: &Game) -> Vec<Piece> {
    game.active().map(|(piece, _)| piece).into_iter().chain(game.previews()).collect()
}

/// The hard drop is not released: it does not repeat, and it may have ended the game.
fn presses(route: &Route) -> Vec<Action> {
    let taps = route.buttons.iter().flat_map(|&it| [Action::Press(it), Action::Release(it)]);
    taps.take(2 * route.buttons.len() - 1).collect()
}
