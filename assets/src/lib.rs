//! The fonts, pictures, sounds and translations of the Teahouse games, built into the program.
//!
//! This crate serves the `teahouse` crate. Each part of the program has a list, made from its
//! folders. The lists are stable; the files in them may change.
//! A list that a program never names is left out of it.

/// One embedded file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct File {
    /// Its path in this package.
    pub path: &'static str,
    /// Its contents.
    pub bytes: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/lists.rs"));

/// The program's icon, as a PNG file.
pub static ICON: &[u8] = include_bytes!("../pictures/kit/icon.png");

/// The pictures that the puzzle can be played on, as JPEG files.
pub static SCENES: [&[u8]; 4] = [
    include_bytes!("../pictures/puzzle/scene-lake.jpg"),
    include_bytes!("../pictures/puzzle/scene-koi.jpg"),
    include_bytes!("../pictures/puzzle/scene-lanterns.jpg"),
    include_bytes!("../pictures/puzzle/scene-tea.jpg"),
];
