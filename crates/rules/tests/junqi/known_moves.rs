//! Positions whose legal actions two independent programs agree on.

use teahouse_rules::junqi::View;

fn cases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("moves.tsv").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once('\t').unwrap())
}

#[test]
fn legal_actions_match_the_known_answers() {
    assert_eq!(cases().count(), 300);
    for (position, expected) in cases() {
        let view: View = position.parse().unwrap();
        let mut actions: Vec<_> = view.legal_actions().iter().map(ToString::to_string).collect();
        actions.sort();
        assert_eq!(actions.join(" "), expected, "{position}");
    }
}

#[test]
fn a_position_is_written_as_it_was_read() {
    for (position, _) in cases() {
        assert_eq!(position.parse::<View>().unwrap().to_string(), position);
    }
}
