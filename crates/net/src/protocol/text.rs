//! Names and chat lines.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;

use super::Refusal;
use crate::limits::{LINE_CHARS, NAME_CHARS};

/// A name as others will see it: single spaces, and nothing invisible.
pub fn name(typed: &str) -> Result<String, Refusal> {
    let visible: String = plain(typed).filter(|&symbol| !is_invisible(symbol)).nfc().collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(Refusal::NameEmpty),
        1..=NAME_CHARS => Ok(name),
        _ => Err(Refusal::NameTooLong { limit: NAME_CHARS }),
    }
}

/// Two names that share either key count as the same name. Both keys ignore the difference between
/// characters that look alike, and the second ignores letter case too. One would not do: `I` looks
/// like `l`, and `i` does not.
#[cfg(feature = "server")]
pub fn comparison_keys(name: &str) -> [String; 2] {
    let name: String = name.nfkc().collect();
    [&name, &caseless::default_case_fold_str(&name)]
        .map(|it| unicode_security::skeleton(it).collect())
}

/// A line as others will see it. Invisible characters stay, because emoji are built with them.
pub fn line(typed: &str) -> Result<String, Refusal> {
    let line = plain(typed).collect::<String>().trim().to_owned();
    if line.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol)) {
        Err(Refusal::LineEmpty)
    } else if line.chars().count() > LINE_CHARS {
        Err(Refusal::LineTooLong { limit: LINE_CHARS })
    } else {
        Ok(line)
    }
}

/// Turns line breaks into spaces, and drops control characters and those that change the direction
/// of text.
fn plain(typed: &str) -> impl Iterator<Item = char> {
    typed.split("\r\n").flat_map(|line| line.chars().chain([' '])).filter_map(|symbol| match symbol
    {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!symbol.is_control()).then_some(symbol),
    })
}

/// Unicode's default-ignorable characters, and the symbols that are drawn as nothing: the empty
/// Braille cell, two Egyptian blanks, the Khitan filler and the null notehead.
fn is_invisible(symbol: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
        || matches!(symbol, '\u{2800}' | '\u{13441}' | '\u{13442}' | '\u{16fe4}' | '\u{1d159}')
}
