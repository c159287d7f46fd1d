//! What the notations share.

/// The most bytes in a line of text that holds boards.
pub(super) const MAX_LINE: usize = 1 << 20;

/// The ASCII character that a typed or pasted one stands for. Invisible marks stand for none.
pub(super) fn normalise(typed: char) -> Option<char> {
    match typed {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => None,
        '\0' | '\u{1a}' | '\u{ad}' => None,
        '！'..='～' => char::from_u32(typed as u32 - '！' as u32 + '!' as u32),
        '、' => Some(','),
        '。' | '·' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '×' => Some('x'),
        '“' | '”' | '‘' | '’' => Some('"'),
        '\t' | '\n' | '\r' => Some(typed),
        _ if typed.is_whitespace() => Some(' '),
        _ => Some(typed),
    }
}

/// The start of some text, short enough to quote in an error.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Stores a type as its notation, so that serde goes through the same checks as typed text.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(super) use serde_as_text;
