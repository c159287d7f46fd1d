//! The boards that training makes for itself.

use crate::puzzle::{Board, Direction, Size};
use crate::rng::StableRng;

/// A random number from 0 to below 1.
pub fn fraction(rng: &mut StableRng) -> f32 {
    rng.below(1 << 16) as f32 / (1 << 16) as f32
}

/// Its seed is none of those of the benchmark, which start at 0.
pub fn shuffled(size: Size, rng: &mut StableRng) -> Board {
    Board::shuffled(size, (1 << 32) + rng.below(u32::MAX as usize) as u64)
}

/// Slides at random and never straight back. A slide that takes its tile nearer home is `homeward`
/// times as likely as another.
pub fn walk(size: Size, moves: usize, homeward: f32, rng: &mut StableRng) -> Board {
    let (mut board, mut back) = (Board::solved(size), None);
    for _ in 0..moves {
        let ways = Direction::ALL.map(|way| match board.mover(way).filter(|_| Some(way) != back) {
            Some(mover) if board.leads_home(mover) => homeward + 1e-3,
            Some(_) => 1.0,
            None => 0.0,
        });
        let mut rest = fraction(rng) * ways.iter().sum::<f32>();
        let chosen = Direction::ALL.into_iter().zip(ways).find(|(_, chance)| {
            rest -= chance;
            rest < 0.0
        });
        if let Some((way, _)) = chosen {
            board.slide(way).expect("a tile can slide that way");
            back = Some(way.opposite());
        }
    }
    board
}
