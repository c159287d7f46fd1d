//! What makes a board look far from solved, on the sizes that have no network.

use std::sync::LazyLock;

use super::shared::variation;
use crate::puzzle::Size;

/// The fields of [`Weights`], in the order of the weights file.
pub(crate) const TERMS: [&str; 17] = [
    "squared",
    "straight",
    "diagonal",
    "first_step",
    "second_step",
    "edge",
    "far_line",
    "far_home",
    "far_cell",
    "parted",
    "apart",
    "reversed",
    "abreast",
    "conflict",
    "open_gap",
    "travel_gain",
    "pull",
];

/// `examples/train_puzzle.rs` makes the file.
pub(crate) static FORMULA: LazyLock<Formula> = LazyLock::new(|| {
    Formula::read(include_str!("weights/formula.tsv")).expect("a test reads the file")
});

/// Each term's weight for sides up to 6, and for sides from 14.
pub(crate) struct Formula(pub(crate) [[f32; 2]; TERMS.len()]);

impl Formula {
    /// Reads a line for each term: its name, and its two weights in hundredths.
    fn read(text: &str) -> Result<Self, String> {
        let (mut words, mut weights) = (text.split_ascii_whitespace(), [[0.0; 2]; TERMS.len()]);
        for (term, pair) in TERMS.into_iter().zip(&mut weights) {
            let name = words.next();
            let mut number = || Some(f32::from(words.next()?.parse::<i16>().ok()?) / 100.0);
            *pair = match (name == Some(term), number(), number()) {
                (true, Some(small), Some(big)) => [small, big],
                _ => return Err(format!("expected the two weights of {term}")),
            };
        }
        words.next().map_or(Ok(Self(weights)), |word| Err(format!("{word} is not a term")))
    }
}

/// The terms of the beam's score, in moves. They were tuned together for the shortest solutions of
/// seeded boards, so no single value means much alone.
pub(super) struct Weights {
    /// A tile scores its steps from home, plus these. Squaring makes far tiles set out early.
    pub(super) squared: f32,
    /// For each step saved by a straight line, and for being in neither home row nor home column.
    pub(super) straight: f32,
    pub(super) diagonal: f32,
    /// The first two steps are cheap: a tile that is home too soon only gets in the way.
    pub(super) first_step: f32,
    pub(super) second_step: f32,
    /// For each edge of the board that the tile's home touches.
    pub(super) edge: f32,
    /// How a tile's weight grows with the distance from the gap's corner: of its home's line, of
    /// its home, and of its cell. The far side has to be finished first.
    pub(super) far_line: f32,
    pub(super) far_home: f32,
    pub(super) far_cell: f32,
    /// For two neighbours whose homes do not lie the same way, and for each step that they are off.
    pub(super) parted: f32,
    pub(super) apart: f32,
    /// For two neighbours whose homes lie the other way round, or abreast.
    pub(super) reversed: f32,
    pub(super) abreast: f32,
    /// For two tiles in their home row or column in the wrong order.
    pub(super) conflict: f32,
    /// For each tile beside the gap.
    pub(super) open_gap: f32,
    /// The share that is taken back of what the gap gains merely by travelling.
    pub(super) travel_gain: f32,
    /// For each step from the gap to the next tile in turn, once most tiles are near home.
    pub(super) pull: f32,
}

impl Weights {
    /// The weights for a size. Each `variant` leads a beam to different solutions.
    pub(super) fn new(formula: &Formula, size: Size, variant: usize) -> Self {
        let longest_side = size.width().max(size.height()) as f32;
        let bigness = ((longest_side - 6.0) / 8.0).clamp(0.0, 1.0);
        let weight = |term: &str| {
            let index = TERMS.iter().position(|&name| name == term).expect("it is a term");
            let [small, big] = formula.0[index];
            small + (big - small) * bigness
        };
        Self {
            squared: weight("squared") * (1.0 + 0.3 * variation(variant)),
            straight: weight("straight"),
            diagonal: weight("diagonal"),
            first_step: weight("first_step"),
            second_step: weight("second_step"),
            edge: weight("edge"),
            far_line: weight("far_line"),
            far_home: weight("far_home"),
            far_cell: weight("far_cell"),
            parted: weight("parted"),
            apart: weight("apart"),
            reversed: weight("reversed"),
            abreast: weight("abreast"),
            conflict: weight("conflict"),
            open_gap: weight("open_gap"),
            travel_gain: weight("travel_gain"),
            pull: weight("pull"),
        }
    }

    /// The score of a tile this many rows and columns from home.
    pub(super) fn displaced(&self, rows: usize, columns: usize) -> f32 {
        let (steps, squared) = ((rows + columns) as f32, (rows.pow(2) + columns.pow(2)) as f32);
        steps
            + self.squared * squared
            + self.straight * (steps - squared.sqrt())
            + self.diagonal * f32::from(rows > 0 && columns > 0)
            + self.first_step * f32::from(steps >= 1.0)
            + self.second_step * f32::from(steps >= 2.0)
    }

    /// The score of a tile and the next one along, when the second's home is this far along and
    /// across from the first's.
    pub(super) fn neighbour_score(&self, along: isize, across: isize) -> f32 {
        let off = along.abs_diff(1) + across.unsigned_abs();
        self.parted * f32::from(off > 0)
            + self.apart * off as f32
            + self.reversed * f32::from(along < 0)
            + self.abreast * f32::from(along == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_for_other_terms_is_refused() {
        let file = include_str!("weights/formula.tsv");
        assert!(Formula::read(file).is_ok());
        let refusal = |text: &str| Formula::read(text).err().unwrap();
        assert_eq!(refusal(&file.replace("edge", "rim")), "expected the two weights of edge");
        assert_eq!(refusal(&format!("{file}corner 1 2")), "corner is not a term");
        assert_eq!(refusal("squared 1"), "expected the two weights of squared");
    }
}
