//! Option values that several commands take.

use teahouse_bots::junqi::Level;
use teahouse_rules::junqi::Rules;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Preset {
    Standard,
    Blind,
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Standard => Self::standard(),
            Preset::Blind => Self::blind(),
        }
    }
}

pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 5")
}
