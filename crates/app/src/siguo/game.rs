//! One game, from laying out to its end. The referee is private: all else asks for a view.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::Playable;
use teahouse_rules::siguo::{
    self as rules, Action, Game, Illegal, Layout, Outcome, Point, Seat, Variant, View,
};

use super::lesson::STEPS;
use super::records::Summary;
use super::result::SiguoFinished;
use super::start::{Deal, Start};
use crate::kit::play::{Controller, Entry, Played};
use crate::kit::prelude::*;

/// How long a replay rests on each action.
pub(super) const REPLAY_STEP: u64 = 1000;

/// What a seat does in hidden or four-player Junqi.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SiguoAction {
    /// A person is ready, with this layout. Only games that the player sets up wait for it.
    LayOut(Seat, Layout),
    /// The player was shown a move, or went on from a replay.
    Help,
    /// What the server says happened. It is stored as `Play` once the layouts are known.
    #[serde(skip)]
    Announced(Outcome),
    /// A move, a skip or a resignation.
    #[serde(untagged)]
    Play(Action),
}

/// Names hidden and four-player Junqi in [`NewGame`](crate::NewGame),
/// [`Positions`](crate::Positions) and the events.
///
/// | | Type |
/// |---|---|
/// | Position | A watcher's [`View`], which knows no hidden piece |
/// | Action | [`SiguoAction`], for the seat with that [`Seat::index`] |
/// | Refusal | [`Illegal`] |
/// | Event | [`Outcome`], for each move, fight and skip |
/// | Result | [`SiguoFinished`] |
#[derive(TypePath, Clone)]
pub struct Siguo {
    /// With the layouts that have been chosen since.
    pub(super) settled: Start,
    known: Known,
    public: View,
    /// The people at this screen who have yet to lay out.
    unready: Vec<Seat>,
    pub(super) is_assisted: bool,
    /// An action has been played since the events were last taken.
    has_moved: bool,
}

#[derive(Clone)]
enum Known {
    Everything(Game),
    /// Online, one has only one's own view.
    OwnView(View),
}

impl Siguo {
    pub(super) fn variant(&self) -> Variant {
        self.public.variant()
    }

    /// What everybody knows.
    pub(super) fn public(&self) -> &View {
        &self.public
    }

    /// What a seat knows, as far as that is known here.
    pub(super) fn view(&self, seat: Seat) -> View {
        match &self.known {
            Known::Everything(game) => game.view(seat),
            Known::OwnView(view) if view.viewer() == Some(seat) => view.clone(),
            Known::OwnView(_) => self.public.clone(),
        }
    }

    /// Every piece, for a game that is over or is being replayed.
    pub(super) fn uncovered(&self) -> &View {
        match &self.known {
            Known::Everything(game) => game.full_view(),
            Known::OwnView(view) => view,
        }
    }

    pub(super) fn is_laying_out(&self) -> bool {
        matches!(self.settled.deal, Deal::Hidden { is_laying_out: true, .. })
            || !self.unready.is_empty()
    }

    pub(super) fn is_unready(&self, seat: Seat) -> bool {
        self.unready.contains(&seat)
    }

    /// The seat that is to move, while the game runs.
    pub(super) fn mover(&self) -> Option<Seat> {
        (!self.is_laying_out() && self.public.ending().is_none()).then(|| self.public.to_move())
    }

    /// Whether there are people at this screen, and all of them are out of a running game.
    pub(super) fn goes_on_without_people(&self) -> bool {
        let in_play = self.settled.players.here().map(|seat| self.public.is_in_play(seat));
        self.mover().is_some() && in_play.max() == Some(false)
    }

    /// The points that a move would pass, which do not depend on any hidden piece.
    pub(super) fn route(&self, action: Action) -> Vec<Point> {
        let Known::Everything(mut game) = self.known.clone() else { return Vec::new() };
        game.play(action).map_or(Vec::new(), |_| game.full_view().last_route().to_vec())
    }

    /// How many actions lead to the position on the board.
    pub(super) fn len(&self) -> usize {
        self.public.history().len()
    }

    /// The running score, with this game in it once it is won.
    pub(super) fn wins(&self) -> [u32; 4] {
        let has_won = |seat| u32::from(self.public.has_won(seat));
        Seat::ALL.map(|seat| self.settled.wins[seat.index()].saturating_add(has_won(seat)))
    }

    /// The move that the lesson is waiting for.
    pub(super) fn lesson_move(&self) -> Option<Action> {
        STEPS[self.settled.lesson.filter(|_| self.len() == 0)?].action.parse().ok()
    }

    fn lay_out(&mut self, seat: Seat, layout: Layout) -> Result<(), Illegal> {
        if !self.is_unready(seat) {
            return Err(Illegal::NotYourDecision);
        }
        if let Deal::Known(old) = &self.settled.deal {
            let chosen = |&it: &Seat| if it == seat { Some(layout) } else { old.layout(it) };
            let layouts = Vec::from_iter(self.variant().seats().iter().filter_map(chosen));
            let new = rules::Start::new(self.variant(), &layouts).or(Err(Illegal::NotInPlay))?;
            let game = Game::new(&new);
            (self.public, self.known) = (game.watcher_view(), Known::Everything(game));
            self.settled.deal = Deal::Known(new);
        }
        self.unready.retain(|it| *it != seat);
        Ok(())
    }
}

