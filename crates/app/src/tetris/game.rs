//! One game of Tetris, on one field or two.

use std::time::Duration;

use bevy::prelude::World;
use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{
    self as rules, Duel, DuelStart, Ending, Event, Mode, Player, Refusal, Setup, Stats,
};

use super::far::{FarDuel, Told};
use super::records::{self, Digest, Summary};
use super::settings::{Kind, Settings};
use super::{TetrisFinished, coach, input, news, rival};
use crate::kit::play::{Card, Record};
use crate::kit::prelude::*;

pub(super) const SETUP: Dialog = Dialog("tetris-new");
pub(super) const SETTINGS: Dialog = Dialog("tetris-settings");
pub(super) const TABLE: Dialog = Dialog("tetris-table");

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Start {
    Solo(rules::Start),
    Versus { duel: DuelStart, rival: Rival },
}

/// Who plays the second field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rival {
    Person,
    /// `pace` is the most pieces that it places in a minute.
    Computer {
        level: rules::OneTo<5>,
        pace: u32,
    },
    /// `names` and `seat` are as the server has them; a watcher has no seat.
    Online {
        names: [String; 2],
        seat: Option<Player>,
    },
}

impl Start {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Solo(start) => Kind::of(&start.mode),
            Self::Versus { .. } => Kind::Versus,
        }
    }

    pub(super) fn rival(&self) -> Option<&Rival> {
        match self {
            Self::Solo(_) => None,
            Self::Versus { rival, .. } => Some(rival),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Two(rules::Action),
    /// What the server of an online match said.
    Told(Told),
    #[serde(untagged)]
    One(rules::Action),
}

impl Action {
    pub(super) fn by(player: Player, action: rules::Action) -> Self {
        match player {
            Player::One => Self::One(action),
            Player::Two => Self::Two(action),
        }
    }
}

#[derive(Clone)]
pub(super) struct Tetris {
    arena: Arena,
    rival: Option<Rival>,
    /// In versus, every round so far.
    pub rounds: Vec<Round>,
    /// In Practice, the position after the last edit, which Restart returns to.
    edited: Option<Setup>,
}

/// The first player's figures in one round.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub stats: Stats,
    pub ms: u64,
    /// The score of the match after it.
    pub won: [u32; 2],
}

#[derive(Clone)]
enum Arena {
    Solo(Box<rules::Game>),
    Duel(Box<Duel>),
    Far(Box<FarDuel>),
}

/// Where a versus match stands.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub first_to: u32,
    pub round: u32,
    pub won: [u32; 2],
    pub winner: Option<Player>,
}

