//! The `[junqi]` table of the settings: what the new-game panel remembers.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::{self as rules, ColourRule, DrawLimit, FlagRule, Rules, Seat};

use super::start::{Clock, Level, Opponent, Start};
use crate::kit::storage::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    add_settings::<Settings>(app);
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum First {
    Random,
    South,
    North,
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub two_players: bool,
    pub level: Level,
    pub first: First,
    /// 0 is no clock.
    pub minutes: u16,
    pub increment: u16,
    /// For each move at an online table. 0 is no timer.
    pub move_seconds: u16,
    pub colours: ColourRule,
    pub attack_face_down: bool,
    pub attack_higher_rank: bool,
    pub any_piece_attacks_mines: bool,
    pub flag: FlagRule,
    pub draw_limit: DrawLimit,
}

impl Default for Settings {
    fn default() -> Self {
        let rules = Rules::standard();
        Self {
            two_players: false,
            level: Level::nearest(2),
            first: First::Random,
            minutes: 0,
            increment: 0,
            move_seconds: 0,
            colours: rules.colours,
            attack_face_down: rules.attack_face_down,
            attack_higher_rank: rules.attack_higher_rank,
            any_piece_attacks_mines: rules.any_piece_attacks_mines,
            flag: rules.flag,
            draw_limit: rules.draw_limit,
        }
    }
}

impl Section for Settings {
    const NAME: &str = "junqi";

    fn is_valid(&self) -> bool {
        self.minutes <= 180 && self.increment <= 180 && matches!(self.move_seconds, 0 | 5..=600)
    }
}

impl Settings {
    pub(super) fn rules(&self) -> Rules {
        let mut rules = Rules::standard();
        rules.colours = self.colours;
        rules.attack_face_down = self.attack_face_down;
        rules.attack_higher_rank = self.attack_higher_rank;
        rules.any_piece_attacks_mines = self.any_piece_attacks_mines;
        rules.flag = self.flag;
        rules.draw_limit = self.draw_limit;
        rules
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        Rules {
            colours: self.colours,
            attack_face_down: self.attack_face_down,
            attack_higher_rank: self.attack_higher_rank,
            any_piece_attacks_mines: self.any_piece_attacks_mines,
            flag: self.flag,
            draw_limit: self.draw_limit,
            ..
        } = rules;
    }

    pub(super) fn shuffle(&self, seed: u64, rules: Rules) -> rules::Start {
        let deal = rules::Start::new(seed, rules);
        match self.first {
            First::Random => deal,
            First::South => deal.with_first(Seat::South),
            First::North => deal.with_first(Seat::North),
        }
    }

    pub(super) fn start(&self, seed: u64) -> Start {
        let opponent =
            if self.two_players { Opponent::Person } else { Opponent::Computer(self.level) };
        let clock = (self.minutes > 0)
            .then_some(Clock { minutes: self.minutes, increment: self.increment });
        Start::new(self.shuffle(seed, self.rules()), opponent, clock, seed)
    }
}
