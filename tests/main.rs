//! The games as players and hosts meet them. This is one binary, because each one links Bevy.

#[cfg(target_os = "linux")]
mod browser;
mod clock;
mod damage;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod examples;
mod fingers;
mod guest;
mod harness;
mod hosts;
mod junqi;
mod keys;
mod launcher;
mod lost_work;
mod monkey;
#[cfg(feature = "audio")]
mod music;
mod online;
mod online_keys;
mod online_room;
mod online_table;
mod own_game;
mod puzzle;
mod puzzle_family;
mod puzzle_speed;
mod readouts;
mod released;
mod rest;
mod siguo;
mod siguo_files;
mod siguo_online;
mod spawned;
mod storage;
mod structure;
mod surfaces;
mod tetris;
mod tetris_modes;
mod text;
#[cfg(target_os = "linux")]
mod tour;
mod window;
#[cfg(target_os = "linux")]
mod wine;
