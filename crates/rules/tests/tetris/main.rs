//! Tetris, played through its public interface.

mod classic;
mod damage;
mod finesse;
mod fumen;
mod handling;
mod locking;
mod modes;
mod player;
mod practice;
mod replay;
mod scoring;
mod stored;
mod turning;
mod versus;
