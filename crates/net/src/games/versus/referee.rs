//! Replays both sides' inputs, and checks their clocks against the server's.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use teahouse_rules::tetris::{self, Action, DuelStart, Player, RemoteRound};

use super::grace::{Grace, SLACK_MS};
use super::recap::Parts;
use super::{Versus, player_at};
use crate::games::step::{Forfeit, GameEvent, Opening, SentResult, VersusEvent, other_game};
use crate::games::{Play, Recap, Referee, RoundTime, Step};
use crate::protocol::Refusal;

/// A client learns of the start late, so only drift can put an honest clock ahead.
const MAX_AHEAD_MS: u64 = 250;
/// One player's inputs in a match. It bounds the memory that a table takes.
const MAX_INPUTS: usize = 250_000;
/// The limit starts here and grows by one every `MS_PER_INPUT`, so that a client cannot fill the
/// server's memory in a burst.
const INPUTS_AT_ONCE: usize = 1_000;
const MS_PER_INPUT: u64 = 5;

pub(in crate::games) struct VersusReferee {
    public: Versus,
    round: RemoteRound,
    sides: [Side; 2],
    parts: Parts,
}

#[derive(Clone)]
struct Side {
    grace: Grace,
    /// When each batch that this player has yet to take was announced, oldest first.
    owed_since: VecDeque<u64>,
    inputs: usize,
}

impl VersusReferee {
    pub fn new(start: DuelStart, time: RoundTime) -> Self {
        let side = Side { grace: Grace::FULL, owed_since: VecDeque::new(), inputs: 0 };
        let round = RemoteRound::new(&start, 1);
        Self {
            public: Versus::new(start, time),
            round,
            sides: [side.clone(), side],
            parts: Parts::default(),
        }
    }

    /// Plays a batch on a copy of the round, as far as the input that decides it.
    fn try_batch(
        &self,
        player: Player,
        batch: Vec<(u64, Action)>,
        at: u64,
    ) -> Result<VersusEvent, Refusal> {
        let limit = MAX_INPUTS.min(INPUTS_AT_ONCE + (at / MS_PER_INPUT) as usize);
        let added: usize = batch.iter().map(|(_, action)| weight(action)).sum();
        if self.sides[player as usize].inputs + added > limit {
            return Err(Refusal::TooManyMoves { limit });
        }
        let (mut round, mut inputs) = (self.round.clone(), Vec::new());
        for (ms, action) in batch {
            if self.public.round().starts_ms.saturating_add(ms) > at + MAX_AHEAD_MS {
                return Err(Refusal::illegal("your clock is ahead of the server's"));
            }
            match round.play(ms, player, &action) {
                Ok(()) => inputs.push((ms, player, action)),
                // A key may go down just as the game ends. Only its time counts.
                Err(tetris::Refusal::Ended) => inputs.push((ms, player, Action::Wait)),
                Err(refusal) => return Err(Refusal::illegal(refusal)),
            }
            if round.result().is_some() {
                break;
            }
        }
        Ok(VersusEvent::Inputs { inputs, result: round.result().map(SentResult::from) })
    }

    fn play(
        &mut self,
        (ms, player, action): &(u64, Player, Action),
        at: u64,
    ) -> Result<(), Refusal> {
        let sent_before = self.round.game(*player).sent().len();
        self.round.play(*ms, *player, action).map_err(Refusal::illegal)?;
        // Nobody reads the events here, and `try_batch` would copy them every time.
        self.round.drain_events(*player).for_each(drop);

        let sent = self.round.game(*player).sent().len() - sent_before;
        self.sides[player.other() as usize].owed_since.extend(std::iter::repeat_n(at, sent));
        let side = &mut self.sides[*player as usize];
        side.inputs += weight(action);
        if let Action::Incoming(_) = action {
            side.owed_since.pop_front();
        }
        Ok(())
    }

    /// Since when the server has been waiting for a player: for their clock to go on, or for them
    /// to take rows. Nothing more is needed of a game that has ended.
    fn awaited_since(&self, player: Player) -> Option<u64> {
        let game = self.round.game(player);
        let clock = self.public.round().starts_ms + game.now_ms();
        let rows = self.sides[player as usize].owed_since.front();
        game.ending().is_none().then(|| rows.map_or(clock, |&rows| rows.min(clock)))
    }

