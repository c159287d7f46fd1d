//! Another program that speaks the protocol. Nothing that it does can stop or stall the referee.

use std::io::{self, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{iter, thread};

use super::protocol::{self, BadMessage, FromBot, Move, ToBot};
use crate::pipe;

/// How long a program has to exit after `quit` before it is killed.
const QUIT_TIMEOUT: Duration = Duration::from_millis(200);

/// Why a bot forfeits.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("refused the rules: {0:?}")]
    Refused(String),
    #[error("ended without an answer")]
    Crashed,
    #[error("did not answer within {} ms", .0.as_millis())]
    Stalled(Duration),
    #[error("sent a bad line: {0}")]
    Garbled(BadMessage),
    #[error("suggested no legal move")]
    Illegal,
}

pub struct BotProcess {
    child: Child,
    outgoing: Sender<String>,
    incoming: Receiver<Result<FromBot, BadMessage>>,
    timeout: Duration,
}

impl BotProcess {
    /// Starts a command line, and agrees on the rules.
    pub fn start(command: &str, timeout: Duration) -> Result<Self, Fault> {
        let mut child = pipe::spawn(command).map_err(Fault::Start)?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(Fault::Crashed)?;

        // A pipe has no timeout, so threads do the writing and the reading.
        let (outgoing, asked) = mpsc::channel::<String>();
        thread::spawn(move || asked.iter().try_for_each(|lines| input.write_all(lines.as_bytes())));
        let (answered, incoming) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut output = protocol::lines(output);
            iter::from_fn(|| protocol::read(&mut output).transpose())
                .try_for_each(|answer| answered.send(answer).ok())
        });

        let bot = Self { child, outgoing, incoming, timeout };
        bot.wait_for(|answer| matches!(answer, FromBot::Info(_)).then_some(()))?;
        bot.send(&[ToBot::Rules { randomizer: "seven_bag".into() }]);
        bot.wait_for(|answer| match answer {
            FromBot::Ready => Some(Ok(())),
            FromBot::Error { reason } => Some(Err(Fault::Refused(reason))),
            _ => None,
        })??;
        Ok(bot)
    }

    /// A program that has ended is noticed at its next answer.
    pub fn send(&self, messages: &[ToBot]) {
        let _ = self.outgoing.send(messages.iter().map(protocol::line).collect());
    }

    pub fn suggestion(&self) -> Result<Vec<Move>, Fault> {
        self.wait_for(|answer| match answer {
            FromBot::Suggestion { moves } => Some(moves),
            _ => None,
        })
    }

    fn wait_for<T>(&self, pick: impl Fn(FromBot) -> Option<T>) -> Result<T, Fault> {
        let asked = Instant::now();
        // Messages that are skipped do not extend the deadline.
        while let Some(left) = self.timeout.checked_sub(asked.elapsed()) {
            match self.incoming.recv_timeout(left) {
                Ok(answer) => {
                    if let Some(wanted) = pick(answer.map_err(Fault::Garbled)?) {
                        return Ok(wanted);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Err(Fault::Stalled(self.timeout))
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.send(&[ToBot::Quit]);
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < QUIT_TIMEOUT {
            thread::sleep(QUIT_TIMEOUT / 100);
        }
        // These fail if the process has already ended, which is fine.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
