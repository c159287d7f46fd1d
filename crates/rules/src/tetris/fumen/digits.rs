//! Numbers in base 64, lowest digit first.

use super::FumenError;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = ALPHABET.len();

pub(super) struct Digits {
    values: std::vec::IntoIter<usize>,
    /// The page being read, from 1, for errors.
    pub(super) page: usize,
}

impl Digits {
    pub(super) fn new(payload: &str) -> Result<Self, FumenError> {
        let values: Vec<_> = payload
            .chars()
            .filter(|&digit| !is_skipped(digit))
            .map(|digit| ALPHABET.find(digit).ok_or(FumenError::NotADigit(digit)))
            .collect::<Result<_, _>>()?;
        Ok(Self { values: values.into_iter(), page: 1 })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.len() == 0
    }

    pub(super) fn read(&mut self, length: u32) -> Result<usize, FumenError> {
        (0..length).try_fold(0, |number, place| {
            let digit = self.values.next().ok_or(FumenError::CutShort(self.page))?;
            Ok(number + digit * BASE.pow(place))
        })
    }
}

/// Editors and chat programs break long fumens with these.
pub(super) fn is_skipped(symbol: char) -> bool {
    symbol == '?' || symbol.is_whitespace()
}

pub(super) fn is_foreign(symbol: char) -> bool {
    !is_skipped(symbol) && !ALPHABET.contains(symbol)
}

pub(super) fn write(text: &mut String, number: usize, length: u32) {
    let digit = |place| char::from(ALPHABET.as_bytes()[number / BASE.pow(place) % BASE]);
    text.extend((0..length).map(digit));
}
