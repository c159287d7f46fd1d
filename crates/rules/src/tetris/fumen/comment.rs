//! Comments: text escaped as by JavaScript's `escape`, packed four characters to five digits.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::FumenError;
use super::digits::{self, Digits};

const BASE: usize = 96;

pub(super) fn read(digits: &mut Digits) -> Result<String, FumenError> {
    let length = digits.read(2)?;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let packed = digits.read(5)?;
        escaped.extend((0..4).map(|place| b' ' + (packed / BASE.pow(place) % BASE) as u8));
    }
    Ok(unescape(&escaped[..length]))
}

/// Writes a quiz. Other text would need escapes for what is not ASCII, and a check of its length.
pub(super) fn write(text: &mut String, quiz: &str) {
    let escaped = utf8_percent_encode(quiz, NON_ALPHANUMERIC).to_string();
    digits::write(text, escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        let packed = four.iter().rfold(0, |packed, byte| packed * BASE + usize::from(byte - b' '));
        digits::write(text, packed, 5);
    }
}

/// A `%` that starts no escape stands for itself.
fn unescape(mut escaped: &[u8]) -> String {
    let hex = |digits: &[u8]| {
        let digit = |byte: u8| char::from(byte).to_digit(16);
        digits.iter().try_fold(0, |unit: u16, &byte| Some(unit * 16 + digit(byte)? as u16))
    };
    let mut units = Vec::new();
    while let [first, rest @ ..] = escaped {
        let escape = match (first, rest) {
            (b'%', [b'u', rest @ ..]) => rest.split_at_checked(4),
            (b'%', _) => rest.split_at_checked(2),
            _ => None,
        };
        let decoded = escape.and_then(|(digits, rest)| Some((hex(digits)?, rest)));
        let (unit, rest) = decoded.unwrap_or((u16::from(*first), rest));
        units.push(unit);
        escaped = rest;
    }
    String::from_utf16_lossy(&units)
}
