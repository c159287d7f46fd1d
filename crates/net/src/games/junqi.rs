//! Flip Junqi at a table: clocks, draw offers, and a referee who keeps the deal secret.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use teahouse_rules::Playable;
use teahouse_rules::junqi::{Action, Clocks, Outcome, Piece, Rules, Seat, Start, TimedGame, View};

use super::{Play, Recap, Referee, RoundTime, Step, other_game};
use crate::protocol::Refusal;

/// Each player's time for a game, and what every move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTimeControl")]
pub struct TimeControl {
    minutes: u16,
    increment: u16,
}

#[derive(Deserialize)]
struct UncheckedTimeControl {
    minutes: u16,
    increment: u16,
}

impl TimeControl {
    /// 1 to 180 minutes, and 0 to 180 seconds a move. `None` outside those ranges.
    pub const fn new(minutes: u16, increment: u16) -> Option<Self> {
        match (minutes, increment) {
            (1..=180, 0..=180) => Some(Self { minutes, increment }),
            _ => None,
        }
    }

    /// The minutes that each player starts with.
    pub const fn minutes(self) -> u16 {
        self.minutes
    }

    /// The seconds that each move adds.
    pub const fn increment(self) -> u16 {
        self.increment
    }

    /// The clocks run from the start of the round. The times are never sent: each client works them
    /// out from the steps, so this rule is part of the protocol.
    fn clocks(self) -> Clocks {
        Clocks::new(self.minutes, self.increment)
    }
}

impl TryFrom<UncheckedTimeControl> for TimeControl {
    type Error = &'static str;

    fn try_from(clock: UncheckedTimeControl) -> Result<Self, Self::Error> {
        Self::new(clock.minutes, clock.increment)
            .ok_or("a clock has 1 to 180 minutes, and an increment of 0 to 180 seconds")
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Opening {
    rules: Rules,
    first: Seat,
    clock: Option<TimeControl>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Deed {
    Act {
        action: Action,
        #[serde(skip_serializing_if = "Option::is_none")]
        turned_up: Option<Piece>,
        /// Only with the action that ends the game.
        #[serde(skip_serializing_if = "Option::is_none")]
        start: Option<Start>,
    },
    OfferDraw,
    DeclineDraw,
}

/// A game of flip Junqi as players and watchers see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Junqi {
    /// The seat that started. With the view's rules, it gives [`View::opening`].
    pub first: Seat,
    /// What each action did, in order. [`View::apply`] steps through them.
    pub outcomes: Vec<Outcome>,
    /// The position after the last of them.
    pub view: View,
    /// The seat whose offer of a draw is open.
    pub draw_offer: Option<Seat>,
    /// The deal, once the game has ended. With [`Junqi::actions`], it is the whole game.
    pub start: Option<Start>,
    clocks: Option<Clocks>,
    time: RoundTime,
    /// Who has offered a draw in this turn.
    offered: [bool; 2],
}

impl Junqi {
    /// Every action so far.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.outcomes.iter().map(|outcome| outcome.action)
    }

    /// What a seat's clock shows at `now`, in a game with clocks.
    pub fn time_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        Some(Duration::from_millis(self.clocks?.time_left(seat, &self.view, self.time.at(now))))
    }

    pub(super) fn new(Opening { rules, first, clock }: Opening, time: RoundTime) -> Self {
        Self {
            first,
            outcomes: Vec::new(),
            view: View::opening(rules, first),
            draw_offer: None,
            start: None,
            clocks: clock.map(TimeControl::clocks),
            time,
            offered: [false; 2],
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.view.ending().is_some()
    }

    pub(super) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let super::Deed::Junqi(deed) = &step.deed else { return Err(other_game()) };
        let seat = seat_at(step.seat)?;
        match deed {
            Deed::Act { action, turned_up, start } => {
                let mover = self.view.to_move();
                let outcome = self.view.apply(*action, *turned_up).map_err(Refusal::illegal)?;
                self.outcomes.push(outcome);
                if let Some(clocks) = &mut self.clocks {
                    clocks.end_turn(mover, &self.view, step.at);
                }
                self.offered = [false; 2];
                self.draw_offer = self.draw_offer.filter(|&by| by == seat && !self.is_over());
                self.start.clone_from(start);
            }
            Deed::OfferDraw => {
                self.draw_offer = Some(seat);
                self.offered[seat.index()] = true;
            }
            Deed::DeclineDraw => self.draw_offer = None,
        }
        Ok(())
    }
}

