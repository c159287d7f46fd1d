//! The `[tetris]` table of the settings.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{
    self as rules, CheeseRows, Custom, DuelStart, FirstTo, Handling, Mode, OneTo, RotationSystem,
    SoftDrop, StartLevel, SurvivalPace,
};

use super::drill_list;
use super::start::{Kind, Rival, Start};
use crate::kit::storage::{Section, add_settings};

pub(super) const DAS: RangeInclusive<u32> = 0..=400;
pub(super) const ARR: RangeInclusive<u32> = 0..=100;
pub(super) const GUARD: RangeInclusive<u32> = 0..=300;
pub(super) const DAS_CUT: RangeInclusive<u32> = 0..=200;
pub(super) const SPRINT_LINES: [u32; 3] = [20, 40, 100];
pub(super) const MOST_CUSTOM_SETS: usize = 12;
/// The computer's pieces a minute.
pub(super) const PACE: RangeInclusive<u32> = 18..=300;

pub(super) fn plugin(app: &mut App) {
    add_settings::<Settings>(app);
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub mode: Kind,
    pub level: StartLevel,
    pub endless: bool,
    pub dig_rows: CheeseRows,
    pub sprint_lines: u32,
    pub survival: SurvivalPace,
    pub custom: Custom,
    pub custom_sets: Vec<CustomSet>,
    /// The name of the chosen drill.
    pub drill: String,
    pub first_to: FirstTo,
    pub two_players: bool,
    pub computer_level: OneTo<5>,
    pub computer_pace: u32,
    pub das_ms: u32,
    pub arr_ms: u32,
    pub das_cut_ms: u32,
    pub soft_drop: SoftDrop,
    pub drop_guard_ms: u32,
    pub rotation: RotationSystem,
    pub half_turns: bool,
    pub patterns: bool,
    /// Whether pace, keys and finesse are shown.
    pub expert_figures: bool,
    pub finesse_tips: bool,
    /// The first game's lesson is done, or was skipped.
    pub knows_keys: bool,
    pub thumb_buttons: Thumbs,
    pub mirror_thumbs: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct CustomSet {
    pub name: String,
    pub rules: Custom,
}

/// When there are buttons for the thumbs.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Thumbs {
    OnPhones,
    Always,
    Never,
}

impl Default for Settings {
    fn default() -> Self {
        let handling = Handling::default();
        Self {
            mode: Kind::Marathon,
            level: OneTo::clamped(1),
            endless: false,
            dig_rows: OneTo::clamped(10),
            sprint_lines: 40,
            survival: SurvivalPace::Normal,
            custom: default(),
            custom_sets: Vec::new(),
            drill: String::new(),
            first_to: OneTo::clamped(2),
            two_players: false,
            computer_level: OneTo::clamped(2),
            computer_pace: 42,
            das_ms: handling.das_ms.into(),
            arr_ms: handling.arr_ms.into(),
            das_cut_ms: handling.das_cut_ms.into(),
            soft_drop: handling.soft_drop,
            drop_guard_ms: handling.drop_guard_ms.into(),
            rotation: default(),
            half_turns: false,
            patterns: false,
            expert_figures: false,
            finesse_tips: true,
            knows_keys: false,
            thumb_buttons: Thumbs::OnPhones,
            mirror_thumbs: false,
        }
    }
}

impl Section for Settings {
    const NAME: &str = "tetris";

    fn is_valid(&self) -> bool {
        DAS.contains(&self.das_ms)
            && ARR.contains(&self.arr_ms)
            && DAS_CUT.contains(&self.das_cut_ms)
            && SPRINT_LINES.contains(&self.sprint_lines)
            && GUARD.contains(&self.drop_guard_ms)
            && PACE.contains(&self.computer_pace)
    }
}

impl Settings {
    pub(super) fn handling(&self) -> Handling {
        let mut handling = Handling::default();
        (handling.das_ms, handling.arr_ms) = (self.das_ms as u16, self.arr_ms as u16);
        (handling.soft_drop, handling.drop_guard_ms) = (self.soft_drop, self.drop_guard_ms as u16);
        handling.das_cut_ms = self.das_cut_ms as u16;
        handling
    }

    pub(super) fn rules_mode(&self, kind: Kind) -> Mode {
        match kind {
            Kind::Marathon => Mode::Marathon { level: self.level, endless: self.endless },
            Kind::Sprint => match self.sprint_lines {
                20 => Mode::Sprint20,
                100 => Mode::Sprint100,
                _ => Mode::Sprint,
            },
            Kind::Survival => Mode::Survival { pace: self.survival },
            Kind::Relaxed => Mode::Relaxed,
            Kind::Drills => Mode::Drill(drill_list::named(&self.drill).clone().into()),
            Kind::Custom => Mode::Custom(self.custom),
            Kind::Ultra => Mode::Ultra,
            Kind::Dig => Mode::Dig { rows: self.dig_rows },
            Kind::Classic => Mode::Classic,
            Kind::Practice => Mode::Practice(default()),
            Kind::Versus => Mode::Versus,
        }
    }

    pub(super) fn solo(&self, mode: Mode, seed: u64) -> rules::Start {
        let mut start = rules::Start::new(mode, seed);
        (start.handling, start.rotation, start.half_turns) =
            (self.handling(), self.rotation, self.half_turns);
        start
    }

    pub(super) fn start(&self, mode: Mode, seed: u64) -> Start {
        if mode != Mode::Versus {
            return Start::Solo(self.solo(mode, seed));
        }
        let mut duel = DuelStart::new(self.first_to, seed);
        (duel.handling, duel.rotation, duel.half_turns) =
            ([self.handling(); 2], self.rotation, self.half_turns);
        let rival = match self.two_players {
            true => Rival::Person,
            false => Rival::Computer { level: self.computer_level, pace: self.computer_pace },
        };
        Start::Versus { duel, rival }
    }
}
