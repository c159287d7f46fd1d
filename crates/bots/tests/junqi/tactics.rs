//! Positions with one right idea.

use teahouse_bots::junqi::{Level, choose};

use crate::{master, view};

fn best(position: &str) -> String {
    master(&view(position)).action.to_string()
}

#[test]
fn it_sees_a_forced_win_and_stops_thinking() {
    // The engineer clears the last mine, and the flag behind it cannot be saved.
    let position =
        view("a..../...../...../...../...../...../...../...../...../...../I...j/L...l r - 0");
    let choice = choose(&position, Level::Master, 0, &|| false).unwrap();
    assert_eq!((choice.action.to_string().as_str(), choice.chance), ("a2-e2", 1.0));
}

#[test]
fn it_refuses_a_capture_that_a_bomb_would_answer() {
    let position = "jjj.l/...../.c.d./...../k..../f..../...../...../.E.F./...../A..../JJJ.L r - 0";
    assert_ne!(best(position), "a2-a7");
    assert_eq!(best(&position.replace("k....", ".....")), "a2-a7");
}

#[test]
fn it_takes_the_camp_that_the_enemy_wants() {
    let position = "?????/?????/?.?.?/??.??/?.?.?/?????/?????/?.?.?/??.??/?.?.?/?b???/?????";
    let position = position.replacen("??.??/?.?.?/?b", "?C.??/?.?.?/?b", 1);
    let action = best(&format!("{position} r ABCDDEEFFGGGHHHIIIJJJKKLaccddeeffggghhhiiijjjkkl 0"));
    assert!(["b4-b3", "b4-c4"].contains(&action.as_str()), "{action}");
}

#[test]
fn it_keeps_its_last_engineer_for_the_mines() {
    // The engineer could take the bomb, but only it can open the way to the flag.
    let position = "l..../j...j/...../..h../...../....k/...../...../.A.B./...../..I../JJJ.L r - 0";
    assert_ne!(best(position), "c2-e7");
}

#[test]
fn it_flips_the_piece_that_must_be_its_prey() {
    // Both face-down pieces are blue, and only the one on a3 lies beside the commander, boxed in.
    let position = "jjj.l/....?/...../...../...../...../...../...../J..../?A.../J..../J...L r cc 0";
    assert_eq!(best(position), "a3");
}

#[test]
fn it_resets_the_draw_count_when_it_is_winning() {
    let position = "jjj.l/...../...../..h../...../...../...../...../.A.B./.C.I./...../?JJJL r D 69";
    assert_eq!(best(position), "a1");
}
