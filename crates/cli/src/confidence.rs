//! How far to trust the score of a match.

/// The normal quantile for 95% confidence.
const Z: f64 = 1.96;

/// The 95% Wilson interval of a score from 0 to 1, over this many independent games.
pub fn wilson(score: f64, games: f64) -> (f64, f64) {
    let slack = Z * Z / games;
    let middle = score + slack / 2.0;
    let spread = (slack * (score * (1.0 - score) + slack / 4.0)).sqrt();
    (((middle - spread) / (1.0 + slack)).max(0.0), (middle + spread) / (1.0 + slack))
}
