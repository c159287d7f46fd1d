//! `teahouse_bots::tetris`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::collections::VecDeque;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use teahouse_bots::tetris::{
    Level, PerftTooDeep, Plan, Position, Step, Unplayable, choose, perfect_clear, perft,
};
use teahouse_rules::tetris;

use super::AutoTraits;

fn outside_any_type() {
    let _: fn(&tetris::Game, Level, u64, &dyn Fn() -> bool) -> Option<Plan> = choose;
    let _: fn(&tetris::Game, &dyn Fn() -> bool) -> Option<Vec<Step>> = perfect_clear;
    let _: fn(&[tetris::Piece]) -> Result<u64, PerftTooDeep> = perft;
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
}

fn perft_too_deep(it: PerftTooDeep) {
    implements!(PerftTooDeep: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: usize = it.pieces;
}

fn plan() {
    implements!(Plan: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: fn(&Plan) -> tetris::Placement = Plan::placement;
    let _: fn(&Plan) -> tetris::Cells = Plan::cells;
    let _: fn(&Plan) -> Option<tetris::Spin> = Plan::spin;
    let _: fn(&Plan) -> bool = Plan::holds;
    let _: fn(&Plan, &tetris::Game) -> Option<Vec<tetris::Action>> = Plan::next_stroke;
}

fn position(it: Position) {
    implements!(Position: Clone, Debug, Default, PartialEq, Eq, AutoTraits);
    let _: tetris::Field = it.field;
    let _: VecDeque<tetris::Piece> = it.queue;
    let _: Option<tetris::Piece> = it.hold;
    let _: tetris::Chain = it.chain;
    let _: u32 = it.incoming;
    let _: tetris::RotationSystem = it.rotation;
    let _: bool = it.under_attack;
    let _: fn(&mut Position, tetris::Placement, Option<tetris::Spin>) -> Result<(), Unplayable> =
        Position::play;
    let _: fn(&Position, Level, u64, &dyn Fn() -> bool) -> Option<Plan> = Position::choose;
}

fn step(it: Step) {
    implements!(Step: Clone, Copy, Debug, PartialEq, Eq, AutoTraits);
    let _: Plan = it.plan;
    let _: tetris::Cells = it.cells;
}

fn unplayable(it: Unplayable) {
    implements!(Unplayable: Clone, Copy, Debug, PartialEq, Eq, Error, Display, AutoTraits);
    let _: fn(tetris::Piece) -> Unplayable = Unplayable::NotAtHand;
    let _ = [Unplayable::NoRoom];
    match it {
        Unplayable::NotAtHand(_) | Unplayable::NoRoom => {}
        _ => {}
    }
}
