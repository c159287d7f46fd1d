//! The five levels, and the settings that make the lower ones weaker.

/// How well the bot plays. How fast it plays is up to the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Level 1 drops each piece straight down, never holds, and seldom attacks.
    Beginner,
    /// Level 2 holds and tucks, but looks no further than the piece in play.
    Casual,
    /// Level 3 looks one piece ahead, and spins its Ts.
    Club,
    /// Level 4 looks two pieces ahead, and is never careless.
    Expert,
    /// Level 5 uses every preview, and searches ever wider until it is stopped.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Master];

    /// The level with this number, from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// Its number, from 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn settings(self) -> LevelSettings {
        let (depth, widths, noise): (_, &[_], _) = match self {
            Self::Beginner => (1, &[1], 1.0),
            Self::Casual => (1, &[1], 1.0),
            Self::Club => (2, &[4], 1.0),
            Self::Expert => (3, &[8], 0.0),
            Self::Master => (usize::MAX, &[16, 96, 384, 1536, 6144], 0.0),
        };
        let (dexterous, spins) = (self > Self::Beginner, self > Self::Casual);
        LevelSettings { depth, widths, noise, dexterous, spins }
    }
}

pub(super) struct LevelSettings {
    /// How many pieces the search places, the one in play included.
    pub(super) depth: usize,
    /// How many positions it keeps at each depth, in one search after another.
    pub(super) widths: &'static [usize],
    /// The most rows by which it overrates a move.
    pub(super) noise: f32,
    /// Whether it holds, and steers a piece after a soft drop.
    pub(super) dexterous: bool,
    pub(super) spins: bool,
}
