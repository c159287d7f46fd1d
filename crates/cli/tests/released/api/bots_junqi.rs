//! `teahouse_bots::junqi`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;

use teahouse_bots::junqi::{
    Choice, Level, Review, STOP_INTERVAL, accepts_draw, baseline, choose, review,
};
use teahouse_rules::junqi;

use super::AutoTraits;

fn outside_any_type() {
    const _: u64 = STOP_INTERVAL;
    let _: fn(&junqi::View, junqi::Seat) -> bool = accepts_draw;
    let _: fn(&junqi::View, u64) -> Option<Choice> = baseline;
    let _: fn(&junqi::View, Level, u64, &dyn Fn() -> bool) -> Option<Choice> = choose;
    let _: fn(&junqi::View, junqi::Action, &dyn Fn() -> bool) -> Result<Review, junqi::Illegal> =
        review;
}

fn choice(it: Choice) {
    implements!(Choice: Clone, Copy, Debug, PartialEq, AutoTraits);
    let _: junqi::Action = it.action;
    let _: f32 = it.chance;
    let _: u32 = it.depth;
    let _: u64 = it.nodes;
}

fn level(it: Level) {
    implements!(Level: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, AutoTraits);
    numbered!(Level from 0: Beginner, Casual, Club, Expert, Master);
    match it {
        Level::Beginner | Level::Casual | Level::Club | Level::Expert | Level::Master => {}
    }
    const _: [Level; 5] = Level::ALL;
    let _: fn(u8) -> Option<Level> = Level::new;
    const fn number(it: Level) -> u8 {
        Level::number(it)
    }
    const fn thinking_time(it: Level) -> Duration {
        Level::thinking_time(it)
    }
}

fn review_of_an_action(it: Review) {
    implements!(Review: Clone, Copy, Debug, PartialEq, AutoTraits);
    let _: junqi::Action = it.best;
    let _: f32 = it.best_chance;
    let _: f32 = it.played_chance;
}
