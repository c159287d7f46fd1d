//! Tetris, played through its public interface.

mod classic;
mod custom;
mod damage;
mod drills;
mod finesse;
mod fumen;
mod handling;
mod locking;
mod modes;
mod player;
mod practice;
mod quiz;
mod relaxed;
mod replay;
mod scoring;
mod stored;
mod survival;
mod turning;
mod versus;
