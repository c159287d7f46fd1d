//! Reading and writing fumens. The well-formed cases were encoded by knewjade/tetris-fumen.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use teahouse_rules::tetris::{Action, Facing, Fumen, FumenError, Piece, Placement};

use crate::player::{Player, setup};

const COLOURS: &str = "v115@RhwwIewhQpwwg0glQ4AtA8BeB8AeG8AgH";
const FACINGS: &str = concat!(
    "v115@vhbRemJ+eh9eZ5eT5eL+ej9e74eV+eN+eF+ed+eW+e?",
    "O+eG+ee+eS+eK+eC+ea+eX5ev+eH+ef+eU5eM+eE+e89e",
);
const CLEAR: &str = "v115@RhQ4IeF8NexRJvhCTrfTtBAAA";
const RISE_AND_MIRROR: &str = "v115@bhh0IeI8AYJvhBAwDAAA";
const COMMENTS: &str = "v115@vhCAgWkAl//ABTxDfE5lGLBFbcRAV3+ABDYf8BGznR?ASom2AwngHBAAAAAPAA";
const QUIZ: &str =
    concat!("v115@vhExOYlAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATj8r?", "DMD98AQWDKEFBAAA1wB3kBTtBAAA",);

fn read(text: &str) -> Fumen {
    text.parse().unwrap()
}

fn fields(text: &str) -> Vec<String> {
    read(text).pages().iter().map(|page| page.field.to_string()).collect()
}

fn comments(text: &str) -> Vec<String> {
    read(text).pages().iter().map(|page| page.comment.clone()).collect()
}

#[test]
fn every_colour_and_the_garbage_row_are_read() {
    assert_eq!(fields(COLOURS), ["T_________/IOTJLSZX__"]);
    assert_eq!(String::from_iter(read(COLOURS).pages()[0].garbage.map(char::from)), "XX_XXXXXXX");
}

#[test]
fn every_piece_in_every_facing_has_the_games_pivot() {
    let facings = [Facing::North, Facing::East, Facing::South, Facing::West];
    let at = |piece| facings.map(|facing| Some(Placement { piece, facing, x: 4, y: 10 }));
    let read: Vec<_> = read(FACINGS).pages().iter().map(|page| page.placement).collect();
    assert_eq!(read, Piece::ALL.map(at).concat());
}

#[test]
fn the_next_page_inherits_locked_pieces_and_cleared_rows() {
    let expected = ["S_________/XXXXXX____", "S_________", "S_________", "________OO/S_______OO"];
    assert_eq!(fields(CLEAR), expected);
}

#[test]
fn the_next_page_rises_and_mirrors() {
    let expected = ["JJ________", "JJ________/_XXXXXXXXX", "________JJ/XXXXXXXXX_"];
    assert_eq!(fields(RISE_AND_MIRROR), expected);
}

#[test]
fn a_page_that_does_not_lock_neither_rises_nor_mirrors() {
    for text in ["v115@RhhlHeD8BeK8AeB8AQpvhAAAA", "v115@RhhlHeD8BeK8AeB8AYnvhAAAA"] {
        let [first, second] = &read(text).pages().to_vec()[..] else { panic!("{text}") };
        assert_eq!((&first.field, first.garbage), (&second.field, second.garbage));
    }
}

#[test]
fn version_110_has_two_rows_fewer() {
    assert_eq!(fields("v110@neD3vbA4G"), ["XXXX______"]);
    assert_eq!(fields("v110@7eBVdIAAA"), ["", "__T_______/_TTT______"]);
}

#[test]
fn comments_are_unescaped_and_inherited() {
    assert_eq!(comments(COMMENTS), ["茶馆 🍵 100%", "茶馆 🍵 100%", ""]);
}

#[test]
fn a_quiz_follows_the_pieces_through_hold() {
    let quizzes = ["[](T)IOS", "[T](O)S", "[O](S)", "[](O)"];
    let expected = quizzes.map(|quiz| format!("#Q={quiz};well done"));
    assert_eq!(comments(QUIZ), [&expected[..], &["well done".into()]].concat());
    assert_eq!(read(QUIZ).pages()[4].quiz, None);
}

#[test]
fn a_page_is_practised_with_its_quiz() {
    let setup = read(QUIZ).setup(1).unwrap();
    let mut player = Player::on("", "");
    player.act(Action::Load(Box::new(setup)));
    assert_eq!(player.field().to_string(), "IIII______");
    assert_eq!((player.hold(), &player.letters()[..2]), (Some(Piece::T), "OS"));
}

#[test]
fn a_page_without_a_quiz_is_practised_with_the_pieces_to_come() {
    assert_eq!(read(CLEAR).setup(0), Some(setup("S_________/XXXXXX____", "IO")));
    assert_eq!(read(FACINGS).setup(9), Some(setup("", "T")));
    assert_eq!((read(CLEAR).setup(4), read(CLEAR).setup(usize::MAX)), (None, None));
}

