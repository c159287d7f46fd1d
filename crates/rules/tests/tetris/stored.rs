//! The stored forms, which never change.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::tetris::{
    Action, Button, Cell, CheeseRows, Custom, Drill, DrillGoal, Goal, Gravity, Handling, Mode,
    OneTo, Piece, PieceOrder, Previews, RotationSystem, SoftDrop, Start, SurvivalPace,
};

use crate::player::{custom, marathon, setup};

fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

fn error<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn a_start_has_a_fixed_form() {
    let json = concat!(
        r#"{"mode":{"marathon":{"level":3,"endless":true}},"seed":7,"#,
        r#""handling":{"das_ms":167,"arr_ms":33,"soft_drop":20,"drop_guard_ms":120},"#,
        r#""rotation":"srs","half_turns":false}"#,
    );
    assert_stored(Start::new(marathon(3, true), 7), json);
    assert_stored([Mode::Sprint, Mode::Ultra, Mode::Classic], r#"["sprint","ultra","classic"]"#);
    assert_stored(Mode::Dig { rows: CheeseRows::clamped(18) }, r#"{"dig":{"rows":18}}"#);
    assert_stored(RotationSystem::SrsPlus, r#""srs_plus""#);
    assert_stored(SoftDrop::Instant, r#""instant""#);

    let mut setup = setup("T_________/TTXXXX_XXX", "IO");
    setup.hold = Some(Piece::S);
    let json =
        r#"{"practice":{"field":"T_________/TTXXXX_XXX","hold":"S","queue":"IO","gravity":false}}"#;
    assert_stored(Mode::Practice(Box::new(setup)), json);
}

#[test]
fn the_other_modes_have_fixed_forms() {
    let plain = [Mode::Sprint20, Mode::Sprint100, Mode::Relaxed];
    assert_stored(plain, r#"["sprint20","sprint100","relaxed"]"#);
    assert_stored(
        Mode::Survival { pace: SurvivalPace::Normal },
        r#"{"survival":{"pace":"normal"}}"#,
    );
    assert_stored([SurvivalPace::Easy, SurvivalPace::Hard], r#"["easy","hard"]"#);
    assert_stored(Action::Finish, r#""finish""#);
}

#[test]
fn custom_rules_have_a_fixed_form_in_which_a_missing_rule_is_the_usual_one() {
    let json = concat!(
        r#"{"custom":{"gravity":{"fixed":1},"lock_delay_ms":500,"previews":0,"hold":true,"#,
        r#""order":"bag7","invisible":false,"goal":"endless"}}"#,
    );
    let blind = custom(|it| it.previews = Previews::clamped(0));
    assert_eq!(serde_json::from_str::<Mode>(r#"{"custom":{"previews":0}}"#).unwrap(), blind);
    assert_stored(blind, json);
    assert_stored([Gravity::Off, Gravity::Rising(OneTo::clamped(3))], r#"["off",{"rising":3}]"#);
    assert_stored([PieceOrder::Bag14, PieceOrder::Random], r#"["bag14","random"]"#);
    let goals = [Goal::Lines(OneTo::clamped(5)), Goal::Seconds(OneTo::clamped(60))];
    assert_stored(goals, r#"[{"lines":5},{"seconds":60}]"#);
}

#[test]
fn a_drill_is_stored_whole() {
    let json = concat!(
        r#"{"drill":{"name":"spin-double","field":"XXXX______/XXX___XXXX/XXXX_XXXXX","hold":null,"#,
        r#""queue":"T","goal":{"t_spin_lines":2},"answer":"Ts4,1"}}"#,
    );
    let drill = Drill::catalogue().iter().find(|it| it.name() == Some("spin-double")).unwrap();
    assert_stored(Mode::Drill(drill.clone().into()), json);
    use DrillGoal::*;
    let goals = [Finesse, Follow, PerfectClear, Dig, Lines(OneTo::clamped(3))];
    assert_stored(goals, r#"["finesse","follow","perfect_clear","dig",{"lines":3}]"#);
}

#[test]
fn the_das_cut_is_stored_only_if_there_is_one() {
    let mut handling = Handling::default();
    let json = r#"{"das_ms":167,"arr_ms":33,"soft_drop":20,"drop_guard_ms":120}"#;
    assert_stored(handling, json);
    handling.das_cut_ms = 17;
    assert_stored(handling, &json.replace('}', r#","das_cut_ms":17}"#));
}

#[test]
fn actions_have_fixed_forms() {
    use Button::*;
    let buttons = [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Half, Hold];
    assert_stored(buttons, r#"["left","right","soft","hard","cw","ccw","half","hold"]"#);
    assert_stored((1500, Action::Press(Left)), r#"[1500,{"+":"left"}]"#);
    assert_stored(Action::Release(SoftDrop), r#"{"-":"soft"}"#);
    assert_stored([Action::Resume, Action::Wait, Action::Undo], r#"["resume","wait","undo"]"#);
    let paint = Action::Paint { x: 9, y: 0, cell: Cell::Grey };
    assert_stored(paint, r#"{"paint":{"x":9,"y":0,"cell":"X"}}"#);
    assert_stored(Action::SetQueue("TI".parse().unwrap()), r#"{"queue":"TI"}"#);
    assert_stored(Action::SetGravity(true), r#"{"gravity":true}"#);
    let load = r#"{"load":{"field":"","hold":null,"queue":"","gravity":false}}"#;
    assert_stored(Action::Load(Box::default()), load);
    let handling = r#"{"handling":{"das_ms":167,"arr_ms":33,"soft_drop":20,"drop_guard_ms":120}}"#;
    assert_stored(Action::SetHandling(Handling::default()), handling);
}

#[test]
fn an_edited_value_is_refused_with_its_cause() {
    let load = |field: &str| {
        error::<Action>(&format!(r#"{{"load":{{"field":"{field}","queue":"","gravity":true}}}}"#))
    };
    let drill = |queue: &str, answer: &str| {
        let rest = format!(r#""queue":"{queue}","answer":"{answer}""#);
        error::<Drill>(&format!(r#"{{"field":"","goal":"follow",{rest}}}"#))
    };
    for (error, cause) in [
        (error::<Custom>(r#"{"previews":6}"#), "6 is not between 0 and 5"),
        (error::<Custom>(r#"{"lock_delay_ms":0}"#), "0 is not between 1 and 5000"),
        (error::<Custom>(r#"{"gravity":{"fixed":21}}"#), "21 is not between 1 and 20"),
        (error::<Custom>(r#"{"goal":{"seconds":3601}}"#), "3601 is not between 1 and 3600"),
        (error::<Custom>(r#"{"invisble":true}"#), "unknown field `invisble`"),
        (drill("", "Tn4,0"), "no pieces"),
        (drill("T", ""), "no answer"),
        (drill("T", "Tn0,0"), r#""Tn0,0" is not a placement"#),
        (drill("T", "Tn2147483647,0"), "is not a placement"),
        (error::<Mode>(r#"{"marathon":{"level":0,"endless":true}}"#), "0 is not between 1 and 20"),
        (error::<Mode>(r#"{"dig":{"rows":101}}"#), "101 is not between 1 and 100"),
        (error::<Handling>(r#"{"soft_drop":0}"#), "a soft drop is 1 to 255"),
        (error::<Action>(r#"{"queue":"TIP"}"#), "'P' is not a piece"),
        (load("XXXX"), "a row has 4 cells"),
        (load("XXXX?XXXXX"), "'?' is not a cell"),
        (load(&["X_________"; 41].join("/")), "at most 40 rows"),
    ] {
        assert!(error.contains(cause), "{error}");
    }
}
