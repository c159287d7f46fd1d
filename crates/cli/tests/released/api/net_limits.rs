//! `teahouse_net::limits`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use teahouse_net::limits::{LINE_CHARS, NAME_CHARS};

fn outside_any_type() {
    const _: usize = LINE_CHARS;
    const _: usize = NAME_CHARS;
}