#[test]
fn a_setup_is_written_as_other_programs_write_it() {
    let mut setup = setup("T_________/TTXXXX_XXX", "IOZ");
    setup.hold = Some(Piece::S);
    let expected = "v115@RhwwIexwD8AeC8JeAgWXAFLDmClcJSAVjrSAVG88A4?N88A5mDCA";
    assert_eq!(setup.to_fumen().unwrap(), expected.replace('?', ""));
}

#[test]
fn a_field_too_high_for_a_page_is_not_written() {
    let written = |height| setup(&vec!["X_________"; height].join("/"), "").to_fumen();
    assert!(written(23).is_ok());
    assert_eq!(written(24), Err(FumenError::TooHigh));
}

#[test]
fn a_fumen_is_found_in_a_link() {
    let encoded = utf8_percent_encode(FACINGS, NON_ALPHANUMERIC);
    for text in [
        format!("https://example.org/?{FACINGS}#english.js"),
        format!("https://me@example.org/view?d={encoded}&page=2"),
        format!("看这个：{}\r\n", FACINGS.replace('?', "?\n")),
        FACINGS.replacen('v', "m", 1),
        FACINGS.replacen('v', "d", 1),
        format!("https://example.org/?{}", FACINGS.replacen('v', "D", 1)),
        format!("<https://example.org/?{FACINGS}> is the one"),
        format!("<https://example.org/?{FACINGS}|this one>"),
        format!("Try [this](https://example.org/?{FACINGS}), then"),
        format!("[{FACINGS}](<https://example.org/?{FACINGS}>)"),
        format!("[{}…](https://example.org/?{FACINGS})", &FACINGS[..11]),
        format!("`{FACINGS}`"),
        format!("Try {FACINGS}."),
    ] {
        assert_eq!(read(&text), read(FACINGS), "{text}");
    }
}

#[test]
fn bad_text_gets_its_cause() {
    for (text, cause) in [
        ("", FumenError::NotFound),
        ("茶馆@", FumenError::NotFound),
        ("v105@7eAA4G", FumenError::UnsupportedVersion(105)),
        // Each of these would be a fumen if its end were dropped.
        ("v115@vhAAgH>vhAAgH", FumenError::NotADigit('>')),
        ("v115@vhAAgH.vhAAgH", FumenError::NotADigit('.')),
        ("v115@vhAAgH...", FumenError::NotADigit('.')),
        ("?v115@vhAAgH#en ?v115@vhARQJ#en", FumenError::Several),
        ("v115@vhAAA/", FumenError::BadField(1)),
        ("v115@vh茶", FumenError::NotADigit('茶')),
        ("v115@", FumenError::CutShort(1)),
        (&CLEAR[..CLEAR.len() - 3], FumenError::CutShort(4)),
        (&COMMENTS[..20], FumenError::CutShort(1)),
        // A code below empty, a code above grey, and a run past the last cell.
        ("v115@AAAgH", FumenError::BadField(1)),
        ("v115@A8uhAgHA8uhAAA", FumenError::BadField(2)),
        ("v115@AevhAgH", FumenError::BadField(1)),
        // A T through the right wall, and one above the top row.
        ("v115@vhBAgH1tB", FumenError::PieceOutside(2)),
        ("v115@vhAViH", FumenError::PieceOutside(1)),
    ] {
        assert_eq!(text.parse::<Fumen>(), Err(cause), "{text}");
    }
}

#[test]
fn size_is_limited() {
    let pages = |count| format!("v115@{}", "vhAAAA".repeat(count)).parse::<Fumen>();
    assert_eq!(pages(2000).unwrap().pages().len(), 2000);
    assert_eq!(pages(2001), Err(FumenError::TooManyPages));
    assert_eq!(pages(20_000), Err(FumenError::TooLong));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn a_setup_survives_the_round_trip(
        rows in prop::collection::vec("[_XIOTJLSZ]{10}|[_X]{10}|_{10}", 0..=23),
        hold in prop::option::of(select(&Piece::ALL[..])),
        queue in prop_oneof![20 => "[IOTJLSZ]{0,9}", 1 => "[IOTJLSZ]{1000}"],
    ) {
        let mut setup = setup(&rows.join("/"), &queue);
        setup.hold = hold;
        prop_assert_eq!(read(&setup.to_fumen().unwrap()).setup(0), Some(setup));
    }

    #[test]
    fn a_damaged_fumen_is_refused_or_can_be_written_again(
        text in select(&[COLOURS, FACINGS, CLEAR, RISE_AND_MIRROR, COMMENTS, QUIZ][..]),
        edits in prop::collection::vec((any::<Index>(), "[A-Za-z0-9+/]|[%@&茶]?"), 1..4),
    ) {
        let mut pieces: Vec<_> = text.chars().map(String::from).collect();
        for (index, replacement) in edits {
            *index.get_mut(&mut pieces) = replacement;
        }
        if let Ok(fumen) = pieces.concat().parse::<Fumen>() {
            for setup in (0..).map_while(|index| fumen.setup(index)) {
                prop_assert_eq!(read(&setup.to_fumen().unwrap()).setup(0), Some(setup));
            }
        }
    }
}
