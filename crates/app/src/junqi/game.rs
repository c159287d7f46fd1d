//! One game, with its clocks and its undo. The deal is private: all else sees only views.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::Playable;
use teahouse_rules::junqi::{
    self as rules, Clocks, Illegal, Outcome, Piece, Point, Seat, TimedGame, View,
};

use super::lesson::STEPS;
use super::records::Summary;
use super::result::JunqiFinished;
use super::start::{Deal, Opponent, Pair, Start};
use crate::kit::play::{Controller, Entry, History, Played, Undoable};
use crate::kit::prelude::*;

/// How long a replay rests on each ply.
pub(super) const REPLAY_STEP: u64 = 1000;

pub(super) type Action = Undoable<Ply>;

/// One player's turn in Junqi.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Ply {
    /// A flip, a move or a resignation.
    Chosen(rules::Action),
    /// What the server says happened. It is stored as `Chosen` once the deal is known.
    #[serde(skip)]
    Announced(Outcome),
}

/// The action that plays a ply.
pub(super) fn ply(action: rules::Action) -> Action {
    Action::Play(Ply::Chosen(action))
}

/// Names flip Junqi in [`NewGame`](crate::NewGame), [`Positions`](crate::Positions) and the events.
///
/// | | Type |
/// |---|---|
/// | Position | [`View`], which does not know the face-down pieces |
/// | Action | [`Undoable`]`<`[`Ply`]`>`, for the seat with that [`Seat::index`] |
/// | Refusal | [`Illegal`] |
/// | Event | [`Outcome`], for each flip, move and fight |
/// | Result | [`JunqiFinished`] |
#[derive(TypePath, Clone)]
pub struct Junqi {
    pub(super) opponent: Opponent,
    pair: Pair,
    /// The step of the lesson, if this is one.
    pub(super) lesson: Option<usize>,
    /// The opening, and then the position after each ply.
    history: History<Position>,
    now: u64,
    /// A ply has been played since the events were last taken.
    has_moved: bool,
}

#[derive(Clone)]
enum Position {
    Known(Box<TimedGame>),
    /// Online or in a lesson, with no deal and no clocks: the view, and what led to it.
    Hidden(Box<(View, Option<Outcome>)>),
}

impl Position {
    fn view(&self) -> &View {
        match self {
            Self::Known(timed) => timed.game().view(),
            Self::Hidden(hidden) => &hidden.0,
        }
    }

    fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Known(timed) => timed.last(),
            Self::Hidden(hidden) => hidden.1.as_ref(),
        }
    }
}

impl Junqi {
    fn latest(&self) -> &Position {
        &self.history.done()[self.len()]
    }

    /// The game with its clocks, unless the server has those.
    fn timed(&self) -> Option<&TimedGame> {
        if let Position::Known(timed) = self.latest() { Some(timed) } else { None }
    }

    pub(super) fn view(&self) -> &View {
        self.latest().view()
    }

    pub(super) fn name(&self, seat: Seat) -> Phrase {
        self.opponent.name(seat, &self.pair)
    }

    /// The name without the computer's level.
    pub(super) fn short_name(&self, seat: Seat) -> Phrase {
        let is_computer = self.opponent.controller(seat) == Controller::Bot;
        if is_computer { "kit-computer".into() } else { self.name(seat) }
    }

    /// The two people at this screen, with this game in their score once it is won.
    pub(super) fn pair(&self) -> Pair {
        let (mut pair, winner) =
            (self.pair.clone(), self.view().ending().and_then(|it| it.winner()));
        if let (Opponent::Person, Some(winner)) = (&self.opponent, winner) {
            pair.wins[winner.index()] = pair.wins[winner.index()].saturating_add(1);
        }
        pair
    }

    /// The move that the lesson is waiting for.
    pub(super) fn lesson_move(&self) -> Option<rules::Action> {
        STEPS[self.lesson.filter(|_| self.len() == 0)?].action.parse().ok()
    }

