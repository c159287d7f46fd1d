//! One game, with its clocks and its undo. The referee is private: all else sees only views.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::{self as rules, Illegal, Outcome, Piece, Point, Seat, View};

use super::records::{self, Digest, Summary};
use super::settings::Settings;
use super::start::{Clock, Deal, Opponent, Start};
use super::{JunqiFinished, computer, input, review};
use crate::kit::play::{Card, Entry, Record};
use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("junqi-new");
pub(super) const TABLE: Dialog = Dialog("junqi-table");

/// How long a replay rests on each ply.
pub(super) const REPLAY_STEP: u64 = 1000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Undo,
    Redo,
    /// The player asked for a hint, or went on from a review.
    Help,
    /// What the server's referee says happened.
    #[serde(skip)]
    Told(Outcome),
    #[serde(untagged)]
    Play(rules::Action),
}

#[derive(Clone)]
pub(super) struct Junqi {
    pub opponent: Opponent,
    pub assisted: bool,
    clock: Option<Clock>,
    /// The opening, then the position after each action, the undone ones too.
    line: Vec<Position>,
    /// The index of the position on the board.
    at: usize,
    now: u64,
    turn_began: u64,
}

#[derive(Clone)]
struct Position {
    view: View,
    referee: Option<rules::Game>,
    /// What led here.
    outcome: Option<Outcome>,
    /// Each seat's milliseconds as the turn began.
    time: [u64; 2],
}

impl Junqi {
    pub(super) fn view(&self) -> &View {
        &self.line[self.at].view
    }

    /// How many actions lead to the position on the board.
    pub(super) fn len(&self) -> usize {
        self.at
    }

    /// The `index`th action, with the view before it.
    pub(super) fn ply(&self, index: usize) -> Option<(&View, &Outcome)> {
        let outcome = self.line[..=self.at].get(index + 1)?.outcome.as_ref()?;
        Some((&self.line[index].view, outcome))
    }

    pub(super) fn last(&self) -> Option<&Outcome> {
        self.line[self.at].outcome.as_ref()
    }

    /// The face-down piece on a point, once the game is over.
    pub(super) fn revealed(&self, point: Point) -> Option<Piece> {
        self.line[self.at].referee.as_ref()?.revealed(point)
    }

    /// Whether it is the turn of somebody at this screen.
    pub(super) fn awaits_player(&self) -> bool {
        self.view().ending().is_none() && self.opponent.is_local(self.view().to_move())
    }

    /// The clocks start with the first flip.
    pub(super) fn is_ticking(&self) -> bool {
        self.clock.is_some() && self.at > 0 && self.view().ending().is_none()
    }

    pub(super) fn time_left(&self, seat: Seat) -> Option<u64> {
        let running = self.is_ticking() && self.view().to_move() == seat;
        let spent = if running { self.now - self.turn_began } else { 0 };
        self.clock.map(|_| self.line[self.at].time[seat.index()].saturating_sub(spent))
    }

    /// Undo and redo stop only where the player is to move.
    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.at).rfind(|index| self.is_players_turn(*index))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let last = self.line.len() - 1;
        (self.at + 1..=last).find(|index| *index == last || self.is_players_turn(*index))
    }

    fn is_players_turn(&self, index: usize) -> bool {
        self.opponent.is_local(self.line[index].view.to_move())
    }

    fn push(&mut self, mut next: Position, outcome: Outcome) {
        let mover = self.view().to_move();
        if let (Some(left), Some(clock)) = (self.time_left(mover), self.clock) {
            let earned = next.view.ending().is_none() && self.at > 0;
            next.time[mover.index()] = left + u64::from(earned) * u64::from(clock.increment) * 1000;
        }
        self.line.truncate(self.at + 1);
        self.line.push(Position { outcome: Some(outcome), ..next });
        self.at += 1;
    }
}

