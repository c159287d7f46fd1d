//! Another program that answers positions as `best` does.

use std::io::{self, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use teahouse_rules::junqi::{Action, ActionError, View};

use super::positions::LONGEST_LINE;
use crate::lines::Lines;
use crate::pipe;

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("cannot start the engine: {0}")]
    Start(io::Error),
    #[error("the engine ended without an answer")]
    Ended,
    #[error("the engine did not answer within {} ms", .0.as_millis())]
    Silent(Duration),
    #[error("the engine's answer is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the engine's answer is not an action: {0}")]
    Answer(ActionError),
}

pub struct Engine {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<String>,
    timeout: Duration,
}

impl Engine {
    /// Starts a command line in the system's shell.
    pub fn start(command: &str, timeout: Duration) -> Result<Self, EngineError> {
        let mut child = pipe::spawn(command).map_err(EngineError::Start)?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(EngineError::Ended)?;

        // A pipe has no timeout, so a thread does the writing and the reading.
        let (questions, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        thread::spawn(move || {
            let mut output = Lines::new(output, LONGEST_LINE);
            asked.iter().try_for_each(|question: String| {
                input.write_all(question.as_bytes()).ok()?;
                answered.send(output.read().ok()??).ok()
            })
        });
        Ok(Self { child, questions, answers, timeout })
    }

    pub fn ask(&mut self, view: &View) -> Result<Action, EngineError> {
        self.questions.send(format!("{view}\n")).map_err(|_| EngineError::Ended)?;
        let answer = self.answers.recv_timeout(self.timeout).map_err(|error| match error {
            RecvTimeoutError::Timeout => EngineError::Silent(self.timeout),
            RecvTimeoutError::Disconnected => EngineError::Ended,
        })?;
        if answer.len() > LONGEST_LINE {
            return Err(EngineError::TooLong);
        }
        answer.split_whitespace().next().unwrap_or_default().parse().map_err(EngineError::Answer)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // These fail if the process has already ended, which is fine.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
