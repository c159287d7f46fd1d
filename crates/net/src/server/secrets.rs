//! Making and comparing tokens and keys.

use crate::protocol::KEY_DIGITS;

/// 128 random bits.
pub fn new_key() -> String {
    format!("{:01$x}", rand::random::<u128>(), KEY_DIGITS)
}

/// Compares hashes, so that the time taken does not show how much of a guess is right.
pub fn matches_secret(secret: &str, guess: Option<&str>) -> bool {
    guess.is_some_and(|guess| blake3::hash(secret.as_bytes()) == blake3::hash(guess.as_bytes()))
}
