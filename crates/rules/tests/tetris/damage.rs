//! Damaged text is refused, or gives something that can be played and written again.
//! `PROPTEST_CASES=25000` makes a long run of it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::tetris::{Action, Duel, DuelStart, Field, Game, Player, Queue, Start};

const HANDLING: &str = r#"{"das_ms":167,"arr_ms":33,"soft_drop":20,"drop_guard_ms":120}"#;
const SETUP: &str = r#"{"field":"T_________/TTXXXX_XXX","hold":"S","queue":"IO","gravity":true}"#;
const MODES: [&str; 5] = [
    r#"{"marathon":{"level":3,"endless":true}}"#,
    r#"{"dig":{"rows":18}}"#,
    r#"{"practice":SETUP}"#,
    r#""classic""#,
    r#""versus""#,
];
const GAME: &str = r#"[{"mode":MODE,"seed":7,"handling":HANDLING,"rotation":"srs","half_turns":true},
    [[1500,{"+":"left"}],[1600,{"+":"half"}],[1700,{"paint":{"x":9,"y":0,"cell":"X"}}],
    [1800,{"+":"hard"}],[1900,"undo"],[2000,{"queue":"TI"}],[2100,{"load":SETUP}],
    [2200,{"incoming":4}],[2300,{"handling":HANDLING}],[2400,{"+":"soft"}],[2500,"resume"],
    [9000,{"gravity":false}],[9100,{"+":"hold"}],[9200,{"+":"hard"}]]]"#;
const DUEL: &str = r#"[{"first_to":3,"seed":7,"handling":[HANDLING,HANDLING],"rotation":"srs",
    "half_turns":false},[[1500,"one",{"+":"soft"}],[1600,"two",{"+":"cw"}],[1700,"two","resume"],
    [4000,"two",{"+":"hard"}],[60000,"one",{"incoming":4}],[70000,"one","resign"]]]"#;

/// Numbers at the edges of their types, words out of place, and any single character.
const WORDS: &str = "-?[0-9]{1,2}|255|65535|-?2147483648|4294967295|3600000000|18446744073709551615\
    |1e999|null|true|[_XIT]{10}|([_X]{10}/){18,41}X{10}|[IOTJLSZ]{0,3}|hard|hold|ccw|undo|two|.?";

/// The text with a few of its words and signs replaced.
fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let words = prop::string::string_regex(WORDS).unwrap();
    (text, prop::collection::vec((any::<Index>(), words), 0..4)).prop_map(|(text, edits)| {
        let text = text.replace("SETUP", SETUP).replace("HANDLING", HANDLING);
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let chunks = text.as_bytes().chunk_by(|a, b| is_word(a) == is_word(b));
        let mut chunks: Vec<_> = chunks.map(String::from_utf8_lossy).collect();
        for (index, word) in edits {
            *index.get_mut(&mut chunks) = word.into();
        }
        chunks.concat()
    })
}

fn read<T: Serialize + DeserializeOwned + PartialEq>(json: &str) -> Option<T> {
    let value = serde_json::from_str(json).ok()?;
    assert!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap() == value);
    Some(value)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn a_damaged_game_is_refused_or_plays(
        json in damaged(select(&MODES[..]).prop_map(|mode| GAME.replace("MODE", mode))),
    ) {
        if let Some((start, script)) = read::<(Start, Vec<(u64, Action)>)>(&json) {
            let mut game = Game::new(start);
            for (at_ms, action) in script {
                let _refused = game.play(at_ms, &action);
            }
        }
    }

    #[test]
    fn a_damaged_duel_is_refused_or_plays(json in damaged(Just(DUEL.to_owned()))) {
        if let Some((start, script)) = read::<(DuelStart, Vec<(u64, Player, Action)>)>(&json) {
            let mut duel = Duel::new(start);
            // An idle duel draws round after round, so reaching a far time takes seconds.
            for (at_ms, player, action) in script.into_iter().filter(|step| step.0 < 1_000_000) {
                let _refused = duel.play(at_ms, player, &action);
            }
        }
    }

    #[test]
    fn a_damaged_field_is_refused_or_written_back(
        text in damaged(Just("T_________/__________/TTXXXX_XXX".to_owned())),
    ) {
        if let Ok(field) = text.parse::<Field>() {
            prop_assert_eq!(field.to_string().parse(), Ok(field));
        }
    }

    #[test]
    fn a_damaged_queue_is_refused_or_written_back(text in damaged(Just("t i, [O]ｓ".to_owned()))) {
        if let Ok(queue) = text.parse::<Queue>() {
            prop_assert_eq!(queue.to_string().parse(), Ok(queue));
        }
    }
}

#[test]
fn the_samples_are_sound_before_the_damage() {
    let filled = |json: &str| json.replace("SETUP", SETUP).replace("HANDLING", HANDLING);
    for mode in MODES {
        read::<(Start, Vec<(u64, Action)>)>(&filled(&GAME.replace("MODE", mode))).unwrap();
    }
    read::<(DuelStart, Vec<(u64, Player, Action)>)>(&filled(DUEL)).unwrap();
}