    /// How many plies lead to the position on the board.
    pub(super) fn len(&self) -> usize {
        self.history.done().len() - 1
    }

    /// The `index`th ply, with the view before it.
    pub(super) fn ply(&self, index: usize) -> Option<(&View, &Outcome)> {
        let [before, after] = self.history.done().get(index..index + 2)? else { return None };
        Some((before.view(), after.outcome()?))
    }

    pub(super) fn last(&self) -> Option<&Outcome> {
        self.latest().outcome()
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.history.assisted
    }

    /// The face-down piece on a point, once the game is over.
    pub(super) fn revealed(&self, point: Point) -> Option<Piece> {
        self.timed()?.game().revealed(point)
    }

    /// Whether it is the turn of somebody at this screen.
    pub(super) fn awaits_player(&self) -> bool {
        self.view().ending().is_none() && self.opponent.is_local(self.view().to_move())
    }

    pub(super) fn time_left(&self, seat: Seat) -> Option<u64> {
        self.timed()?.time_left(seat)
    }

    /// The action that ends the game, if a clock has run out.
    pub(super) fn timeout(&self) -> Option<rules::Action> {
        self.timed()?.timeout()
    }

    /// What is left on the clock that is running, if one is.
    pub(super) fn running_time(&self) -> Option<u64> {
        self.timed().filter(|it| it.is_ticking())?.time_left(self.view().to_move())
    }

    /// How many plies undo takes back. It stops only where the player is to move.
    pub(super) fn undo_length(&self) -> Option<usize> {
        let earlier = self.history.done().iter().rev().skip(1);
        Some(self.distance_to_players_turn(earlier)? + 1)
    }

    pub(super) fn redo_length(&self) -> Option<usize> {
        let later = self.history.undone();
        Some(self.distance_to_players_turn(later.iter()).or(later.len().checked_sub(1))? + 1)
    }

    fn distance_to_players_turn<'a>(
        &self,
        mut positions: impl Iterator<Item = &'a Position>,
    ) -> Option<usize> {
        positions.position(|it| self.opponent.is_local(it.view().to_move()))
    }
}

impl Playable for Junqi {
    type Start = Start;
    type Action = Action;
    type Refusal = Illegal;

    fn begin(start: &Start) -> Self {
        let clocks = start.clock.map(|it| Clocks::new(it.minutes, it.increment).from_first_move());
        let opening = match start.deal.clone() {
            Deal::Known(deal) => Position::Known(TimedGame::begin(&(deal, clocks)).into()),
            Deal::Hidden(rules, first) => {
                Position::Hidden((View::opening(rules, first), None).into())
            }
            Deal::Lesson(step) => {
                let view = STEPS[step].position.parse().expect("the lesson's test reads it");
                Position::Hidden((view, None).into())
            }
        };
        Self {
            opponent: start.opponent.clone(),
            pair: start.pair.clone(),
            lesson: if let Deal::Lesson(step) = start.deal { Some(step) } else { None },
            history: History::new(vec![opening]),
            now: 0,
            has_moved: false,
        }
    }

    fn advance(&mut self, now: u64) -> bool {
        self.now = now;
        match self.history.last_mut() {
            Some(Position::Known(timed)) => timed.advance(now),
            _ => false,
        }
    }

    fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        match action {
            _ if self.view().ending().is_some() => return Err(Illegal::GameOver),
            Action::Play(ply) => {
                let mut next = self.latest().clone();
                match (&mut next, ply) {
                    (Position::Known(timed), Ply::Chosen(action)) => timed.play(action)?,
                    (Position::Hidden(hidden), Ply::Announced(it)) => {
                        hidden.1 = Some(hidden.0.apply(it.action, it.turned_up)?);
                    }
                    // A lesson has at most one piece face down.
                    (Position::Hidden(hidden), Ply::Chosen(action)) if self.lesson.is_some() => {
                        let last = Piece::all().find(|piece| hidden.0.face_down(*piece) > 0);
                        let turned_up = last.filter(|_| matches!(action, rules::Action::Flip(_)));
                        hidden.1 = Some(hidden.0.apply(*action, turned_up)?);
                    }
                    _ => return Err(Illegal::GameOver),
                }
                self.history.push(next);
                self.has_moved = true;
            }
            Action::Undo => self.history.undo(self.undo_length().ok_or(Illegal::NoPiece)?),
            Action::Redo => self.history.redo(self.redo_length().ok_or(Illegal::NoPiece)?),
            Action::Help => self.history.assisted = true,
            Action::GiveUp => return Err(Illegal::GameOver),
        }
        if let (Action::Undo | Action::Redo, Some(Position::Known(timed))) =
            (action, self.history.last_mut())
        {
            timed.restart_turn(self.now);
        }
        Ok(())
    }

    /// An online game is complete only when its deal is known.
    fn is_over(&self) -> bool {
        self.timed().is_some_and(TimedGame::is_over)
    }
}

impl Played for Junqi {
    /// The latest ply.
    type Event = Outcome;
    type Position = View;
    type Result = JunqiFinished;

    fn position(&self) -> &View {
        self.view()
    }

    fn result(&self, start: &Start) -> Option<JunqiFinished> {
        let (Summary { plies, assisted, .. }, ending) = (self.summary()?, self.view().ending()?);
        let Deal::Known(start) = start.deal.clone() else { return None };
        let computer =
            if let Opponent::Computer(it) = self.opponent { Some(it.into()) } else { None };
        Some(JunqiFinished { start, computer, ending, plies, assisted })
    }

    fn is_allowed(action: &Action, allowed: Allowed) -> bool {
        action.is_allowed(allowed)
    }

    fn seats(start: &Start) -> Vec<Controller> {
        if let Deal::Lesson(_) = start.deal {
            // Nobody answers a lesson's move.
            return vec![Controller::Local, Controller::Remote];
        }
        Seat::ALL.map(|seat| start.opponent.controller(seat)).into()
    }

    /// Nobody moves, resigns or agrees on another's behalf.
    fn is_for(&self, seat: usize, action: &Action) -> bool {
        match action {
            Action::Play(Ply::Chosen(rules::Action::Resign(own) | rules::Action::TimeOut(own))) => {
                own.index() == seat
            }
            Action::Play(Ply::Chosen(rules::Action::AgreeDraw)) => {
                self.opponent == Opponent::Person
            }
            Action::Play(_) => self.view().to_move().index() == seat,
            Action::Undo | Action::Redo | Action::Help | Action::GiveUp => {
                !matches!(self.opponent, Opponent::Online { .. })
            }
        }
    }

    fn take_events(&mut self) -> Vec<Outcome> {
        let has_moved = std::mem::take(&mut self.has_moved);
        self.last().filter(|_| has_moved).cloned().into_iter().collect()
    }
}

impl Recorded for Junqi {
    const ID: &str = "junqi";

    type Summary = Summary;

    fn summary(&self) -> Option<Summary> {
        let (winner, plies) = (self.view().ending()?.winner(), self.view().plies());
        Some(Summary {
            opponent: self.opponent.clone(),
            pair: self.pair.clone(),
            winner,
            plies,
            assisted: self.is_assisted(),
        })
    }

    fn describe(&self, _: &Start) -> Phrase {
        let moves = phrase!("army-move-count", count = self.view().plies());
        phrase!("kit-pair", first = self.name(Seat::North), second = moves)
    }

    fn is_kept(start: &Start) -> bool {
        !matches!(start.deal, Deal::Lesson(_))
    }

    /// The moves that stood, at an even pace.
    fn replay_entries(&self, _: &[Entry<Action>]) -> Vec<Entry<Action>> {
        let actions = self.history.done().iter().filter_map(|it| Some(it.outcome()?.action));
        (1..).zip(actions).map(|(count, action)| (count * REPLAY_STEP, Some(ply(action)))).collect()
    }
}
