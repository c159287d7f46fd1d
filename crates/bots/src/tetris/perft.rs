//! Counts placements, to check and time the move generator against other programs.

use fearless_simd::{Level, Simd, dispatch};
use teahouse_rules::tetris::{Piece, RotationSystem};

use super::landings::{count_landings, each_placement, landings};
use super::stack::Stack;

const MAX_PIECES: usize = 8;

/// A queue too long for [`perft`], where each piece multiplies the time by up to forty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("perft takes at most {MAX_PIECES} pieces, not {pieces}")]
#[non_exhaustive]
pub struct PerftTooDeep {
    /// The length of the queue.
    pub pieces: usize,
}

/// The number of ways to place the pieces in order on an empty field, by shifts, drops and the
/// quarter turns of SRS. Placements that cover the same cells count once, and full rows clear.
///
/// # Errors
///
/// There are more than eight pieces.
pub fn perft(queue: &[Piece]) -> Result<u64, PerftTooDeep> {
    if queue.len() > MAX_PIECES {
        return Err(PerftTooDeep { pieces: queue.len() });
    }
    Ok(dispatch!(Level::new(), simd => count(simd, &Stack::EMPTY, queue)))
}

fn count<S: Simd>(simd: S, stack: &Stack, queue: &[Piece]) -> u64 {
    let [piece, rest @ ..] = queue else { return 1 };
    simd.vectorize(
        #[inline(always)]
        || {
            let mut total = 0;
            each_placement(
                *piece,
                &landings(simd, stack, *piece, RotationSystem::Srs),
                #[inline(always)]
                |at| {
                    let (after, _) = stack.lock(simd, at);
                    total += match *rest {
                        [last] => count_landings(simd, &after, last, RotationSystem::Srs).into(),
                        _ => count(simd, &after, rest),
                    };
                },
            );
            total
        },
    )
}
