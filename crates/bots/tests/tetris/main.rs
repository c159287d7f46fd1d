//! The Tetris bot and the perfect-clear finder, through their public interface.

mod bot;
mod perfect;
mod perft;
mod review;
mod table;
