//! Names and chat lines.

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

/// Two names with the same key count as the same name. The key ignores letter case and the
/// difference between full-width and half-width characters.
pub fn comparison_key(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).collect()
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
    typed.chars().filter_map(|symbol| match symbol {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!symbol.is_control()).then_some(symbol),
    })
}

/// Unicode's default-ignorable characters, and the blank Braille pattern.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
