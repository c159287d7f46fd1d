//! Everything that is settled before the first flip.

use serde::{Deserialize, Serialize};
use teahouse_bots::junqi as bots;
use teahouse_rules::junqi::{self as rules, Rules, Seat};

use crate::army::person_name;
use crate::kit::play::Controller;
use crate::kit::prelude::*;
use crate::kit::ui::player_name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub(super) deal: Deal,
    pub(super) opponent: Opponent,
    pub(super) clock: Option<Clock>,
    /// Decides between the computer's equal moves.
    #[serde(rename = "whim")]
    pub(super) bot_seed: u64,
    #[serde(default, skip_serializing_if = "Pair::is_unknown")]
    pub(super) pair: Pair,
}

/// Two people at one screen, by seat.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pair {
    pub names: [String; 2],
    /// The games that each had won before this one.
    pub wins: [u32; 2],
}

impl Pair {
    pub(super) fn is_unknown(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Deal {
    Known(rules::Start),
    /// Online, where only the server has the deal until the game ends.
    #[serde(skip)]
    Hidden(Rules, Seat),
    /// A step of the lesson, which is never stored.
    #[serde(skip)]
    Lesson(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Person,
    /// It sits north.
    Computer(Level),
    /// `seat` is the player's, unless they watched.
    Online {
        names: [String; 2],
        seat: Option<Seat>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub minutes: u16,
    /// Seconds added by each move.
    pub increment: u16,
}

/// The computer's level, stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) struct Level(pub bots::Level);

impl Level {
    pub(super) fn nearest(number: u8) -> Self {
        Self(bots::Level::ALL[usize::from(number.clamp(1, 5)) - 1])
    }

    pub(super) fn name(self) -> &'static str {
        let names = ["army-beginner", "army-casual", "army-club", "junqi-expert", "army-master"];
        names[usize::from(self.0.number()) - 1]
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        bots::Level::new(number).map(Self).ok_or("a level is 1 to 5")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0.number()
    }
}

impl Start {
    pub(super) fn new(
        deal: rules::Start,
        opponent: Opponent,
        clock: Option<Clock>,
        seed: u64,
    ) -> Self {
        // Not the seed itself, which would tell the computer the deal.
        let bot_seed = u64::from(crc32fast::hash(&seed.to_le_bytes()) >> 8);
        Self { deal: Deal::Known(deal), opponent, clock, bot_seed, pair: Pair::default() }
    }

    /// A game whose deal is not here.
    pub(super) fn without_deal(deal: Deal, opponent: Opponent) -> Self {
        Self { deal, opponent, clock: None, bot_seed: 0, pair: Pair::default() }
    }
}

impl Opponent {
    pub(super) fn controller(&self, seat: Seat) -> Controller {
        match self {
            Self::Computer(_) if seat == Seat::North => Controller::Bot,
            Self::Online { seat: own, .. } if *own != Some(seat) => Controller::Remote,
            _ => Controller::Local,
        }
    }

    /// Whether somebody at this screen plays that seat.
    pub(super) fn is_local(&self, seat: Seat) -> bool {
        self.controller(seat) == Controller::Local
    }

    /// The seat whose point of view the screen takes.
    pub(super) fn near_seat(&self) -> Seat {
        if self.is_local(Seat::North) && !self.is_local(Seat::South) {
            Seat::North
        } else {
            Seat::South
        }
    }

    /// Whether that seat is the one and only player at this screen.
    pub(super) fn is_you(&self, seat: Seat) -> bool {
        self.is_local(seat) && !self.is_local(seat.other())
    }

    pub(super) fn name(&self, seat: Seat, pair: &Pair) -> Phrase {
        match (self, seat) {
            (Self::Person, _) => person_name(&pair.names[seat.index()], seat.index()),
            (Self::Computer(_), Seat::South) => "kit-you".into(),
            (Self::Computer(level), Seat::North) => {
                phrase!("kit-pair", first = "kit-computer", second = level.name())
            }
            (Self::Online { names, .. }, seat) => player_name(&names[seat.index()]),
        }
    }
}
