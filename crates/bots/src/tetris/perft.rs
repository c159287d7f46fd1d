//! Counts placements, to check and time the move generator against other programs.

use teahouse_rules::tetris::{Piece, RotationSystem};

use super::landings::{each_placement, landings};
use super::lanes::{Lanes, VectorJob, run_fastest};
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
    Ok(run_fastest(Perft(queue)))
}

struct Perft<'a>(&'a [Piece]);

impl VectorJob for Perft<'_> {
    type Output = u64;

    fn run<L: Lanes>(self) -> u64 {
        count::<L>(&Stack::EMPTY, self.0)
    }
}

fn count<L: Lanes>(stack: &Stack, queue: &[Piece]) -> u64 {
    let [piece, rest @ ..] = queue else { return 1 };
    L::enter(
        #[inline(always)]
        || {
            let mut total = 0;
            each_placement(
                *piece,
                &landings::<L>(stack, *piece, RotationSystem::Srs),
                #[inline(always)]
                |at| {
                    let (after, _) = stack.lock::<L>(at);
                    total += match *rest {
                        [last] => L::count(landings(&after, last, RotationSystem::Srs)).into(),
                        _ => count::<L>(&after, rest),
                    };
                },
            );
            total
        },
    )
}
