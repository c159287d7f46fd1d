//! Tetris versus: a match of rounds in which each player's game runs on that player's clock.
//!
//! What the tables call a round is the whole match here, and a step's `at` counts from its start.

#[cfg(feature = "server")]
mod grace;
#[cfg(feature = "server")]
mod recap;
#[cfg(feature = "server")]
mod referee;
#[cfg(all(test, feature = "server"))]
mod tests;

use std::sync::Arc;

use teahouse_rules::tetris::{Action, DuelStart, Player, RoundResult};
use web_time::Instant;

use super::step::{Forfeit, GameEvent, SentResult, VersusEvent, other_game};
use super::{RoundTime, Step};
use crate::protocol::Refusal;
#[cfg(feature = "server")]
pub(super) use referee::VersusReferee;

const BREAK_MS: u64 = 2_500;
/// Long enough for both clients to have tried the restarted server again.
const BREAK_AFTER_RESTART_MS: u64 = 5_000;

/// A match of Tetris versus. Seat 0 is [`Player::One`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Versus {
    /// What every round is made from.
    pub start: DuelStart,
    /// Every round so far, the present one last. There is always one.
    pub rounds: Vec<Arc<VersusRound>>,
    /// The rounds that each player has won.
    pub won: [u32; 2],
    /// Who won the match, once it is over.
    pub winner: Option<Player>,
    /// How the loser gave the match away, if it was not played out.
    pub forfeit: Option<Forfeit>,
    time: RoundTime,
}

/// One round of a [`Versus`] match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VersusRound {
    /// From 1, as [`RemoteRound::new`](teahouse_rules::tetris::RemoteRound::new) takes it.
    pub number: u32,
    /// When its clocks show 0. It lies ahead during a break, and never changes.
    pub starts_at: Instant,
    /// Both sides' inputs, in the order in which the server played them. The list only grows.
    /// A round of a long match that ended before one came, or while one was away, lacks the inputs
    /// of that time.
    pub inputs: Vec<(u64, Player, Action)>,
    /// How it ended. A forfeit gives it to the other player, and a void round is drawn.
    pub result: Option<RoundResult>,
    /// Whether a restart of the server cut it short.
    pub void: bool,
    /// Its start and its end, in milliseconds since the match began.
    starts_ms: u64,
    ended_ms: Option<u64>,
}

impl Versus {
    /// The round that is being played, is about to be, or ended the match.
    pub fn round(&self) -> &VersusRound {
        self.rounds.last().expect("a match starts with a round")
    }

    pub(super) fn new(start: DuelStart, time: RoundTime) -> Self {
        let mut versus =
            Self { start, rounds: Vec::new(), won: [0; 2], winner: None, forfeit: None, time };
        versus.add_round(0);
        versus
    }

    pub(super) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let GameEvent::Versus(event) = &step.event else { return Err(other_game()) };
        if self.winner.is_some() {
            return Err(Refusal::GameOver);
        }
        match event {
            VersusEvent::Inputs { inputs, result } => {
                self.round_mut().inputs.extend_from_slice(inputs);
                if let Some(SentResult { winner }) = *result {
                    self.end_round(winner, step.at);
                    self.winner =
                        winner.filter(|&it| self.won[it as usize] == self.start.first_to.get());
                    if self.winner.is_none() {
                        self.add_round(step.at.saturating_add(BREAK_MS));
                    }
                }
            }
            VersusEvent::Void => {
                self.end_round(None, step.at);
                self.round_mut().void = true;
                self.add_round(step.at.saturating_add(BREAK_AFTER_RESTART_MS));
            }
            VersusEvent::Forfeit { reason } => {
                self.winner = Some(player_at(step.seat)?.other());
                self.forfeit = Some(*reason);
                self.end_round(self.winner, step.at);
            }
        }
        Ok(())
    }

    /// Estimates the server's clock from the step of this round that arrived with the least delay.
    /// Starting afresh in each round keeps one slow message, or a drifting clock, from delaying a
    /// player for a whole match.
    pub(super) fn sync_clock(&mut self, at: u64, received: Instant) {
        if self.round().inputs.is_empty() || received < self.time.instant(at) {
            self.time = RoundTime::new(received, at);
        }
    }

    /// Keeps the start times, so that a running clock does not jump after a reconnection, and the
    /// inputs of earlier rounds, which a recap may leave out.
    pub(super) fn keep_local_state(&mut self, earlier: &Self) {
        for (round, earlier) in self.rounds.iter_mut().zip(&earlier.rounds) {
            let round = Arc::make_mut(round);
            round.starts_at = earlier.starts_at;
            if round.result.is_some() && round.inputs.is_empty() {
                round.inputs.clone_from(&earlier.inputs);
            }
        }
    }

    fn add_round(&mut self, starts_ms: u64) {
        self.rounds.push(Arc::new(VersusRound {
            number: self.rounds.len() as u32 + 1,
            starts_at: self.time.instant(starts_ms),
            inputs: Vec::new(),
            result: None,
            void: false,
            starts_ms,
            ended_ms: None,
        }));
    }

    fn end_round(&mut self, winner: Option<Player>, at: u64) {
        let round = self.round_mut();
        round.result = Some(winner.map_or(RoundResult::Drawn, RoundResult::Won));
        round.ended_ms = Some(at);
        // A forfeit in a break leaves the score as it is.
        if let Some(winner) = winner.filter(|_| round.starts_ms <= at) {
            self.won[winner as usize] += 1;
        }
    }

    fn round_mut(&mut self) -> &mut VersusRound {
        Arc::make_mut(self.rounds.last_mut().expect("a match starts with a round"))
    }
}

fn player_at(seat: usize) -> Result<Player, Refusal> {
    Player::BOTH.get(seat).copied().ok_or(Refusal::NotSeated)
}
