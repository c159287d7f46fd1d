//! Starting a round on the server.

use serde::{Deserialize, Serialize};
use teahouse_bots::siguo::random_layout;
use teahouse_rules::junqi::Start;
use teahouse_rules::puzzle::Board;
use teahouse_rules::siguo::{Layout, Variant};
use teahouse_rules::tetris::DuelStart;

use super::junqi::JunqiReferee;
use super::siguo::SiguoReferee;
use super::step::{JunqiOpening, RaceOpening};
use super::versus::VersusReferee;
use super::{Game, Race, Referee, RoundTime, TimeControl};

/// All that is decided before a round's first move. It never leaves the server.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Deal {
    Junqi { start: Start, clock: Option<TimeControl>, move_seconds: Option<u16> },
    Race { shuffle: Board, players: usize },
    Versus { start: DuelStart },
    Siguo { variant: Variant, move_seconds: Option<u16>, layouts: Vec<Layout> },
}

impl Deal {
    pub fn new(game: Game, seed: u64, players: usize) -> Option<Self> {
        Some(match game {
            Game::Unknown => return None,
            Game::Junqi { rules, clock, move_seconds } => {
                Self::Junqi { start: Start::new(seed, rules), clock, move_seconds }
            }
            Game::Race { size } => Self::Race { shuffle: Board::shuffled(size, seed), players },
            Game::Versus { first_to, rotation, half_turns } => {
                // This seed is sent, and many readers of JSON keep only 53 bits of a number.
                let mut start = DuelStart::new(first_to, seed >> 11);
                (start.rotation, start.half_turns) = (rotation, half_turns);
                Self::Versus { start }
            }
            Game::Siguo { variant, move_seconds } => {
                // These stand for seats that do not lay out. Each has a seed of its own, so that
                // one layout tells nothing of another.
                let layouts = (0..players).map(|_| random_layout(rand::random())).collect();
                Self::Siguo { variant, move_seconds, layouts }
            }
        })
    }

    /// Whether it has a part for each of the table's seats, which a damaged database may not.
    pub fn fits(&self, players: usize) -> bool {
        let Self::Siguo { variant, layouts, .. } = self else { return true };
        [variant.seats().len(), layouts.len()] == [players; 2]
    }

    pub fn set_layout(&mut self, seat: usize, layout: Layout) {
        if let Self::Siguo { layouts, .. } = self {
            layouts[seat] = layout;
        }
    }

    pub fn referee(self, time: RoundTime) -> Box<dyn Referee> {
        match self {
            Self::Junqi { start, clock, move_seconds } => {
                let (rules, first) = (start.rules(), start.first());
                Box::new(JunqiReferee::new(
                    start,
                    JunqiOpening { rules, first, clock, move_seconds },
                    time,
                ))
            }
            Self::Race { shuffle, players } => {
                Box::new(Race::new(RaceOpening { shuffle, players }, time))
            }
            Self::Versus { start } => Box::new(VersusReferee::new(start, time)),
            Self::Siguo { variant, move_seconds, layouts } => {
                Box::new(SiguoReferee::new(variant, layouts, move_seconds, time))
            }
        }
    }
}
