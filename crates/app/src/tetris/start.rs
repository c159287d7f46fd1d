//! Everything that is settled before the first piece.

use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{self as rules, DuelStart, Mode, Player};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    Solo(rules::Start),
    Versus { duel: DuelStart, rival: Rival },
}

/// Who plays the second field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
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

impl Rival {
    /// The seat at an online table of the player who is on this side of the screen.
    pub(super) fn seat_of(&self, side: Player) -> usize {
        side as usize ^ usize::from(matches!(self, Self::Online { seat: Some(Player::Two), .. }))
    }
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

/// A mode, without its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Classic,
    Practice,
    Versus,
    Survival,
    Relaxed,
    Drills,
    Custom,
}

impl Kind {
    pub(super) const ALL: [Self; 11] = {
        use Kind::*;
        [Marathon, Sprint, Ultra, Dig, Survival, Relaxed, Classic, Drills, Versus, Practice, Custom]
    };

    pub(super) fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Marathon { .. } => Self::Marathon,
            Mode::Sprint | Mode::Sprint20 | Mode::Sprint100 => Self::Sprint,
            Mode::Ultra => Self::Ultra,
            Mode::Dig { .. } => Self::Dig,
            Mode::Classic => Self::Classic,
            Mode::Versus => Self::Versus,
            Mode::Survival { .. } => Self::Survival,
            Mode::Relaxed => Self::Relaxed,
            Mode::Drill(_) => Self::Drills,
            Mode::Custom(_) => Self::Custom,
            _ => Self::Practice,
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.words()[0]
    }

    /// The keys of its name, of a few words for its card, and of a line about it.
    pub(super) fn words(self) -> [&'static str; 3] {
        match self {
            Self::Marathon => ["tetris-marathon", "tetris-marathon-brief", "tetris-marathon-note"],
            Self::Sprint => ["tetris-sprint", "tetris-sprint-brief", "tetris-sprint-note"],
            Self::Ultra => ["tetris-ultra", "tetris-ultra-brief", "tetris-ultra-note"],
            Self::Dig => ["tetris-dig", "tetris-dig-brief", "tetris-dig-note"],
            Self::Classic => ["tetris-classic", "tetris-classic-brief", "tetris-classic-note"],
            Self::Practice => ["tetris-practice", "tetris-practice-brief", "tetris-practice-note"],
            Self::Versus => ["tetris-versus", "tetris-versus-brief", "tetris-versus-note"],
            Self::Survival => ["tetris-survival", "tetris-survival-brief", "tetris-survival-note"],
            Self::Relaxed => ["tetris-relaxed", "tetris-relaxed-brief", "tetris-relaxed-note"],
            Self::Drills => ["tetris-drills", "tetris-drills-brief", "tetris-drills-note"],
            Self::Custom => ["tetris-custom", "tetris-custom-brief", "tetris-custom-note"],
        }
    }
}

/// Where a versus match stands.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub first_to: u32,
    pub round: u32,
    pub won: [u32; 2],
    pub winner: Option<Player>,
}
