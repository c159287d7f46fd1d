//! One game of Tetris, on one field or two.

use std::time::Duration;

use bevy::prelude::{Entity, TypePath};
use serde::{Deserialize, Serialize};
use teahouse_rules::Playable;
use teahouse_rules::tetris::{
    self as rules, Drill, Duel, Ending, Event, Mode, Player, Refusal, Setup, Stats, Tally,
};

use super::online_duel::{OnlineDuel, ServerUpdate};
use super::records::Summary;
use super::result::TetrisFinished;
use super::start::{Rival, Standing, Start};
use crate::kit::play::{Controller, Played};
use crate::kit::prelude::*;

/// An action in Tetris, with the field that it is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// On the second field of a match, which is seat 1's.
    Two(rules::Action),
    /// What the server of an online match said.
    #[doc(hidden)]
    #[serde(rename = "told")]
    Server(ServerUpdate),
    /// On the first or only field, which is seat 0's.
    #[serde(untagged)]
    One(rules::Action),
}

/// Asks for an action on a player's field.
pub(crate) fn act(game: Entity, player: Player, action: rules::Action) -> Act<Tetris> {
    let action = match player {
        Player::One => Action::One(action),
        Player::Two => Action::Two(action),
    };
    Act::new(game, player as usize, action)
}

/// Names Tetris in [`NewGame`](crate::NewGame), [`Positions`](crate::Positions) and the events.
///
/// | | Type |
/// |---|---|
/// | Position | This type, whose [`field`](Self::field) has all the rest |
/// | Action | [`TetrisAction`](Action) |
/// | Refusal | [`Refusal`] |
/// | Event | `(`[`Player`]`, `[`Event`]`)`, such as a lock with the rows that it cleared |
/// | Result | [`TetrisFinished`] |
#[derive(TypePath, Clone)]
pub struct Tetris {
    fields: Fields,
    rival: Option<Rival>,
    /// In versus, every round so far.
    pub(super) rounds: Vec<Round>,
    /// In Practice, the position after the last edit, which Restart returns to.
    pub(super) edited: Option<Setup>,
}

/// Both players' figures in one round.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub tallies: [Tally; 2],
    /// The score of the match after it.
    pub won: [u32; 2],
}

#[derive(Clone)]
enum Fields {
    Solo(Box<rules::Game>),
    Duel(Box<Duel>),
    Online(Box<OnlineDuel>),
}

impl Tetris {
    /// A player's field, with its pieces and score. Only a match has one for [`Player::Two`].
    pub fn field(&self, player: Player) -> Option<&rules::Game> {
        self.players().contains(&player).then(|| self.game_of(player))
    }

    /// The players who have a field.
    pub(super) fn players(&self) -> &'static [Player] {
        if self.rival.is_some() { &Player::BOTH } else { &[Player::One] }
    }

    pub(super) fn game_of(&self, player: Player) -> &rules::Game {
        match &self.fields {
            Fields::Solo(game) => game,
            Fields::Duel(duel) => duel.game(player),
            Fields::Online(duel) => duel.game(player),
        }
    }

    /// The first player's field, which is the only one outside versus.
    pub(super) fn own(&self) -> &rules::Game {
        self.game_of(Player::One)
    }

    pub(super) fn standing(&self) -> Option<Standing> {
        let duel = match &self.fields {
            Fields::Solo(_) => return None,
            Fields::Online(duel) => return Some(duel.standing()),
            Fields::Duel(duel) => duel,
        };
        Some(Standing {
            first_to: duel.start().first_to.get(),
            round: duel.round(),
            won: Player::BOTH.map(|player| duel.rounds_won(player)),
            winner: duel.winner(),
        })
    }

    pub(super) fn is_practice(&self) -> bool {
        matches!(self.own().start().mode, Mode::Practice(_))
    }

    pub(super) fn drill(&self) -> Option<&Drill> {
        if let Mode::Drill(drill) = &self.own().start().mode { Some(drill) } else { None }
    }

    /// Whether it is one field, and neither Practice nor a drill.
    pub(super) fn is_solo_game(&self) -> bool {
        self.rival.is_none() && !self.is_practice() && self.drill().is_none()
    }

    /// The first player's game as it stands, had it ended so.
    pub(super) fn summary_if(&self, ending: Ending) -> Summary {
        let tally = match self.rival {
            Some(_) => self.rounds.iter().map(|round| round.tallies[0]).sum(),
            None => self.own().tally(),
        };
        Summary::of(self.own(), tally, self.standing().zip(self.rival.clone()), ending)
    }

    /// The match, if it is played online.
    pub(super) fn online(&self) -> Option<&OnlineDuel> {
        match &self.fields {
            Fields::Online(duel) => Some(duel),
            Fields::Solo(_) | Fields::Duel(_) => None,
        }
    }

    /// How it ended for the first player. Practice has no end: a top-out there can be undone.
    pub(super) fn ending(&self) -> Option<Ending> {
        let ending = self.own().ending();
        match self.standing() {
            None => ending.filter(|_| !self.is_practice()),
            Some(standing) if standing.winner? == Player::One => Some(Ending::Outlasted),
            Some(_) => ending.filter(|it| *it == Ending::ToppedOut).or(Some(Ending::Resigned)),
        }
    }

    /// All that time alone can change, or that changes with it.
    fn moving_parts(&self) -> impl PartialEq + use<> {
        Player::BOTH.map(|player| {
            let field = self.game_of(player);
            (field.active(), *field.stats(), field.ending(), field.countdown_ms().div_ceil(500))
        })
    }

    fn note_round(&mut self) {
        let Some(Standing { round, won, .. }) = self.standing() else { return };
        let figures = Round { tallies: Player::BOTH.map(|it| self.game_of(it).tally()), won };
        self.rounds.truncate((round as usize).saturating_sub(1));
        self.rounds.push(figures);
    }
}

