//! `tetris bot`: our bot, as the child of a game that speaks the protocol.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::{iter, thread};

use teahouse_bots::tetris::{Level, Plan, Position};
use teahouse_rules::tetris::{Cell, Field, Queue, QueueError};

use super::protocol::{self, BadMessage, FromBot, Info, Move, Start, ToBot};
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// How well it plays, from 1 to 5
    #[arg(long, default_value = "5", value_parser = level)]
    level: Level,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is from 1 to 5")
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    serve(args.level, io::stdin(), out)
}

/// The search of the current position.
enum Search {
    Pending,
    /// There is no plan if the bot has no position or no move.
    Done(Option<Plan>),
}

/// Answers the messages on `input` until it ends or says `quit`.
pub fn serve(
    level: Level,
    input: impl Read + Send + 'static,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut say = |message| out.write_all(protocol::line(&message).as_bytes()).and(out.flush());
    say(FromBot::Info(Info {
        name: "Teahouse".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "Teahouse".into(),
        features: Vec::new(),
    }))?;

    let inbox = Inbox::spawn(input);
    let mut position: Option<Position> = None;
    let mut search = Search::Pending;
    for seed in 0.. {
        let think = || position.as_ref()?.choose(level, seed, &|| inbox.has_message());
        // Think ahead of `suggest`, until any message arrives.
        if matches!(search, Search::Pending) && !inbox.has_message() {
            search = Search::Done(think());
        }
        match inbox.take().map_err(Failure::input)? {
            ToBot::Unknown => continue,
            ToBot::Quit => break,
            ToBot::Suggest => {
                let plan = match search {
                    Search::Done(plan) => plan,
                    Search::Pending => {
                        position.as_ref().and_then(|it| it.choose(level, seed, &|| true))
                    }
                };
                let moves = plan.iter().map(|it| Move::new(it.placement(), it.spin())).collect();
                search = Search::Done(plan);
                say(FromBot::Suggestion { moves })?;
                continue;
            }
            ToBot::Rules { .. } => say(FromBot::Ready)?,
            ToBot::Start(start) => position = Some(to_position(*start)),
            ToBot::Stop => position = None,
            ToBot::NewPiece { piece } => {
                position.iter_mut().for_each(|it| it.queue.push_back(piece))
            }
            ToBot::Play { r#move: played } => {
                let result = position.as_mut().map(|it| it.play(played.location, played.spin()));
                result.transpose().map_err(Failure::input)?;
            }
        }
        if position.as_ref().is_some_and(|position| position.queue.len() > Queue::MAX_LEN) {
            return Err(Failure::input(QueueError::TooLong));
        }
        search = Search::Pending;
    }
    Ok(())
}

fn to_position(start: Start) -> Position {
    let mut position = Position::default();
    (position.field, position.hold, position.queue) =
        (start.board.0, start.hold, start.queue.into());
    position.chain.clearing_pieces = start.combo;
    position.chain.last_was_difficult = start.back_to_back;
    // The protocol has no word for an opponent, but grey rows come from one.
    position.under_attack = (0..Field::WIDTH).any(|x| position.field.cell(x, 0) == Cell::Grey);
    position
}

type Received = Result<ToBot, BadMessage>;

/// Messages read by another thread, so that one can interrupt a search.
struct Inbox {
    receiver: Receiver<Received>,
    peeked: RefCell<Option<Received>>,
}

impl Inbox {
    fn spawn(input: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut input = protocol::lines(input);
            iter::from_fn(|| protocol::read(&mut input).transpose())
                .filter(|message| !matches!(message, Ok(ToBot::Unknown)))
                .try_for_each(|message| sender.send(message).ok())
        });
        Self { receiver, peeked: RefCell::new(None) }
    }

    fn has_message(&self) -> bool {
        let mut peeked = self.peeked.borrow_mut();
        *peeked = peeked.take().or_else(|| match self.receiver.try_recv() {
            Ok(message) => Some(message),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Ok(ToBot::Quit)),
        });
        peeked.is_some()
    }

    /// Waits for the next message. The end of the input is as good as `quit`.
    fn take(&self) -> Received {
        self.peeked.take().or_else(|| self.receiver.recv().ok()).unwrap_or(Ok(ToBot::Quit))
    }
}
