//! Seeded fuzzing of the position and action parsers. `PROPTEST_CASES` makes the run longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use teahouse_rules::junqi::{Action, Game, Rules, View};

fn positions() -> Vec<&'static str> {
    let lines = include_str!("moves.tsv").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split('\t').next()).collect()
}

/// One of `samples` after a few edits. Most edits keep to the notation's own characters, or little
/// would get past the first check.
fn damaged(samples: Vec<&'static str>) -> impl Strategy<Value = String> {
    let familiar: Vec<_> = "ABIJKLMabefijklmr??..//--: \t+0123679军".chars().collect();
    let letter = prop_oneof![9 => select(familiar), 1 => any::<char>()];
    let edit = (0..8, any::<Index>(), any::<Index>(), letter);
    (select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
        let mut text: Vec<_> = sample.chars().collect();
        for (kind, one, other, letter) in edits {
            if text.is_empty() {
                break;
            }
            let [one, other] = [one, other].map(|index| index.index(text.len()));
            match kind {
                0 => text.insert(one, letter),
                1 => drop(text.remove(one)),
                2 => text.truncate(one),
                3..=5 => text[one] = letter,
                _ => text.swap(one, other),
            }
        }
        String::from_iter(text)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_position_is_refused_or_playable(text in damaged(positions()), blind: bool) {
        let rules = if blind { Rules::blind() } else { Rules::standard() };
        let Ok(view) = View::parse(&text, rules) else { return Ok(()) };
        prop_assert_eq!(&View::parse(&view.to_string(), rules)?, &view);
        let actions = view.legal_actions();
        prop_assert_eq!(actions.is_empty(), view.ending().is_some());
        for action in actions {
            let mut game = Game::from_view(view.clone(), 0);
            game.play(action)?;
            // A position forgets the flips before it, so open colours can stay open for too long.
            if view.colour(view.to_move()).is_some() {
                View::parse(&game.view().to_string(), rules)?;
            }
        }
    }

    #[test]
    fn a_damaged_action_is_refused_or_written_back_as_it_was(
        text in damaged(vec!["a6", "e12", "b1-b2", "a10-a11", "resign:south", "timeout:north", "draw"]),
    ) {
        if let Ok(action) = text.parse::<Action>() {
            prop_assert_eq!(action.to_string(), text);
        }
    }
}