fn seat_at(number: usize) -> Result<Seat, Refusal> {
    Seat::ALL.get(number).copied().ok_or(Refusal::NotSeated)
}

pub(super) struct JunqiReferee {
    start: Start,
    clock: Option<TimeControl>,
    game: TimedGame,
    public: Junqi,
    steps: Vec<Step>,
}

impl JunqiReferee {
    pub fn new(start: Start, clock: Option<TimeControl>, time: RoundTime) -> Self {
        let public = Junqi::new(Self::opening(&start, clock), time);
        let game = TimedGame::begin(&(start.clone(), clock.map(TimeControl::clocks)));
        Self { start, clock, game, public, steps: Vec::new() }
    }

    fn opening(start: &Start, clock: Option<TimeControl>) -> Opening {
        Opening { rules: start.rules(), first: start.first(), clock }
    }

    /// The only way out for anything that lies face down.
    fn announce(&self, action: Action) -> Result<Deed, Refusal> {
        let mut game = self.game.clone();
        game.play(&action).map_err(Refusal::illegal)?;
        let turned_up = game.last().and_then(|outcome| outcome.turned_up);
        let start = game.is_over().then(|| self.start.clone());
        Ok(Deed::Act { action, turned_up, start })
    }
}

impl Referee for JunqiReferee {
    fn judge(&self, seat: usize, play: Play, _at: u64) -> Result<super::Deed, Refusal> {
        let seat = seat_at(seat)?;
        let may_answer = self.public.draw_offer == Some(seat.other());
        let has_offered = self.public.draw_offer == Some(seat) || self.public.offered[seat.index()];
        let deed = match play {
            Play::Resign => self.announce(Action::Resign(seat)),
            Play::Junqi(action) if action == Action::Resign(seat) => self.announce(action),
            Play::Junqi(action @ (Action::Flip(_) | Action::Move { .. })) => {
                if seat == self.public.view.to_move() {
                    self.announce(action)
                } else {
                    Err(Refusal::NotYourTurn)
                }
            }
            Play::Junqi(_) => Err(Refusal::illegal("that is for the referee to declare")),
            Play::OfferDraw | Play::AcceptDraw if may_answer => self.announce(Action::AgreeDraw),
            Play::OfferDraw if has_offered => Err(Refusal::AlreadyOffered),
            Play::OfferDraw => Ok(Deed::OfferDraw),
            Play::DeclineDraw if may_answer => Ok(Deed::DeclineDraw),
            Play::AcceptDraw | Play::DeclineDraw => Err(Refusal::NoDrawOffer),
            _ => Err(other_game()),
        };
        deed.map(super::Deed::Junqi)
    }

    fn overdue(&self, at: u64) -> Option<Step> {
        if !self.game.is_ticking() {
            return None;
        }
        let mut game = self.game.clone();
        game.advance(at);
        let deed = super::Deed::Junqi(self.announce(game.timeout()?).ok()?);
        Some(Step { at, seat: self.public.view.to_move().index(), deed })
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        if let super::Deed::Junqi(Deed::Act { action, .. }) = step.deed {
            self.game.advance(step.at);
            self.game.play(&action).map_err(Refusal::illegal)?;
        }
        self.public.apply(step)?;
        self.steps.push(step.clone());
        Ok(())
    }

    fn recap(&self, elapsed: u64) -> Recap {
        let opening = super::Opening::Junqi(Self::opening(&self.start, self.clock));
        Recap { opening, steps: self.steps.clone(), elapsed }
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}
