//! Everything that is settled before the first move.

use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::{Board, Difficulty};

use crate::kit::play::Attachment;

#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub(super) board: Board,
    pub(super) origin: Origin,
    /// The player has tried this board before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) retry: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) picture: Option<Picture>,
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Random,
    Daily,
    Entered,
    Race,
    #[serde(untagged)]
    Graded(Difficulty),
}

impl Origin {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Random => "puzzle-random",
            Self::Daily => "puzzle-daily",
            Self::Entered => "puzzle-entered",
            Self::Race => "puzzle-race",
            Self::Graded(Difficulty::Easy) => "puzzle-easy",
            Self::Graded(Difficulty::Medium) => "puzzle-medium",
            Self::Graded(_) => "puzzle-hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Picture {
    Lake,
    Koi,
    Lanterns,
    Tea,
    Own(Attachment),
}

impl Picture {
    /// In the order of [`teahouse_assets::SCENES`].
    pub(super) const BUILT_IN: [(Self, &str); 4] = [
        (Self::Lake, "puzzle-lake"),
        (Self::Koi, "puzzle-koi"),
        (Self::Lanterns, "puzzle-lanterns"),
        (Self::Tea, "puzzle-tea"),
    ];
}
