//! The command line.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::builder::PossibleValuesParser;
use clap::{Parser, ValueEnum};
use teahouse::Language;

use crate::games::GAMES;

const SMALLEST: UVec2 = UVec2::new(360, 360);
const LARGEST: UVec2 = UVec2::splat(8192);

/// A sliding puzzle, Tetris, flip Junqi and four-player Junqi.
#[derive(Parser)]
#[command(name = "teahouse", version)]
pub struct Args {
    /// Go straight into this game
    #[arg(long, value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.0)))]
    pub game: Option<String>,
    /// The seed of the first new game
    #[arg(long)]
    pub seed: Option<u64>,
    /// The language, in place of the stored one
    #[arg(long)]
    lang: Option<LanguageArg>,
    /// The size of the window, from 360x360, in place of the remembered one
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub size: Option<UVec2>,
    /// The folder for settings and games
    #[arg(long, value_name = "DIR", env = "TEAHOUSE_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// Replay an exported game, or one of QQ's .jgs files
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    pub replay: Option<PathBuf>,
    /// Follow an invitation link, or join the room at an address
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    #[arg(long, value_name = "LINK", conflicts_with_all = ["game", "replay"])]
    pub join: Option<String>,
    /// Play this sliding puzzle, such as "1 2 3/4 5 6/7 0 8"
    #[cfg(feature = "puzzle")]
    #[arg(long, conflicts_with = "replay")]
    pub board: Option<String>,
    /// Put this PNG, JPEG or WebP picture on the puzzle's tiles
    #[cfg(feature = "puzzle")]
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    pub picture: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageArg {
    En,
    Zh,
}

impl Args {
    pub fn language(&self) -> Option<Language> {
        self.lang.map(|language| match language {
            LanguageArg::En => Language::English,
            LanguageArg::Zh => Language::Chinese,
        })
    }
}

fn window_size(text: &str) -> Result<UVec2, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(w, h)| Some(UVec2::new(w.trim().parse().ok()?, h.trim().parse().ok()?)));
    size.filter(|size| size.clamp(SMALLEST, LARGEST) == *size)
        .ok_or_else(|| "expected a size from 360x360 to 8192x8192".to_owned())
}
