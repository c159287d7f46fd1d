use proptest::prelude::*;
use teahouse_rules::siguo::*;

use crate::{action, cross};

const SMALL: &str = ".h.lj/Bj.j./..fg./...../.d.../....A/...../G.K../...../...../...../.LJJJ b 0";

#[test]
fn a_positions_shape_and_seats_tell_its_game() {
    assert_eq!(SMALL.parse::<Start>().unwrap().variant(), Variant::Hidden);
    assert_eq!(cross("Ea:i9 Wa:i7", Seat::East, 0).variant(), Variant::DuelEastWest);
    assert_eq!(cross("Sa:i9 Wa:i7", Seat::West, 0).variant(), Variant::FourHidden);
}

#[test]
fn a_view_writes_a_hidden_piece_as_a_question_mark() {
    // Blue has lost its commander, so red sees its flag.
    let expected = ".?.l?/B?.?./..??./...../.?.../....A/...../G.K../...../...../...../.LJJJ b 0";
    assert_eq!(Game::new(&SMALL.parse().unwrap()).view(Seat::South).to_string(), expected);
}

#[test]
fn a_bad_position_has_its_cause() {
    use PositionError::*;
    for (from, to, cause) in [
        (" b 0", " b", Fields(2)),
        (".h.lj/", "", Ranks(11)),
        ("G.K..", "G.K.", Files { rank: 5, found: 4, expected: 5 }),
        ("G.K", "G.兵", Piece("兵".into())),
        ("G.K", "G.?", HiddenPiece),
        (" b ", " S ", Mover("S".into())),
        (" 0", " 72", QuietMoves("72".into())),
        ("G.K", "A.K", TooMany(Seat::South, Kind::Commander)),
        (".LJ", "..J", NoFlag(Seat::South)),
        ("/Bj.j./..fg.", "/Bj.../.jfg.", Misplaced("b10".parse().unwrap(), Kind::Mine)),
    ] {
        assert_eq!(SMALL.replace(from, to).parse::<Start>(), Err(cause));
    }
    let three = Game::new(&cross("Sa:i9 Wa:i7 Na:g7", Seat::West, 0)).full_view().to_string();
    assert_eq!(three.replace(" W ", " E ").parse::<Start>(), Err(MoverIsOut(Seat::East)));
}

#[test]
fn actions_keep_their_text() {
    for text in ["g6-g12", "skip", "timeout", "resign:W", "leave:N", "draw"] {
        assert_eq!(action(text).to_string(), text);
    }
    for text in ["", "g6", "g6-r1", "g0-g1", "g6-g18", "resign:X", "flee:S"] {
        assert!(text.parse::<Action>().is_err(), "{text}");
    }
}

proptest! {
    #[test]
    fn a_damaged_position_is_refused_or_read_as_written(
        at in 0..SMALL.len(),
        with in "[a-mA-M./? 兵]{0,2}",
    ) {
        let text = format!("{}{with}{}", &SMALL[..at], &SMALL[at + 1..]);
        if let Ok(start) = text.parse::<Start>() {
            let fields: Vec<_> = text.split_whitespace().collect();
            prop_assert_eq!(Game::new(&start).full_view().to_string(), fields.join(" "));
        }
    }
}
