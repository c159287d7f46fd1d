//! Bringing a newcomer up to date at a cost that does not grow with the match.
//!
//! A short match fits into its recap. Of a longer one the recap has only the results of earlier
//! rounds, and the present round follows in parts, which are encoded once for all newcomers.

use axum::extract::ws::Utf8Bytes;

use super::{Versus, VersusRound};
use crate::games::Step;
use crate::games::step::{SentResult, VersusEvent};
use crate::protocol::{ServerMessage, to_json};

/// The most inputs in a recap, and in each part.
const PART: usize = 1_000;

/// The present round's whole parts.
#[derive(Default)]
pub(super) struct Parts(Vec<Utf8Bytes>);

impl Parts {
    /// Encodes the parts that the round has filled since the last call.
    pub fn extend(&mut self, round: &VersusRound, at: u64) {
        for inputs in round.inputs.chunks_exact(PART).skip(self.0.len()) {
            self.0.push(encode(
                VersusEvent::Inputs { inputs: inputs.into(), result: None }.step(at, 0),
            ));
        }
    }

    /// All that [`Versus::recap_steps`] leaves out of the present round.
    pub fn after_recap(&self, versus: &Versus, elapsed: u64) -> Vec<Utf8Bytes> {
        if versus.is_short() {
            return Vec::new();
        }
        let rest = versus.steps_of(versus.round(), self.0.len() * PART, elapsed);
        self.0.iter().cloned().chain(rest.into_iter().map(encode)).collect()
    }
}

fn encode(step: Step) -> Utf8Bytes {
    to_json(&ServerMessage::Step(step)).into()
}

impl Versus {
    pub(super) fn recap_steps(&self, elapsed: u64) -> Vec<Step> {
        let is_short = self.is_short();
        let rounds = &self.rounds[..self.rounds.len() - usize::from(!is_short)];
        let skipped = |round: &VersusRound| if is_short { 0 } else { round.inputs.len() };
        rounds.iter().flat_map(|round| self.steps_of(round, skipped(round), elapsed)).collect()
    }

    fn is_short(&self) -> bool {
        self.rounds.iter().map(|round| round.inputs.len()).sum::<usize>() <= PART
    }

    /// A round's inputs after the first `skipped` as one step, and then how it was cut short.
    fn steps_of(&self, round: &VersusRound, skipped: usize, elapsed: u64) -> Vec<Step> {
        let at = round.ended_ms.unwrap_or(elapsed);
        let forfeit = self.forfeit.filter(|_| round.number == self.round().number);
        let result =
            round.result.filter(|_| !round.void && forfeit.is_none()).map(SentResult::from);
        let inputs = round.inputs[skipped..].to_vec();
        let mut steps = vec![VersusEvent::Inputs { inputs, result }.step(at, 0)];
        steps.extend(round.void.then(|| VersusEvent::Void.step(at, 0)));
        if let Some((reason, winner)) = forfeit.zip(self.winner) {
            steps.push(VersusEvent::Forfeit { reason }.step(at, winner.other() as usize));
        }
        steps
    }
}
