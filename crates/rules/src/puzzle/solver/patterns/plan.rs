//! Which tables each size gets.

use crate::puzzle::Size;

/// Boards of up to this many cells are proven so quickly that no budget applies.
pub(in crate::puzzle::solver) const ALWAYS_PROVEN: usize = 10;

/// Which tables a [`Solver`](crate::puzzle::Solver) uses for 4x4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tables {
    /// 35 MB, built in about two seconds.
    #[default]
    Small,
    /// 196 MB, for a faster search of the hardest boards.
    Large,
}

/// The tables for one size, which is no wider than it is high, and one home of the gap.
#[derive(Clone, Copy)]
pub(in crate::puzzle::solver) struct Plan {
    pub(in crate::puzzle::solver) size: Size,
    pub(in crate::puzzle::solver) gap_home: usize,
    /// Ways to divide the tiles into patterns: a letter in each tile's home, with the gap last.
    pub(super) partitions: &'static [&'static str],
    /// The longest run of slides that is checked for repeats. Finding them takes memory that grows
    /// by half with each slide, and runs past 16 do not speed up the search.
    pub(super) longest_repeat: usize,
}

impl Plan {
    pub(in crate::puzzle::solver) fn new(
        size: Size,
        gap_home: usize,
        tables: Tables,
    ) -> Option<Self> {
        let (partitions, longest_repeat): (&[&str], _) = match (size.width(), size.height()) {
            (2, 4) => (&["aa/aa/bb/b."], 8),
            (2, 5) => (&["aa/aa/bb/bb/b."], 8),
            (2, 6) => (&["aa/aa/aa/bb/bb/b."], 16),
            (2, 7) => (&["aa/aa/aa/bb/bb/bb/b."], 16),
            (2, 8) => (&["aa/aa/aa/ab/bb/bb/bb/c."], 16),
            (3, 3) => (&["aaa/abb/bb."], 6),
            (3, 4) => (&["aaa/aaa/bbb/bb."], 10),
            (3, 5) => (&["aaa/aaa/abb/bbb/bb."], 16),
            (4, 4) if tables == Tables::Large => (&["aaaa/aaaa/bbbb/bbb."], 12),
            (4, 4) => (&["aaac/aaaa/bbbb/bbb."], 12),
            _ => return None,
        };
        Some(Self { size, gap_home, partitions, longest_repeat })
    }

    /// Whether the tables take only a few milliseconds, so that `solve` builds them itself and
    /// they are never cached.
    pub(in crate::puzzle::solver) fn is_instant(&self) -> bool {
        self.size.cells() <= ALWAYS_PROVEN
    }
}

/// The patterns of a partition, each as the set of its tiles' homes. The letters from the
/// gap's home on move one cell along.
pub(super) fn patterns(partition: &str, gap_home: usize) -> Vec<u16> {
    let letters = partition.bytes().filter(|&letter| letter != b'/').enumerate();
    let homes = |wanted| letters.clone().filter(move |&(_, letter)| letter == wanted);
    let set =
        |letter| homes(letter).map(|(home, _)| 1 << (home + usize::from(home >= gap_home))).sum();
    (b'a'..).map(set).take_while(|&set| set != 0).collect()
}
