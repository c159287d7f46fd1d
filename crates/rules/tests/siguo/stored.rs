//! What is saved or sent. The fixtures are never rewritten: a new form gets a new version.

use teahouse_rules::siguo::*;

use crate::{cross, play, random_game};

const START: &str = include_str!("start-1.json");
const VIEW: &str = include_str!("view-1.json");

/// A start that is read back with another variant in its stored form.
fn stored_as(start: &Start, variant: Variant) -> serde_json::Result<Start> {
    let mut stored = serde_json::to_value(start)?;
    stored["variant"] = serde_json::to_value(variant)?;
    serde_json::from_value(stored)
}

#[test]
fn a_stored_position_must_fit_its_variant() {
    let refusal = stored_as(&cross("Sa:i9 Wa:i7", Seat::West, 0), Variant::Duel).unwrap_err();
    assert_eq!(refusal.to_string(), StartError::Variant.to_string());
}

#[test]
fn a_start_of_version_1_is_read_and_written() {
    let layouts =
        ["cgdiaeibkfhcgikfjehdjljhg", "cgahckideifbdgkhiejfghjlj"].map(|it| it.parse().unwrap());
    let start = Start::new(Variant::DuelEastWest, &layouts).unwrap();
    assert_eq!(serde_json::to_string(&start).unwrap(), START.trim());
    assert_eq!(serde_json::from_str::<Start>(START).unwrap(), start);
}

#[test]
fn a_view_of_version_1_is_read_and_written() {
    let mut game = Game::new(&cross("Sk:g6 Sa:k6 Na:g12", Seat::South, 3));
    play(&mut game, "skip timeout g6-g12");
    let view = game.view(Seat::South);
    assert_eq!(serde_json::to_string(&view).unwrap(), VIEW.trim());
    assert_eq!(serde_json::from_str::<View>(VIEW).unwrap(), view);
}

#[test]
fn every_start_and_view_comes_back_whole() {
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let (start, outcomes) = random_game(variant, seed);
        let mut game = Game::new(&start);
        for outcome in &outcomes[..outcomes.len() / 2] {
            game.play(outcome.action).unwrap();
        }
        let later: Start = game.full_view().to_string().parse().unwrap();
        let all = (start, stored_as(&later, variant).unwrap(), game.watcher_view());
        let text = serde_json::to_string(&all).unwrap();
        assert_eq!(serde_json::from_str::<(Start, Start, View)>(&text).unwrap(), all);
    }
}

#[test]
fn what_is_damaged_or_newer_is_refused_with_its_cause() {
    let start = |from, to| serde_json::from_str::<Start>(&START.replace(from, to)).unwrap_err();
    let view = |from, to| serde_json::from_str::<View>(&VIEW.replace(from, to)).unwrap_err();
    for (error, cause) in [
        (start(":1,", ":2,"), "version 2"),
        (start("duel-east-west", "four-open"), "one layout for each seat"),
        (start("\"W\"", "\"S\""), "S has no piece"),
        (view(":1,", ":2,"), "version 2"),
        (view("\"k6\"", "\"g6\""), "one to a point"),
        (view("\"k6\"", "\"q6\""), "does not fit the board"),
        (view("\"first\":\"S\"", "\"first\":\"E\""), "has no piece"),
        (view("g6-g12", "g6-g13"), "action 3: another piece is in the way"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}
