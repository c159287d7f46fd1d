//! What a title, a label or a comment says about a board.

use crate::puzzle::Size;

/// What the text around a board says about its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A size and nothing else, as in `8x2:`. The board must have it.
    Stated(Size),
    /// A size among other words. A flat list with as many cells gets it.
    Named(Size),
    /// A size that may or may not be meant. A flat list with as many cells is unclear.
    Possible(Size),
    /// The length of one side, as in `2 rows`. A flat list that it divides is unclear.
    Side(usize),
}

/// The parts of a title or label that can change the answer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading {
    pub(super) shape: Option<Shape>,
    pub(super) is_goal: bool,
}

const GOALS: [&str; 7] =
    ["goal", "goalstate", "target", "targetstate", "finalstate", "目标", "目标状态"];
const SIDES: [&str; 9] = ["width", "height", "rows", "cols", "columns", "宽", "高", "行", "列"];

impl Heading {
    pub(super) fn read(text: &str) -> Self {
        let text = text.to_lowercase();
        let letters: String = text.chars().filter(|c| c.is_alphabetic()).collect();
        let stated = trim_punctuation(&text).parse().ok().map(Shape::Stated);
        let shape = stated.or_else(|| only_size(&text).map(Shape::Named)).or_else(|| {
            let numbers: Vec<_> = numbers(&text).map(|(number, _)| number).collect();
            let mut words = text.split(|c: char| !c.is_alphabetic());
            match numbers[..] {
                [side, ..] if words.any(|word| SIDES.contains(&word)) => Some(Shape::Side(side)),
                [width, height] if letters.is_empty() => {
                    Size::new(width, height).ok().map(Shape::Possible)
                }
                _ => None,
            }
        });
        Self { shape, is_goal: GOALS.contains(&letters.as_str()) }
    }

    /// This heading, filled in from one that stands further from the board.
    pub(super) fn or(self, outer: Self) -> Self {
        Self { shape: self.shape.or(outer.shape), is_goal: self.is_goal || outer.is_goal }
    }
}

impl Shape {
    /// A comment never decides a shape, but it can put one in doubt.
    pub(super) fn in_comment(text: &str) -> Option<Self> {
        only_size(&text.to_lowercase()).map(Self::Possible)
    }

    /// The size that a flat list of this many cells gets.
    pub(super) fn size_of_list(self, cells: usize) -> Option<Size> {
        match self {
            Self::Stated(size) => Some(size),
            Self::Named(size) if size.cells() == cells => Some(size),
            _ => None,
        }
    }

    /// Whether a flat list that fills this square may have been meant in another shape.
    pub(super) fn makes_ambiguous(self, square: Size) -> bool {
        match self {
            Self::Possible(size) => size != square && size.cells() == square.cells(),
            Self::Side(side) => {
                side != square.width()
                    && Size::new(side, square.cells() / side.max(1))
                        .is_ok_and(|size| size.cells() == square.cells())
            }
            Self::Stated(_) | Self::Named(_) => false,
        }
    }
}

/// The text without the marks around it.
pub(super) fn trim_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// The size that the text names, unless it names several.
fn only_size(text: &str) -> Option<Size> {
    let numbers: Vec<_> = numbers(text).collect();
    let mut sizes = numbers.windows(2).filter_map(|pair| {
        let is_size = ["x", "*", "by", "-by-"].contains(&pair[0].1.trim());
        if is_size { Size::new(pair[0].0, pair[1].0).ok() } else { None }
    });
    let first = sizes.next()?;
    sizes.all(|size| size == first).then_some(first)
}

/// Each run of digits, with the text between it and the next.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    std::iter::from_fn(move || {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[..rest.len() - after.len()];
        rest = after.trim_start_matches(|c: char| !c.is_ascii_digit());
        let between = &after[..after.len() - rest.len()];
        (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), between))
    })
}
