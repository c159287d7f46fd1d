//! The stored forms, which never change.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_rules::tetris::{
    Action, Button, Cell, CheeseRows, Handling, Mode, Piece, RotationSystem, SoftDrop, Start,
};

use crate::player::{marathon, setup};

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
    for (error, cause) in [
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
