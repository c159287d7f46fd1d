//! Which games can be compared with each other, and by what.

use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{Custom, Goal, Gravity, Mode, PieceOrder, SurvivalPace};

use crate::kit::prelude::*;
use crate::kit::text::format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Contest {
    Marathon,
    Endless,
    Sprint20,
    Sprint,
    Sprint100,
    Ultra,
    Dig(u32),
    Survival(SurvivalPace),
    Relaxed,
    Classic,
    Custom(Custom),
    Drill,
    Versus,
}

/// What makes one game better than another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Score,
    Fastest,
    Longest,
    Lines,
}

impl Contest {
    pub(super) fn of(mode: &Mode) -> Self {
        match *mode {
            Mode::Marathon { endless: false, .. } => Self::Marathon,
            Mode::Marathon { endless: true, .. } => Self::Endless,
            Mode::Sprint20 => Self::Sprint20,
            Mode::Sprint => Self::Sprint,
            Mode::Sprint100 => Self::Sprint100,
            Mode::Ultra => Self::Ultra,
            Mode::Dig { rows } => Self::Dig(rows.get()),
            Mode::Survival { pace } => Self::Survival(pace),
            Mode::Relaxed => Self::Relaxed,
            Mode::Classic => Self::Classic,
            Mode::Custom(rules) => Self::Custom(rules),
            Mode::Drill(_) => Self::Drill,
            _ => Self::Versus,
        }
    }

    pub(super) fn name(self) -> Phrase {
        let pair = |first: &'static str, second: Phrase| {
            phrase!("kit-pair", first = first, second = second)
        };
        match self {
            Self::Marathon => "tetris-marathon".into(),
            Self::Endless => "tetris-endless-marathon".into(),
            Self::Sprint20 => phrase!("tetris-sprint-lines", count = 20u32),
            Self::Sprint => phrase!("tetris-sprint-lines", count = 40u32),
            Self::Sprint100 => phrase!("tetris-sprint-lines", count = 100u32),
            Self::Ultra => "tetris-ultra".into(),
            Self::Dig(rows) => phrase!("tetris-dig-rows", count = rows),
            Self::Survival(pace) => pair("tetris-survival", pace_name(pace).into()),
            Self::Relaxed => "tetris-relaxed".into(),
            Self::Classic => "tetris-classic".into(),
            Self::Custom(_) => "tetris-custom".into(),
            Self::Drill => "tetris-drills".into(),
            Self::Versus => "tetris-versus".into(),
        }
    }

    /// Drills and matches are not ranked.
    pub(super) fn measure(self) -> Option<Measure> {
        Some(match self {
            Self::Drill | Self::Versus => return None,
            Self::Sprint20 | Self::Sprint | Self::Sprint100 | Self::Dig(_) => Measure::Fastest,
            Self::Custom(Custom { goal: Goal::Lines(_), .. }) => Measure::Fastest,
            Self::Survival(_) => Measure::Longest,
            Self::Relaxed => Measure::Lines,
            _ => Measure::Score,
        })
    }

    pub(super) fn is_timed(self) -> bool {
        matches!(self.measure(), Some(Measure::Fastest | Measure::Longest))
    }
}

impl Measure {
    pub(super) fn words(self, figure: u64) -> Phrase {
        match self {
            Self::Score => figure.into(),
            Self::Fastest | Self::Longest => format::stopwatch(figure).into(),
            Self::Lines => phrase!("tetris-line-count", count = figure),
        }
    }
}

pub(super) fn pace_name(pace: SurvivalPace) -> &'static str {
    match pace {
        SurvivalPace::Easy => "tetris-pace-easy",
        SurvivalPace::Normal => "tetris-pace-normal",
        _ => "tetris-pace-hard",
    }
}

pub(super) fn order_name(order: PieceOrder) -> &'static str {
    match order {
        PieceOrder::Bag7 => "tetris-bag-7",
        PieceOrder::Bag14 => "tetris-bag-14",
        _ => "tetris-no-bag",
    }
}

/// Every rule of a custom game, since each set of them has records of its own.
pub(super) fn rules_in_words(rules: Custom) -> Phrase {
    let goal = match rules.goal {
        Goal::Lines(lines) => phrase!("tetris-line-count", count = lines.get()),
        Goal::Seconds(seconds) => phrase!("kit-seconds", count = seconds.get()),
        _ => "tetris-endless".into(),
    };
    let gravity = match rules.gravity {
        Gravity::Fixed(level) => phrase!("tetris-at-level", level = level.get()),
        Gravity::Rising(level) => phrase!("tetris-from-level", level = level.get()),
        _ => "tetris-no-gravity".into(),
    };
    let numbers = phrase!(
        "tetris-lock-and-previews",
        ms = rules.lock_delay_ms.get(),
        count = rules.previews.get()
    );
    let switches = [(!rules.hold, "tetris-no-hold"), (rules.invisible, "tetris-invisible")];
    let switches = switches.into_iter().filter(|it| it.0).map(|it| it.1.into());
    let rest = [gravity, numbers, order_name(rules.order).into()].into_iter().chain(switches);
    rest.fold(goal, |first, second| phrase!("kit-pair", first = first, second = second))
}
