//! The order of a pattern's tiles, read row by row, as one number.

/// The orders of some tiles, numbered like words in a dictionary, and what slides do to them.
///
/// A sideways slide keeps the order. A vertical one carries a tile past the few that lie between
/// its two cells: a *jump*.
pub(super) struct Orders {
    count: usize,
    /// The number of the jump from one rank in the order to another.
    jumps: [[u16; Self::MAX_TILES]; Self::MAX_TILES],
    /// For each jump in turn, the order that it makes of each order.
    results: Vec<u16>,
    inverses: Vec<u16>,
}

impl Orders {
    /// More tiles would have more orders than fit in 16 bits.
    pub(super) const MAX_TILES: usize = 8;
    /// The jump that passes no tile.
    pub(super) const STAY: u16 = 0;

    pub(super) fn new(tiles: usize, longest_jump: usize) -> Self {
        let count = factorial(tiles);
        let results = (0..count as u16).collect();
        let mut orders = Self { count, jumps: Default::default(), results, inverses: Vec::new() };
        for rank in 0..tiles - 1 {
            let swap = orders.add((0..count).map(|order| swapped(order, rank, tiles)).collect());
            orders.jumps[rank][rank + 1] = swap;
            orders.jumps[rank + 1][rank] = swap;
        }
        for length in 2..=longest_jump {
            for (low, high) in (0..).zip(length..tiles) {
                for (from, via, to) in [(low, low + 1, high), (high, high - 1, low)] {
                    let (first, rest) = (orders.jump(from, via), orders.jump(via, to));
                    let both =
                        orders.results(first).iter().map(|&order| *orders.after(rest, order));
                    orders.jumps[from][to] = orders.add(both.collect());
                }
            }
        }
        orders.inverses = vec![Self::STAY; orders.results.len() / count];
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            orders.inverses[usize::from(orders.jumps[from][to])] = orders.jumps[to][from];
        }
        orders
    }

    fn add(&mut self, results: Vec<u16>) -> u16 {
        self.results.extend(results);
        (self.results.len() / self.count - 1) as u16
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn jump(&self, from: usize, to: usize) -> u16 {
        self.jumps[from][to]
    }

    /// The jump that takes the tile back.
    pub(super) fn undo(&self, jump: u16) -> u16 {
        self.inverses[usize::from(jump)]
    }

    pub(super) fn after(&self, jump: u16, order: u16) -> &u16 {
        &self.results[usize::from(jump) * self.count + usize::from(order)]
    }

    pub(super) fn results(&self, jump: u16) -> &[u16] {
        &self.results[usize::from(jump) * self.count..][..self.count]
    }

    /// The number of this order. Ascending is 0.
    pub(super) fn number(tiles: &[usize]) -> u16 {
        let lower_after = |rank: usize| tiles[rank..].iter().filter(move |&&t| t < tiles[rank]);
        let digit = |number, rank| number * (tiles.len() - rank) + lower_after(rank).count();
        (0..tiles.len()).fold(0, digit) as u16
    }
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// Exchanges the tiles at `rank` and the next. Each digit of an order counts the lower tiles that
/// come later, so only two digits change.
fn swapped(order: usize, rank: usize, tiles: usize) -> u16 {
    let later = tiles - rank - 1;
    let (high, low) = (factorial(later), factorial(later - 1));
    let (first, second) = (order / high % (later + 1), order / low % later);
    let digits = if first > second { (second, first - 1) } else { (second + 1, first) };
    (order - first * high - second * low + digits.0 * high + digits.1 * low) as u16
}