impl Playable for Tetris {
    type Start = Start;
    type Action = Action;
    type Refusal = Refusal;

    fn begin(start: &Start) -> Self {
        let fields = match start.clone() {
            Start::Solo(start) => Fields::Solo(rules::Game::new(start).into()),
            Start::Versus { duel, rival: Rival::Online { seat, .. } } => {
                Fields::Online(OnlineDuel::new(duel, seat).into())
            }
            Start::Versus { duel, .. } => Fields::Duel(Duel::new(duel).into()),
        };
        Self { fields, rival: start.rival().cloned(), rounds: Vec::new(), edited: None }
    }

    fn advance(&mut self, now: u64) -> bool {
        let before = self.moving_parts();
        // A step that is shorter than the break between two rounds cannot miss the end of one.
        while let Fields::Duel(duel) = &mut self.fields
            && duel.winner().is_none()
            && duel.now_ms() + 2000 < now
            && duel.advance(duel.now_ms() + 2000).is_ok()
        {
            self.note_round();
        }
        // The kit's clock never runs back, and stops short of the rules' limit.
        let _ = match &mut self.fields {
            Fields::Solo(game) => game.advance(now),
            Fields::Duel(duel) => duel.advance(now),
            Fields::Online(duel) => duel.advance(now),
        };
        self.note_round();
        self.moving_parts() != before
    }

    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        match (&mut self.fields, action) {
            (Fields::Solo(game), Action::One(action)) => game.play(game.now_ms(), action),
            (Fields::Duel(duel), Action::One(it)) => duel.play(duel.now_ms(), Player::One, it),
            (Fields::Duel(duel), Action::Two(it)) => duel.play(duel.now_ms(), Player::Two, it),
            (Fields::Online(duel), Action::One(action)) => duel.play(action),
            (Fields::Online(duel), Action::Server(told)) => duel.apply(told),
            _ => Err(Refusal::NotVersus),
        }?;
        use rules::Action::{Load, Paint, SetQueue};
        if let Action::One(Load(_) | Paint { .. } | SetQueue(_)) = action {
            self.edited = Some(self.own().setup());
        }
        self.note_round();
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}

impl Played for Tetris {
    type Event = (Player, Event);
    type Position = Self;
    type Result = TetrisFinished;

    fn position(&self) -> &Self {
        self
    }

    fn result(&self, start: &Start) -> Option<TetrisFinished> {
        let (Stats { score, lines, .. }, mode) =
            (*self.own().stats(), self.own().start().mode.clone());
        let seed = match start {
            Start::Solo(start) => start.seed,
            Start::Versus { duel, .. } => duel.seed,
        };
        let time = Duration::from_millis(self.own().play_ms());
        Some(TetrisFinished { mode, seed, ending: self.ending()?, score, lines, time })
    }

    fn is_allowed(action: &Action, allowed: Allowed) -> bool {
        use rules::Action::{Load, Paint, SetQueue, Undo};
        match action {
            Action::One(Undo) => allowed.undo,
            Action::One(Load(_) | Paint { .. } | SetQueue(_)) => allowed.other_games,
            _ => true,
        }
    }

    fn seats(start: &Start) -> Vec<Controller> {
        match start.rival() {
            None => vec![Controller::Local],
            Some(Rival::Person) => vec![Controller::Local; 2],
            Some(Rival::Computer { .. }) => vec![Controller::Local, Controller::Bot],
            Some(Rival::Online { seat: Some(_), .. }) => {
                vec![Controller::Local, Controller::Remote]
            }
            Some(Rival::Online { seat: None, .. }) => vec![Controller::Remote; 2],
        }
    }

    fn is_for(&self, seat: usize, action: &Action) -> bool {
        matches!((seat, action), (0, Action::One(_)) | (1, Action::Two(_)))
    }

    fn take_events(&mut self) -> Vec<(Player, Event)> {
        let mut all = Vec::new();
        for &player in self.players() {
            let events: Vec<_> = match &mut self.fields {
                Fields::Solo(game) => game.drain_events().collect(),
                Fields::Duel(duel) => duel.drain_events(player).collect(),
                Fields::Online(duel) => duel.drain_events(player).collect(),
            };
            all.extend(events.into_iter().map(|event| (player, event)));
        }
        all
    }
}

impl Recorded for Tetris {
    const ID: &str = "tetris";

    type Summary = Summary;

    fn summary(&self) -> Option<Summary> {
        Some(self.summary_if(self.ending()?))
    }

    /// A piece can lock with no key pressed, and the save must reach that far.
    fn marks_time((_, event): &(Player, Event)) -> bool {
        matches!(event, Event::Locked(_))
    }

    fn describe(&self, start: &Start) -> Phrase {
        let lines = phrase!("tetris-line-count", count = self.own().stats().lines);
        let detail = self.drill().map_or(lines, |drill| super::drill_list::title(drill.name()));
        phrase!("kit-pair", first = start.kind().name(), second = detail)
    }

    fn slot(start: &Start) -> &'static str {
        start.kind().name()
    }

    /// The marks, which fall at each lock.
    fn is_step(action: Option<&Action>) -> bool {
        action.is_none()
    }
}
