//! A user of release 0.1.0, whose program and scripts have to work with every later version.
//!
//! This folder is frozen: never edit it. If it stops compiling or a test fails, undo the change
//! that broke it. `tests/released.rs` at the root does the same for the plugins and the assets.

#![allow(deprecated, reason = "a deprecated item still has to work")]
#![allow(clippy::all, reason = "frozen code cannot follow new lints")]

mod answers;
mod api;
mod commands;
mod features;
mod serve;
