//! Shortest solutions on boards of up to 16 cells, from additive pattern databases.

mod batch;
mod build;
mod cache;
mod db;
mod heuristic;
mod layouts;
mod orders;
mod packed;
mod pattern;
mod plan;
mod repeats;
mod search;

pub use self::cache::TableCache;
pub(super) use self::db::{PatternDb, TableBuilder};
pub use self::plan::Tables;
pub(super) use self::plan::{ALWAYS_PROVEN, Plan};
pub(super) use self::search::PatternSearch;
