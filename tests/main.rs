//! The games as players and hosts meet them. This is one binary, because each one links Bevy.

mod clock;
mod damage;
#[cfg(target_os = "linux")]
mod desktop;
mod fingers;
mod guest;
mod harness;
mod junqi;
mod keys;
mod launcher;
mod lost_work;
mod monkey;
mod online;
mod online_keys;
mod puzzle;
mod readouts;
mod released;
mod rest;
mod storage;
mod structure;
mod tetris;
mod text;
#[cfg(target_os = "linux")]
mod tour;
mod window;
