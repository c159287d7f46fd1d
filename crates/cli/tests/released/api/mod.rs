//! Every public item of the rules, the bots and the network, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.
//!
//! Each type has a function that is compiled and never called. A function pointer pins a
//! signature. Where none can, as for `const fn` and `impl Trait`, a wrapper repeats the signature.
//! A struct or variant that a user can build is built, and a match has a `_` arm only where
//! `#[non_exhaustive]` demands one.

#![allow(dead_code, reason = "compiling is the check")]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that a type can lose merely by gaining a private field.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Compiles only if the type has all of these traits.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {{
        fn check<T: $($bound +)+>() {}
        check::<$type>();
    }};
}

/// Compiles only if `as` gives these variants consecutive numbers.
macro_rules! numbered {
    ($type:ident from $first:literal: $($variant:ident),+) => {
        const _: () = {
            let numbers = [$($type::$variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == $first + index, "a variant has a new number");
                index += 1;
            }
        };
    };
}

mod bots_junqi;
mod bots_tetris;
mod junqi_board;
mod junqi_games;
mod net_ends;
mod net_games;
mod net_limits;
mod net_messages;
mod puzzle;
mod tetris_games;
mod tetris_pieces;