    fn charge_lateness(&mut self, at: u64) {
        for player in Player::BOTH {
            if let Some(since) = self.awaited_since(player) {
                self.sides[player as usize].grace.charge(since, at);
            }
        }
    }

    fn begin_round(&mut self) {
        self.parts = Parts::default();
        self.round = RemoteRound::new(&self.public.start, self.public.round().number);
        for side in &mut self.sides {
            side.owed_since.clear();
            side.grace.refill();
        }
    }
}

/// How many inputs an action counts as. `SetHandling` takes four times the bytes of any other.
fn weight(action: &Action) -> usize {
    if matches!(action, Action::SetHandling(_)) { 4 } else { 1 }
}

impl Referee for VersusReferee {
    fn ignores(&self, play: &Play) -> bool {
        let Play::Tetris { round, .. } = play else { return false };
        let index = (*round as usize).checked_sub(1);
        index.and_then(|index| self.public.rounds.get(index)).is_some_and(|it| it.result.is_some())
    }

    fn judge(&self, seat: usize, play: Play, at: u64) -> Result<GameEvent, Refusal> {
        let resignation = VersusEvent::Forfeit { reason: Forfeit::Resigned };
        let event = match play {
            Play::Resign => Ok(resignation),
            Play::Tetris { round, .. } if round != self.public.round().number => {
                Err(Refusal::NotStarted)
            }
            Play::Tetris { inputs, .. } if inputs.is_empty() => {
                Err(Refusal::illegal("there are no inputs"))
            }
            Play::Tetris { inputs, .. } if inputs.iter().any(|(_, it)| *it == Action::Resign) => {
                Ok(resignation)
            }
            Play::Tetris { inputs, .. } => self.try_batch(player_at(seat)?, inputs, at),
            _ => Err(other_game()),
        };
        event.map(GameEvent::Versus)
    }

    fn overdue(&self, at: u64) -> Option<Step> {
        let deadlines = Player::BOTH.into_iter().filter_map(|player| {
            let seat = player as usize;
            Some((self.sides[seat].grace.runs_out(self.awaited_since(player)?), seat))
        });
        let (_, seat) = deadlines.min().filter(|&(due, _)| due <= at && !self.is_over())?;
        Some(VersusEvent::Forfeit { reason: Forfeit::Late }.step(at, seat))
    }

    /// The players' clocks ran on while the server's stood still, so the round cannot go on.
    fn after_restart(&self, at: u64) -> Option<Step> {
        (!self.is_over()).then(|| VersusEvent::Void.step(at, 0))
    }

    /// The players' clocks have run on, so the round's time does too. Sending what has piled up
    /// may take them as long again.
    fn excuse(&mut self, from: u64, to: u64) -> u64 {
        self.charge_lateness(from);
        self.sides.iter_mut().for_each(|side| side.grace.excuse_until(to + (to - from) + SLACK_MS));
        to
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        self.charge_lateness(step.at);
        match &step.event {
            GameEvent::Versus(VersusEvent::Inputs { inputs, .. }) => {
                inputs.iter().try_for_each(|input| self.play(input, step.at))?;
            }
            GameEvent::Versus(VersusEvent::Void) => {
                self.sides.iter_mut().for_each(|side| side.grace = Grace::FULL);
            }
            _ => {}
        }
        let rounds = self.public.rounds.len();
        self.public.apply(step)?;
        if self.public.rounds.len() > rounds {
            self.begin_round();
        }
        self.parts.extend(self.public.round(), step.at);
        Ok(())
    }

    fn recap(&self, elapsed: u64) -> Recap {
        let opening = Opening::Versus { start: self.public.start.clone() };
        Recap { opening, steps: self.public.recap_steps(elapsed), elapsed }
    }

    fn after_recap(&self, elapsed: u64) -> Vec<Utf8Bytes> {
        self.parts.after_recap(&self.public, elapsed)
    }

    fn has_won(&self, seat: usize) -> bool {
        self.public.winner.is_some_and(|winner| winner as usize == seat)
    }

    fn is_over(&self) -> bool {
        self.public.winner.is_some()
    }
}
