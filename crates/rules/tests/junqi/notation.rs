//! Positions, actions and starts as text: what is read, and what is refused.

use serde_json::json;
use teahouse_rules::junqi::PositionError::*;
use teahouse_rules::junqi::{Action, Colour, Game, Kind, Piece, Rules, Start, View};

use crate::table::{point, position};

fn opening() -> String {
    Game::new(Start::new(0, Rules::standard())).view().to_string()
}

#[test]
fn a_malformed_position_is_an_error_that_names_the_cause() {
    let good = position("Ea2 ?ha12");
    for (text, cause) in [
        (String::new(), Fields(0)),
        (format!("{good} 1"), Fields(5)),
        (good.replacen("/.....", "", 1), Ranks(11)),
        (good.replace("E....", "E..."), Files { rank: 2, found: 4 }),
        (good.replace('E', "军"), Letter('军')),
        (good.replace(" h ", " m "), Letter('m')),
        (good.replace(" r ", " red "), ToMove("red".into())),
        (good.replace(" 0", " -1"), QuietPlies { text: "-1".into(), limit: 70 }),
        (good.replace(" 0", " 71"), QuietPlies { text: "71".into(), limit: 70 }),
    ] {
        assert_eq!(text.parse::<View>(), Err(cause), "{text}");
    }
}

#[test]
fn an_impossible_position_is_an_error_that_names_the_cause() {
    let three_blue_flips =
        opening().replacen("???", "abl", 1).replace("Lab", "L").replace("kl ", "k ");
    for (text, cause) in [
        (position("?ha12").replace(" h ", " - "), FaceDownCount { points: 1, listed: 0 }),
        (position("Aa1 ?Aa2"), TooMany(Piece::new(Colour::Red, Kind::Commander))),
        (position("Jb3"), ImmobileInCamp(point("b3"))),
        (position("?hc9"), ImmobileInCamp(point("c9"))),
        (position("ja12").replace('l', "."), FlagGoneBeforeMines(Colour::Blue)),
        (position("Ea2").replace(['l', 'L'], "."), NoFlags),
        (position("Ea2").replace(" r ", " - "), MovedBeforeColours),
        (opening().replace(" 0", " 1"), MovedBeforeColours),
        (three_blue_flips, ColoursOverdue),
    ] {
        assert_eq!(text.parse::<View>(), Err(cause), "{text}");
    }
}

#[test]
fn every_kind_of_action_is_a_short_string() {
    for text in ["a6", "e12", "b1-b2", "a10-a11", "resign:south", "timeout:north", "draw"] {
        let action: Action = serde_json::from_value(json!(text)).unwrap();
        assert_eq!(serde_json::to_value(action).unwrap(), json!(text));
    }
}

#[test]
fn a_move_off_the_board_is_an_error() {
    for text in
        ["", "f1", "a0", "a13", "a01", "a2-", "a12-a13", "e2-f2", "a1-a2-a3", "resign:", "军"]
    {
        assert!(serde_json::from_value::<Action>(json!(text)).is_err(), "{text}");
    }
    let error = "a12-a13".parse::<Action>().unwrap_err();
    assert_eq!(error.to_string(), r#""a13" is not a point: the board runs from a1 to e12"#);
}

#[test]
fn a_seed_gives_the_same_start_for_ever() {
    let stored = json!({
        "rules": {
            "colours": "own_previous_flip",
            "attack_face_down": true,
            "attack_higher_rank": true,
            "any_piece_attacks_mines": false,
            "flag": "any_piece",
            "draw_limit": 70,
        },
        "first": "north",
        "deal": "jbKhEjckDFgBKeIidaJAGJFhJfIgiCGhCHHjklDdcHgLiefIGE",
    });
    let start = Start::new(1, Rules::blind());
    assert_eq!(serde_json::to_value(&start).unwrap(), stored);
    assert_eq!(serde_json::from_value::<Start>(stored).unwrap(), start);
}

#[test]
fn a_stored_start_is_checked_as_it_is_read() {
    let good = serde_json::to_value(Start::new(1, Rules::standard())).unwrap();
    let deal = good["deal"].as_str().unwrap();
    for (field, value, cause) in [
        ("deal", json!(deal.replace('A', "B")), "the red commander 0 times"),
        ("deal", json!(deal.repeat(2)), "the red commander 2 times"),
        ("deal", json!(deal.replace('A', "?")), "'?', which is not a piece"),
        ("rules", json!({"draw_limit": 0}), "a draw limit is 10 to 500 plies, not 0"),
        ("rules", json!({"castling": true}), "unknown field `castling`"),
    ] {
        let mut bad = good.clone();
        bad[field] = value;
        let error = serde_json::from_value::<Start>(bad).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
