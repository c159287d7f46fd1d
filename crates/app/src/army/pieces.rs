//! What the pieces are called, and how their fights sound.

use teahouse_rules::junqi::Kind;

use crate::kit::prelude::*;

/// The keys of each kind's full name and of the short one on its piece, in the order of [`Kind`].
const KINDS: [(&str, &str); 12] = [
    ("army-commander", "army-commander-short"),
    ("army-general", "army-general-short"),
    ("army-major-general", "army-major-general-short"),
    ("army-brigadier", "army-brigadier-short"),
    ("army-colonel", "army-colonel-short"),
    ("army-major", "army-major-short"),
    ("army-captain", "army-captain-short"),
    ("army-lieutenant", "army-lieutenant-short"),
    ("army-engineer", "army-engineer-short"),
    ("army-mine", "army-mine"),
    ("army-bomb", "army-bomb"),
    ("army-flag", "army-flag"),
];

pub(crate) fn full_name(kind: Kind) -> &'static str {
    KINDS[kind as usize].0
}

pub(crate) fn short_name(kind: Kind) -> &'static str {
    KINDS[kind as usize].1
}

/// `fighters` holds only what the listener can see, so that a sound gives nothing away.
pub(crate) fn fight_sound(fighters: [Option<Kind>; 2]) -> Sound {
    let sounds = [(Kind::Flag, "army/flag"), (Kind::Bomb, "army/bomb"), (Kind::Mine, "army/mine")];
    let special = sounds.into_iter().find(|(kind, _)| fighters.contains(&Some(*kind)));
    Sound(special.map_or("army/capture", |(_, sound)| sound))
}

/// The full name without its capital.
pub(crate) fn in_sentence(kind: Kind) -> Phrase {
    phrase!("army-in-sentence", kind = kind as usize)
}
