//! Ready-made layouts.

use super::Layout;

const LIBRARY: [(&str, &str); 6] = [
    // A strong piece on each flank with a bomb near it, and three mines round the flag.
    ("balanced", "cgdia eib kfhc gik fjehd jljhg"),
    // The commander and the general attack down one railway, away from the flag.
    ("spearhead", "egfha dib chic gkk fjeid jljhg"),
    // Small pieces in front draw attackers on to the bombs behind them.
    ("ambush", "ehdgf kik cigc bha dfijg ehjlj"),
    // The strongest pieces stay at home, behind a screen of middle ranks.
    ("fortress", "dgchd eie cikf bga hjkif jljhg"),
    // Two mines guard the wrong headquarters, and the general stands over the flag.
    ("decoy", "ahdgc eik cfid kge ibfjh jlghj"),
    // The major generals open both flanks, and the commander waits to cross the centre.
    ("two-wings", "cgahc kid eifb dgk hiejf ghjlj"),
];

impl Layout {
    /// Teahouse's own layouts, each with a name that never changes, to store or translate it by.
    pub fn library() -> impl Iterator<Item = (&'static str, Self)> {
        LIBRARY.into_iter().map(|(name, text)| (name, text.parse().expect("a legal layout")))
    }
}
