//! Everything that is settled before the first move, and the notes that are kept beside it.

use serde::{Deserialize, Serialize};
use teahouse_bots::siguo as bots;
use teahouse_rules::siguo::{self as rules, Seat, Variant, View};

use super::guess::Mark;
use crate::kit::play::Controller;

#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub(super) deal: Deal,
    pub(super) players: Players,
    /// The people at this screen may change their layouts before the first move.
    pub(super) lays_out: bool,
    /// 0 is no timer.
    pub(super) move_seconds: u16,
    /// Decides between the computer's equal moves.
    pub(super) bot_seed: u32,
    /// The games that each seat had won before this one.
    pub(super) wins: [u32; 4],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<Mark>,
    /// From a QQ replay, each after the number of actions that it follows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) comments: Vec<(usize, String)>,
    /// The step of the lesson, which is never stored.
    #[serde(skip)]
    pub(super) lesson: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Deal {
    Known(rules::Start),
    /// Online, where only the server has the layouts until the game ends.
    #[serde(skip)]
    Hidden {
        view: Box<View>,
        is_laying_out: bool,
    },
}

/// By [`Seat::index`]. A seat that the game does not have is `Elsewhere`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Players(pub [Player; 4]);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    /// A person at this screen, whose name may be empty.
    Here(String),
    Computer(Level),
    /// Somebody online, or in a QQ replay.
    Elsewhere(String),
}

/// The computer's level, stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) struct Level(pub bots::Level);

impl Level {
    pub(super) const NAMES: [&str; 4] =
        ["army-beginner", "army-casual", "army-club", "army-master"];

    pub(super) fn nearest(number: u8) -> Self {
        Self(bots::Level::ALL[usize::from(number.clamp(1, Self::NAMES.len() as u8)) - 1])
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[usize::from(self.0.number()) - 1]
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        bots::Level::new(number).map(Self).ok_or("a level is 1 to 4")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0.number()
    }
}

impl Start {
    /// A game that begins at once, with no timer.
    pub(super) fn new(deal: Deal, players: Players, seed: u64) -> Self {
        Self {
            deal,
            players,
            lays_out: false,
            move_seconds: 0,
            // Not the seed itself, which would tell the computer the others' layouts.
            bot_seed: crc32fast::hash(&seed.to_le_bytes()),
            wins: [0; 4],
            marks: Vec::new(),
            comments: Vec::new(),
            lesson: None,
        }
    }
}

impl Players {
    pub(super) fn new(variant: Variant, mut player: impl FnMut(Seat) -> Player) -> Self {
        Self(Seat::ALL.map(|seat| match variant.seats().contains(&seat) {
            true => player(seat),
            false => Player::Elsewhere(String::new()),
        }))
    }

    /// One person in `seat`, and the computer in the others.
    pub(super) fn against_computer(variant: Variant, seat: Seat, level: Level) -> Self {
        Self::new(variant, |it| match it == seat {
            true => Player::Here(String::new()),
            false => Player::Computer(level),
        })
    }

    pub(super) fn at(&self, seat: Seat) -> &Player {
        &self.0[seat.index()]
    }

    /// The seats of the people at this screen.
    pub(super) fn here(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|seat| matches!(self.at(*seat), Player::Here(_)))
    }

    /// The seat of the one and only person at this screen.
    pub(super) fn you(&self) -> Option<Seat> {
        self.here().next().filter(|_| self.here().count() == 1)
    }

    pub(super) fn controller(&self, seat: Seat) -> Controller {
        match self.at(seat) {
            Player::Here(_) => Controller::Local,
            Player::Computer(_) => Controller::Bot,
            Player::Elsewhere(_) => Controller::Remote,
        }
    }
}
