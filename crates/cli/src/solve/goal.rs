//! `--goal`, and what a refusal says about it.

use teahouse_rules::puzzle::{BoardError, Entry, Goal};

const NAMES: [&str; 3] = ["gap-last", "gap-first", "spiral"];

pub fn parse(text: &str) -> Result<Goal, String> {
    text.parse().map_err(|error| format!("a goal is {} or a board; {error}", NAMES.join(", ")))
}

/// Why a board was refused, with the goals that would take it.
pub fn explain(entry: &Entry, error: &BoardError) -> String {
    let reaches = |name: &&str| name.parse().is_ok_and(|goal| entry.towards(&goal).is_ok());
    match error {
        BoardError::Unsolvable { .. } => {
            let reached: Vec<_> = NAMES.into_iter().filter(reaches).collect();
            if reached.is_empty() {
                format!("{error}; as it is, it reaches only a --goal with two tiles swapped")
            } else {
                format!("{error}; as it is, it reaches --goal {}", reached.join(" or --goal "))
            }
        }
        BoardError::OtherGoal => format!("{error}: give it with --goal"),
        _ => error.to_string(),
    }
}
