//! Finds a fumen in a link or a message.

use super::format::HEIGHT;
use super::{FumenError, digits};

/// The marks that may close a link, each after the mark that opens it.
const PAIRS: [(char, char); 13] = [
    ('<', '>'),
    ('<', '|'),
    ('(', ')'),
    ('[', ']'),
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('*', '*'),
    ('_', '_'),
    ('|', '|'),
    ('（', '）'),
    ('“', '”'),
    ('「', '」'),
];
const SENTENCE_ENDS: [char; 6] = ['.', ',', '!', '。', '，', '！'];

/// The data of a fumen.
pub(super) struct Match<'a> {
    /// The rows of a page in its version.
    pub(super) height: usize,
    pub(super) payload: &'a str,
    before: &'a str,
    after: &'a str,
}

/// The one fumen in the text. A link's label may repeat it, whole or cut short.
pub(super) fn fumen(text: &str) -> Result<Match<'_>, FumenError> {
    let mut failure = FumenError::NotFound;
    let mut all = Vec::new();
    for (at, _) in text.match_indices('@') {
        let (before, rest) = (&text[..at], &text[at + 1..]);
        let height = match version(before) {
            Some(115) => HEIGHT,
            Some(110) => 21,
            Some(other) => {
                failure = FumenError::UnsupportedVersion(other);
                continue;
            }
            None => continue,
        };
        let (payload, after) = rest.split_at(rest.find(digits::is_foreign).unwrap_or(rest.len()));
        all.push(Match { height, payload, before, after });
    }
    all.sort_by_cached_key(|found| found.digits().count());
    let longest = all.pop().ok_or(failure)?;
    let whole: String = longest.digits().collect();
    let is_repeat = |other: &Match| {
        other.height == longest.height && whole.starts_with(&String::from_iter(other.digits()))
    };
    if !all.iter().all(is_repeat) {
        return Err(FumenError::Several);
    }
    longest.check_end().map(|()| longest)
}

/// The number in the `v115` that the text ends with. `m` and `d` name other viewers.
fn version(before: &str) -> Option<u16> {
    let [viewer, digits @ ..] = before.as_bytes().last_chunk::<4>()?;
    let is_version =
        b"vmd".contains(&viewer.to_ascii_lowercase()) && digits.iter().all(u8::is_ascii_digit);
    is_version.then(|| digits.iter().fold(0, |number, digit| 10 * number + u16::from(digit - b'0')))
}

impl Match<'_> {
    fn digits(&self) -> impl Iterator<Item = char> {
        self.payload.chars().filter(|&digit| !digits::is_skipped(digit))
    }

    /// A stray mark must not end the data, because the pages after it would be lost.
    fn check_end(&self) -> Result<(), FumenError> {
        let mut after = self.after.chars();
        let Some(end) = after.next() else { return Ok(()) };
        let is_inside_data = after.next().is_some_and(|next| next.is_ascii_alphanumeric());
        let closes = |&(open, close): &(char, char)| close == end && self.before.contains(open);
        let ends_sentence = SENTENCE_ENDS.contains(&end) && !self.after.starts_with("..");
        let is_end = ['&', '#'].contains(&end)
            || PAIRS.iter().any(closes)
            || ends_sentence && !is_inside_data;
        if is_end { Ok(()) } else { Err(FumenError::NotADigit(end)) }
    }
}