impl Playable for Siguo {
    type Start = Start;
    type Action = SiguoAction;
    type Refusal = Illegal;

    fn begin(start: &Start) -> Self {
        let (public, known) = match &start.deal {
            Deal::Known(deal) => {
                let game = Game::new(deal);
                (game.watcher_view(), Known::Everything(game))
            }
            Deal::Hidden { view, .. } => (view.for_watcher(), Known::OwnView(View::clone(view))),
        };
        let unready = start.players.here().filter(|it| start.lays_out && public.is_in_play(*it));
        let (settled, unready) = (start.clone(), unready.collect());
        Self { settled, known, public, unready, is_assisted: false, has_moved: false }
    }

    fn advance(&mut self, _: u64) -> bool {
        false
    }

    fn play(&mut self, action: &SiguoAction) -> Result<(), Illegal> {
        let is_laying_out = self.is_laying_out();
        let outcome = match (action, &mut self.known) {
            (SiguoAction::LayOut(seat, layout), _) => return self.lay_out(*seat, *layout),
            _ if is_laying_out => return Err(Illegal::NotYourTurn),
            (SiguoAction::Help, _) => {
                self.is_assisted = true;
                return Ok(());
            }
            (SiguoAction::Play(action), Known::Everything(game)) => game.play(*action)?,
            (SiguoAction::Announced(outcome), Known::OwnView(view)) => {
                view.apply(outcome)?;
                outcome.clone()
            }
            _ => return Err(Illegal::NotYourDecision),
        };
        self.has_moved = true;
        self.public.apply(&outcome)
    }

    /// An online game is complete only when its layouts are known, and a lesson never is.
    fn is_over(&self) -> bool {
        matches!(self.known, Known::Everything(_))
            && self.public.ending().is_some()
            && self.settled.lesson.is_none()
    }
}

impl Played for Siguo {
    /// The latest action.
    type Event = Outcome;
    type Position = View;
    type Result = SiguoFinished;

    fn position(&self) -> &View {
        &self.public
    }

    fn result(&self, _: &Start) -> Option<SiguoFinished> {
        let Deal::Known(start) = self.settled.deal.clone() else { return None };
        let (ending, turns) = (self.public.ending()?, self.public.turns());
        Some(SiguoFinished { start, ending, turns, assisted: self.is_assisted })
    }

    fn seats(start: &Start) -> Vec<Controller> {
        Seat::ALL.map(|seat| start.players.controller(seat)).into()
    }

    /// Nobody acts on another's behalf. Draws and time-outs are the referee's to declare.
    fn is_for(&self, seat: usize, action: &SiguoAction) -> bool {
        match *action {
            SiguoAction::LayOut(own, _)
            | SiguoAction::Play(Action::Resign(own) | Action::Leave(own)) => own.index() == seat,
            SiguoAction::Play(Action::Move { .. } | Action::Skip) | SiguoAction::Help => {
                self.mover().is_some_and(|mover| mover.index() == seat)
            }
            _ => false,
        }
    }

    fn is_allowed(action: &SiguoAction, allowed: Allowed) -> bool {
        allowed.hints || !matches!(action, SiguoAction::Help)
    }

    fn take_events(&mut self) -> Vec<Outcome> {
        let has_moved = std::mem::take(&mut self.has_moved);
        self.public.history().last().filter(|_| has_moved).cloned().into_iter().collect()
    }
}

impl Recorded for Siguo {
    const ID: &str = "siguo";
    type Summary = Summary;

    fn summary(&self) -> Option<Summary> {
        self.public.ending()?;
        Some(Summary {
            variant: self.variant(),
            players: self.settled.players.clone(),
            winners: Seat::ALL.into_iter().filter(|seat| self.public.has_won(*seat)).collect(),
            turns: self.public.turns(),
            assisted: self.is_assisted,
        })
    }

    fn describe(&self, _: &Start) -> Phrase {
        let moves = phrase!("army-move-count", count = self.public.turns());
        phrase!("kit-pair", first = super::names::variant(self.variant()), second = moves)
    }

    fn is_kept(start: &Start) -> bool {
        start.lesson.is_none()
    }

    fn amend(&mut self, start: &Start) {
        self.settled.marks.clone_from(&start.marks);
    }

    /// The layouts at once, and then the actions at an even pace.
    fn replay_entries(&self, log: &[Entry<SiguoAction>]) -> Vec<Entry<SiguoAction>> {
        let layouts = log.iter().filter(|entry| matches!(entry.1, Some(SiguoAction::LayOut(..))));
        let actions = self.public.history().iter().map(|it| Some(SiguoAction::Play(it.action)));
        let times = (1..).map(|count| count * REPLAY_STEP);
        layouts.map(|entry| (0, entry.1.clone())).chain(times.zip(actions)).collect()
    }

    fn is_step(action: Option<&SiguoAction>) -> bool {
        matches!(action, Some(SiguoAction::Play(_)))
    }
}
