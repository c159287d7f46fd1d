//! Hidden and four-player Junqi in a room whose time stands still until a test moves it.

mod computer;
mod leaks;
mod scene;
mod timers;