impl Tetris {
    /// The players who have a field.
    pub(super) fn players(&self) -> &'static [Player] {
        if self.rival.is_some() { &Player::BOTH } else { &[Player::One] }
    }

    pub(super) fn field(&self, player: Player) -> &rules::Game {
        match &self.arena {
            Arena::Solo(game) => game,
            Arena::Duel(duel) => duel.game(player),
            Arena::Far(duel) => duel.game(player),
        }
    }

    /// The first player's field, which is the only one outside versus.
    pub(super) fn own(&self) -> &rules::Game {
        self.field(Player::One)
    }

    pub(super) fn standing(&self) -> Option<Standing> {
        let duel = match &self.arena {
            Arena::Solo(_) => return None,
            Arena::Far(duel) => return Some(duel.standing()),
            Arena::Duel(duel) => duel,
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

    /// The match, if it is played online.
    pub(super) fn far(&self) -> Option<&FarDuel> {
        match &self.arena {
            Arena::Far(duel) => Some(duel),
            Arena::Solo(_) | Arena::Duel(_) => None,
        }
    }

    fn note_round(&mut self) {
        let Some(Standing { round, won, .. }) = self.standing() else { return };
        let figures = Round { stats: *self.own().stats(), ms: self.own().play_ms(), won };
        self.rounds.truncate((round as usize).saturating_sub(1));
        self.rounds.push(figures);
    }

    pub(super) fn take_events(&mut self) -> Vec<(Player, Event)> {
        let mut all = Vec::new();
        for &player in self.players() {
            let events: Vec<_> = match &mut self.arena {
                Arena::Solo(game) => game.drain_events().collect(),
                Arena::Duel(duel) => duel.drain_events(player).collect(),
                Arena::Far(duel) => duel.drain_events(player).collect(),
            };
            all.extend(events.into_iter().map(|event| (player, event)));
        }
        all
    }
}

impl Game for Tetris {
    const CARD: Card = Card {
        id: "tetris",
        title: "tetris-title",
        subtitle: "tetris-subtitle",
        blurb: "tetris-blurb",
        help: &[
            ("tetris-help-goal", "tetris-help-goal-text"),
            ("tetris-help-keys", "tetris-help-keys-text"),
            ("tetris-help-touch", "tetris-help-touch-text"),
            ("tetris-help-aids", "tetris-help-aids-text"),
            ("tetris-help-score", "tetris-help-score-text"),
            ("tetris-help-versus", "tetris-help-versus-text"),
            ("tetris-help-practice", "tetris-help-practice-text"),
            ("tetris-help-finesse", "tetris-help-finesse-text"),
        ],
        setup: SETUP,
        settings: Some(SETTINGS),
        table_setup: TABLE,
        needs_focus: true,
    };

    type Start = Start;
    type Action = Action;
    type Refusal = Refusal;
    type Summary = Summary;
    type Digest = Digest;
    type Parts = (input::Interrupted, news::Callouts, coach::Coach, rival::Computer);
    type Finished = TetrisFinished;

    fn deal(world: &World, seed: u64) -> Start {
        let settings = world.resource::<Settings>();
        settings.start(settings.rules_mode(settings.mode), seed)
    }

    fn usual(world: &World, seed: u64) -> Start {
        let settings = world.resource::<Settings>();
        settings.start(settings.rules_mode(Kind::Marathon), seed)
    }

    fn redeal(&self, world: &World, start: &Start, seed: u64) -> Start {
        let mode = match (start, self.edited.clone()) {
            (_, Some(mut setup)) => {
                setup.gravity = self.own().has_gravity();
                Mode::Practice(setup.into())
            }
            (Start::Solo(start), _) => start.mode.clone(),
            (Start::Versus { .. }, _) => Mode::Versus,
        };
        world.resource::<Settings>().start(mode, seed)
    }

    fn begin(start: &Start) -> Self {
        let arena = match start.clone() {
            Start::Solo(start) => Arena::Solo(rules::Game::new(start).into()),
            Start::Versus { duel, rival: Rival::Online { seat, .. } } => {
                Arena::Far(FarDuel::new(duel, seat).into())
            }
            Start::Versus { duel, .. } => Arena::Duel(Duel::new(duel).into()),
        };
        Self { arena, rival: start.rival().cloned(), rounds: Vec::new(), edited: None }
    }

    fn advance(&mut self, now: u64) {
        // A step that is shorter than the break between two rounds cannot miss the end of one.
        while let Arena::Duel(duel) = &mut self.arena
            && duel.winner().is_none()
            && duel.now_ms() + 2000 < now
            && duel.advance(duel.now_ms() + 2000).is_ok()
        {
            self.note_round();
        }
        // The kit's clock never runs back, and stops short of the rules' limit.
        let _ = match &mut self.arena {
            Arena::Solo(game) => game.advance(now),
            Arena::Duel(duel) => duel.advance(now),
            Arena::Far(duel) => duel.advance(now),
        };
        self.note_round();
    }

    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        match (&mut self.arena, action) {
            (Arena::Solo(game), Action::One(action)) => game.play(game.now_ms(), action),
            (Arena::Duel(duel), Action::One(it)) => duel.play(duel.now_ms(), Player::One, it),
            (Arena::Duel(duel), Action::Two(it)) => duel.play(duel.now_ms(), Player::Two, it),
            (Arena::Far(duel), Action::One(action)) => duel.play(action),
            (Arena::Far(duel), Action::Told(told)) => duel.hear(told),
            _ => Err(Refusal::NotVersus),
        }?;
        use rules::Action::{Load, Paint, SetQueue};
        if let Action::One(Load(_) | Paint { .. } | SetQueue(_)) = action {
            self.edited = Some(self.own().setup());
        }
        self.note_round();
        Ok(())
    }

    fn result(&self) -> Option<(Summary, TetrisFinished)> {
        let game = self.own();
        let ending = match self.standing() {
            // Practice has no end: a top-out there can be undone.
            None => game.ending().filter(|_| !self.is_practice())?,
            Some(standing) if standing.winner? == Player::One => Ending::Outlasted,
            Some(_) => {
                game.ending().filter(|it| *it == Ending::ToppedOut).unwrap_or(Ending::Resigned)
            }
        };
        let (stats, time) = (game.stats(), Duration::from_millis(game.play_ms()));
        let finished = TetrisFinished { ending, score: stats.score, lines: stats.lines, time };
        Some((Summary::of(game, self.standing().zip(self.rival.clone()), ending), finished))
    }

    fn describe(&self, start: &Start) -> Phrase {
        let lines = phrase!("tetris-line-count", count = self.own().stats().lines);
        phrase!("kit-pair", first = start.kind().name(), second = lines)
    }

    fn digest(records: &[Record<Summary>]) -> Digest {
        Digest::of(records)
    }

    fn headline(digest: &Digest) -> (Phrase, Phrase) {
        records::headline(digest)
    }

    fn slot(start: &Start) -> &'static str {
        start.kind().name()
    }

    /// The marks, which fall at each lock.
    fn is_step(action: Option<&Action>) -> bool {
        action.is_none()
    }

    fn settle(&mut self) {
        self.take_events();
    }
}
