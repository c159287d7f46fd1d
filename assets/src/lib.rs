//! The fonts, pictures, sounds and translations of the Teahouse games, built into the program.
//!
//! This crate serves the `teahouse` crate. The lists are stable; the files in them may change. A
//! list that a program never names is left out of it.

/// One embedded file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct File {
    /// Its path in this package.
    pub path: &'static str,
    /// Its contents.
    pub bytes: &'static [u8],
}

macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        &[$(File { path: $path, bytes: include_bytes!(concat!("../", $path)) }),+]
    };
}

macro_rules! translations {
    ($language:literal) => {
        translations!($language: "kit", "launcher", "puzzle", "tetris", "junqi", "online")
    };
    ($language:literal: $($part:literal),+) => {
        &[$(include_str!(concat!("../text/", $language, "/", $part, ".ftl"))),+]
    };
}

/// The English text, as Fluent sources.
pub static ENGLISH: &[&str] = translations!("en");

/// The Chinese text, as Fluent sources.
pub static CHINESE: &[&str] = translations!("zh");

/// What every game needs.
pub static KIT: &[File] = files![
    "fonts/body.otf",
    "fonts/bold.otf",
    "fonts/title.ttf",
    "pictures/kit/disc.png",
    "pictures/kit/frame.png",
    "pictures/kit/icons.png",
    "pictures/kit/line.png",
    "pictures/kit/ridges.png",
    "pictures/kit/ring.png",
    "pictures/kit/seal.png",
    "sounds/kit/click.wav",
    "sounds/kit/illegal.wav",
    "sounds/kit/lose.wav",
    "sounds/kit/message.wav",
    "sounds/kit/turn.wav",
    "sounds/kit/win.wav",
];

/// The launcher's pictures.
pub static LAUNCHER: &[File] = files![
    "pictures/kit/moon.png",
    "pictures/kit/seal-tall.png",
    "pictures/junqi/card.png",
    "pictures/puzzle/card.png",
    "pictures/tetris/card.png",
];

/// The sliding puzzle's pictures and sounds.
pub static PUZZLE: &[File] = files![
    "pictures/puzzle/glaze.png",
    "pictures/puzzle/hint.png",
    "pictures/puzzle/tile-home.png",
    "pictures/puzzle/tile-plain.png",
    "pictures/puzzle/tile.png",
    "pictures/puzzle/tray.png",
    "sounds/puzzle/slide.wav",
];

/// Tetris's pictures and sounds.
pub static TETRIS: &[File] = files![
    "pictures/tetris/blocks.png",
    "pictures/tetris/patterns.png",
    "sounds/tetris/clear1.wav",
    "sounds/tetris/clear2.wav",
    "sounds/tetris/clear3.wav",
    "sounds/tetris/clear4.wav",
    "sounds/tetris/drop.wav",
    "sounds/tetris/go.wav",
    "sounds/tetris/hold.wav",
    "sounds/tetris/level.wav",
    "sounds/tetris/lock.wav",
    "sounds/tetris/perfect.wav",
    "sounds/tetris/rotate.wav",
    "sounds/tetris/shift.wav",
    "sounds/tetris/spin.wav",
    "sounds/tetris/tick.wav",
];

/// Junqi's pictures and sounds.
pub static JUNQI: &[File] = files![
    "pictures/junqi/arrow.png",
    "pictures/junqi/back.png",
    "pictures/junqi/badge.png",
    "pictures/junqi/blue.png",
    "pictures/junqi/camp.png",
    "pictures/junqi/headquarters.png",
    "pictures/junqi/mountains.png",
    "pictures/junqi/paper.png",
    "pictures/junqi/rail.png",
    "pictures/junqi/red.png",
    "pictures/junqi/station.png",
    "sounds/junqi/capture.wav",
    "sounds/junqi/flip.wav",
    "sounds/junqi/move.wav",
];

/// The program's icon, as a PNG file.
pub static ICON: &[u8] = include_bytes!("../pictures/kit/icon.png");

/// The pictures that the puzzle can be played on, as JPEG files.
pub static SCENES: [&[u8]; 4] = [
    include_bytes!("../pictures/puzzle/scene-lake.jpg"),
    include_bytes!("../pictures/puzzle/scene-koi.jpg"),
    include_bytes!("../pictures/puzzle/scene-lanterns.jpg"),
    include_bytes!("../pictures/puzzle/scene-tea.jpg"),
];
