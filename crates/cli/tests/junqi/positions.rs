//! `moves` and `best`.

use std::io::{self, BufRead, BufReader, Read, Write};

use crate::{run, spawn};

/// A red colonel on a1, below a face-down blue lieutenant.
const CORNER: &str =
    "....l/...../...../...../...../...../...../...../...../...../?..../E...L r h 0";
/// A red engineer on a2, with the railway open to the unguarded flag on e11.
const OPEN_FLAG: &str =
    "a..../....l/...../...../...../...../...../...../...../...../I..../....L r - 0";

#[test]
fn moves_prints_the_legal_actions_of_the_chosen_preset() {
    assert_eq!(run(&["moves", CORNER], b"").out, "a1-b1 a2\n");
    assert_eq!(run(&["moves", CORNER, "--rules", "blind"], b"").out, "a1-a2 a1-b1 a2\n");
}

#[test]
fn a_position_needs_no_quotes() {
    let args: Vec<_> = ["moves"].into_iter().chain(OPEN_FLAG.split(' ')).collect();
    assert_eq!(run(&args, b"").out, run(&["moves", OPEN_FLAG], b"").out);
    assert_eq!(run(&args, b"").status, Some(0));
}

#[test]
fn best_takes_the_flag_at_every_level_in_every_preset() {
    for level in ["1", "2", "3", "4", "5"] {
        for rules in ["standard", "blind"] {
            let out = run(&["best", OPEN_FLAG, "--level", level, "--rules", rules], b"").out;
            assert!(out.starts_with("a2-e11\tchance 1.000\t"), "{out}");
        }
    }
}

#[test]
fn best_answers_even_with_no_time() {
    let out = run(&["best", CORNER, "--time-ms", "0"], b"").out;
    assert!(["a1-b1", "a2"].contains(&out.split('\t').next().unwrap()), "{out}");
}

#[test]
fn each_line_is_answered_as_it_arrives() {
    let mut child = spawn(&["moves"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(input, "{CORNER}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "a1-b1 a2");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_position_fails_with_its_cause() {
    let finished = run(&["best", &CORNER.replace("E...L", "AA..L")], b"");
    assert_eq!((finished.status, finished.out.as_str()), (Some(1), ""));
    assert_eq!(finished.errors, "error: too many of the red commander: a side has 1\n");
}

#[test]
fn a_finished_game_has_no_moves_and_no_best() {
    let drawn = CORNER.replace(" 0", " 70");
    assert_eq!(run(&["moves", &drawn], b"").out, "\n");
    assert_eq!(run(&["best", &drawn], b"").errors, "error: the game is over: draw limit\n");
}

#[test]
fn a_bad_line_is_answered_with_an_error_and_the_rest_still_are_answered() {
    let long = "?".repeat(100_000);
    let text = format!("\u{feff}# a comment\r\n\r\n{CORNER}\r\n{long}\n");
    let finished = run(&["moves"], &[text.as_bytes(), b"\xff\xfe\n", CORNER.as_bytes()].concat());
    let lines: Vec<_> = finished.out.lines().collect();
    assert_eq!(lines.len(), 4);
    assert_eq!([lines[0], lines[3]], ["a1-b1 a2"; 2]);
    assert_eq!(lines[1], "error\ta line has at most 4096 bytes");
    assert!(lines[2].starts_with("error\ta position has 4 fields"));
    assert_eq!(finished.errors, "error: line 4: a line has at most 4096 bytes\n");
    assert_eq!(finished.status, Some(1));
}

#[test]
fn an_endless_line_ends_the_command() {
    for command in ["moves", "best"] {
        let mut child = spawn(&[command]);
        let mut line = io::repeat(b'?').take(64 << 20);
        assert!(io::copy(&mut line, &mut child.stdin.take().unwrap()).is_err());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.stdout, b"error\ta line has at most 4096 bytes\n");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn positions_are_read_from_utf_16_and_with_any_line_end() {
    // A reader that ends lines only at line feeds would take all of this for the comment.
    let text = format!("\u{feff}# two\r{CORNER}\r{CORNER}\r\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        assert_eq!(run(&["moves"], bytes).out, "a1-b1 a2\n".repeat(2));
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["moves"]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "{CORNER}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bad_usage_exits_with_2() {
    for args in [
        &["best", "--level", "6"][..],
        &["moves", "--rules", "secret"],
        &["match", "--games", "3"],
        &["match", "--against", "1", "--engine", "cat"],
    ] {
        assert_eq!(run(args, b"").status, Some(2), "{args:?}");
    }
}
