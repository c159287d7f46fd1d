//! Requests between the caller's `send` and the server's answer.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use crate::games::Play;
use crate::limits::{MESSAGE_BYTES, MESSAGES, Rate};
use crate::pacer::Pacer;
use crate::protocol::{Numbered, Refusal, Request, text, to_json};

/// Half the server's rate and a third of its burst, which leaves room for a network that bunches
/// messages up.
const PACE: Rate = Rate { count: MESSAGES.count / 3, seconds: MESSAGES.seconds - 1 };

pub(super) struct Outgoing {
    /// Oldest first. The first has the number after `answered`.
    queue: VecDeque<Request>,
    answered: u32,
    /// How many of the queue have been sent on this connection.
    sent: usize,
    /// How many of the queue have been sent on this connection or an earlier one.
    ever_sent: usize,
    pacer: Pacer,
}

pub(super) enum Next {
    Message(String),
    Wait(Duration),
    Nothing,
}

impl Outgoing {
    pub fn new() -> Self {
        Self {
            queue: VecDeque::new(),
            answered: 0,
            sent: 0,
            ever_sent: 0,
            pacer: Pacer::new(PACE, Instant::now()),
        }
    }

    /// Refuses a request before it is sent. One that is too big would make the server close the
    /// connection, and would be sent again after every reconnection.
    pub fn check(request: &Request) -> Result<(), Refusal> {
        if let Request::Say { text } | Request::SayAtTable { text } = request {
            text::line(text)?;
        }
        if to_json(&Numbered { request, seq: u32::MAX }).len() > MESSAGE_BYTES {
            return Err(Refusal::MessageTooBig { limit: MESSAGE_BYTES });
        }
        Ok(())
    }

    /// Adds a batch of Tetris inputs to one that has never been sent, if both fit into a message.
    /// Otherwise the rate limit would delay the backlog of a reconnected player by seconds.
    pub fn try_merge(&mut self, request: &Request) -> bool {
        if let Some(last) = self.queue.range_mut(self.ever_sent..).next_back()
            && let Request::Play { play: Play::Tetris { round, inputs } } = &*last
            && let Request::Play { play: Play::Tetris { round: same, inputs: more } } = request
            && round == same
            && let inputs = [&inputs[..], more].concat()
            && let merged = Request::from(Play::Tetris { round: *round, inputs })
            && Self::check(&merged).is_ok()
        {
            *last = merged;
            return true;
        }
        false
    }

    pub fn push(&mut self, request: Request) {
        self.queue.push_back(request);
    }

    pub fn next(&mut self) -> Next {
        let Some(request) = self.queue.get(self.sent) else { return Next::Nothing };
        if let Err(wait) = self.pacer.take(Instant::now()) {
            return Next::Wait(wait);
        }
        self.sent += 1;
        self.ever_sent = self.ever_sent.max(self.sent);
        let seq = self.answered.saturating_add(self.sent as u32);
        Next::Message(to_json(&Numbered { request, seq }))
    }

    /// Takes out the requests up to `seq`.
    pub fn answer(&mut self, seq: u32) -> Vec<Request> {
        let count = (seq.saturating_sub(self.answered) as usize).min(self.ever_sent);
        self.answered = self.answered.max(seq);
        self.sent = self.sent.saturating_sub(count);
        self.ever_sent -= count;
        self.queue.drain(..count).collect()
    }

    /// Goes on after a welcome, and tells how many requests need no answer any more. A server that
    /// has forgotten us cannot say which it applied, so none is sent a second time.
    pub fn resume(&mut self, seq: u32, forgotten: bool) -> usize {
        let done = self.answer(if forgotten { u32::MAX } else { seq }).len();
        self.answered = seq;
        self.sent = 0;
        done
    }
}
