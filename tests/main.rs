//! The games as players and hosts meet them. This is one binary, because each one links Bevy.

mod damage;
mod guest;
mod harness;
mod junqi;
mod launcher;
mod layers;
mod monkey;
mod online;
mod puzzle;
mod rest;
mod storage;
mod tetris;
mod text;
#[cfg(target_os = "linux")]
mod window;