impl Game for Junqi {
    const CARD: Card = Card {
        id: "junqi",
        title: "junqi-title",
        subtitle: "junqi-subtitle",
        blurb: "junqi-blurb",
        help: &[
            ("junqi-help-goal", "junqi-help-goal-text"),
            ("junqi-help-turn", "junqi-help-turn-text"),
            ("junqi-help-moving", "junqi-help-moving-text"),
            ("junqi-help-fights", "junqi-help-fights-text"),
            ("junqi-help-special", "junqi-help-special-text"),
            ("junqi-help-draws", "junqi-help-draws-text"),
            ("junqi-help-tips", "junqi-help-tips-text"),
            ("junqi-help-keys", "junqi-help-keys-text"),
        ],
        setup: SETUP,
        settings: None,
        table_setup: TABLE,
        needs_focus: false,
    };

    type Start = Start;
    type Action = Action;
    type Refusal = Illegal;
    type Summary = Summary;
    type Digest = Digest;
    type Parts = (input::Hand, computer::Thoughts, review::Review);
    type Finished = JunqiFinished;

    fn deal(world: &World, seed: u64) -> Start {
        world.resource::<Settings>().start(seed)
    }

    fn redeal(&self, world: &World, start: &Start, seed: u64) -> Start {
        match (&start.deal, &start.opponent) {
            (Deal::Hidden(..), _) | (_, Opponent::Online { .. }) => Self::deal(world, seed),
            (Deal::Known(old), opponent) => {
                let deal = world.resource::<Settings>().shuffle(seed, old.rules());
                Start::new(deal, opponent.clone(), start.clock, seed)
            }
        }
    }

    fn begin(start: &Start) -> Self {
        let (view, referee) = match start.deal.clone() {
            Deal::Known(deal) => {
                let referee = rules::Game::new(deal);
                (referee.view().clone(), Some(referee))
            }
            Deal::Hidden(rules, first) => (View::opening(rules, first), None),
        };
        let time = [start.clock.map_or(0, |clock| u64::from(clock.minutes) * 60_000); 2];
        Self {
            opponent: start.opponent.clone(),
            assisted: false,
            clock: start.clock,
            line: vec![Position { view, referee, outcome: None, time }],
            at: 0,
            now: 0,
            turn_began: 0,
        }
    }

    fn advance(&mut self, now: u64) {
        self.now = now;
    }

    fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        let mut next = self.line[self.at].clone();
        match action {
            _ if next.view.ending().is_some() => return Err(Illegal::GameOver),
            Action::Play(action) => {
                let referee = next.referee.as_mut().ok_or(Illegal::GameOver)?;
                let outcome = referee.play(*action)?;
                next.view = referee.view().clone();
                self.push(next, outcome);
            }
            Action::Told(outcome) => {
                next.view.apply(outcome.action, outcome.turned_up)?;
                self.push(next, outcome.clone());
            }
            Action::Undo => {
                (self.at, self.assisted) = (self.undo_target().ok_or(Illegal::NoPiece)?, true)
            }
            Action::Redo => self.at = self.redo_target().ok_or(Illegal::NoPiece)?,
            Action::Help => {
                self.assisted = true;
                return Ok(());
            }
        }
        self.turn_began = self.now;
        Ok(())
    }

    fn result(&self) -> Option<(Summary, JunqiFinished)> {
        let (ending, plies, assisted) = (self.view().ending()?, self.view().plies(), self.assisted);
        // An online game is complete only when its deal is known.
        self.line[self.at].referee.as_ref()?;
        let summary =
            Summary { opponent: self.opponent.clone(), winner: ending.winner(), plies, assisted };
        Some((summary, JunqiFinished { ending, plies, assisted }))
    }

    fn describe(&self, _: &Start) -> Phrase {
        let moves = phrase!("junqi-move-count", count = self.view().plies());
        phrase!("kit-pair", first = self.opponent.name(Seat::North), second = moves)
    }

    fn digest(records: &[Record<Summary>]) -> Digest {
        Digest::of(records.iter().map(|record| &record.summary))
    }

    fn headline(digest: &Digest) -> (Phrase, Phrase) {
        records::headline(digest)
    }

    /// The moves that stood, at an even pace.
    fn storyline(&self, _: &[Entry<Action>]) -> Vec<Entry<Action>> {
        let actions = (0..).map_while(|index| self.ply(index)).map(|(_, outcome)| outcome.action);
        (1..).zip(actions).map(|(ply, it)| (ply * REPLAY_STEP, Some(Action::Play(it)))).collect()
    }
}
