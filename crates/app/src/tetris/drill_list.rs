//! The catalogue's drills: their order and their words.

use std::collections::HashMap;
use std::sync::LazyLock;

use teahouse_rules::tetris::{Drill, DrillGoal};

use crate::kit::prelude::*;

/// How the names in each group begin, and the key of the group's own name.
pub(super) const GROUPS: [(&str, &str); 5] = [
    ("finesse-", "tetris-drills-finesse"),
    ("spin-", "tetris-drills-spin"),
    ("opener-", "tetris-drills-opener"),
    ("perfect-", "tetris-drills-perfect"),
    ("dig-", "tetris-drills-dig"),
];

/// The keys of each drill's title and tip, by its name.
static KEYS: LazyLock<HashMap<&str, [String; 2]>> = LazyLock::new(|| {
    let names = Drill::catalogue().iter().filter_map(Drill::name);
    names.map(|name| (name, [format!("drill-{name}"), format!("drill-{name}-tip")])).collect()
});

/// The drill of this name, or else the first.
pub(super) fn named(name: &str) -> &'static Drill {
    let all = Drill::catalogue();
    all.iter().find(|it| it.name() == Some(name)).unwrap_or(&all[0])
}

pub(super) fn after(drill: &Drill) -> Option<&'static Drill> {
    Drill::catalogue().iter().skip_while(|it| it.name() != drill.name()).nth(1)
}

pub(super) fn title(name: Option<&str>) -> Phrase {
    name.and_then(|name| KEYS.get(name)).map_or("tetris-quiz", |keys| keys[0].as_str()).into()
}

pub(super) fn tip(drill: &Drill) -> Option<&'static str> {
    Some(KEYS.get(drill.name()?)?[1].as_str())
}

pub(super) fn goal(drill: &Drill) -> Phrase {
    match drill.goal() {
        DrillGoal::Finesse => "tetris-goal-finesse".into(),
        DrillGoal::TSpinLines(lines) => phrase!("tetris-goal-t-spin-lines", count = lines.get()),
        DrillGoal::PerfectClear => "tetris-goal-perfect-clear".into(),
        DrillGoal::Dig => "tetris-goal-dig".into(),
        DrillGoal::Lines(lines) => phrase!("tetris-goal-lines", count = lines.get()),
        _ => "tetris-goal-follow".into(),
    }
}
