//! Shortest solutions on boards of up to 16 cells, from additive pattern databases.

mod batch;
mod build;
mod cache;
mod db;
mod layouts;
mod orders;
mod packed;
mod pattern;
mod plan;
mod repeats;
mod search;
mod view;

pub(super) use self::db::{Atlas, Workshop};
pub use self::plan::Tables;
pub(super) use self::plan::{ALWAYS_PROVEN, Plan};
pub(super) use self::search::PatternSearch;
