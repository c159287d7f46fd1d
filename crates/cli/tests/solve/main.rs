//! `teahouse-cli solve`, run as a script would run it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use teahouse_rules::puzzle::{Board, Moves};
use tempfile::tempdir;

const TWO_MOVES: &str = "1 2 3/4 0 6/7 5 8";
/// A size with tables that are quick to build.
const WITH_TABLES: &str = "1 2 3 4/5 0 6 7/9 10 11 8";

struct Run {
    status: i32,
    /// The lines of output, split at tabs.
    lines: Vec<Vec<String>>,
    errors: String,
}

impl Run {
    /// The lines without their times.
    fn answers(&self) -> Vec<String> {
        let timeless = |fields: &Vec<String>| match fields.as_slice() {
            [length, status, ms, moves] => {
                assert!(ms.parse::<f64>().unwrap() >= 0.0);
                format!("{length} {status} {moves}")
            }
            other => other.join(" "),
        };
        self.lines.iter().map(timeless).collect()
    }
}

fn start(data: &Path, args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teahouse-cli"));
    command.arg("solve").args(args).env("TEAHOUSE_DATA_DIR", data);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [text, errors] = [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
    let lines = text.lines().map(|line| line.split('\t').map(String::from).collect()).collect();
    Run { status: output.status.code().unwrap(), lines, errors }
}

fn solve(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let data = tempdir().unwrap();
    let mut child = start(data.path(), args);
    // The program may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    finish(child)
}

#[test]
fn a_board_comes_from_the_arguments_a_file_or_standard_input() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("拼图 boards.txt");
    fs::write(&file, TWO_MOVES).unwrap();
    for run in [
        solve(&[TWO_MOVES], ""),
        solve(&TWO_MOVES.split(' ').collect::<Vec<_>>(), ""),
        solve(&["--file", file.to_str().unwrap()], ""),
        solve(&["--file", "-"], TWO_MOVES),
        solve(&[], TWO_MOVES),
    ] {
        assert_eq!(run.answers(), ["2 optimal UL"]);
        assert_eq!((run.status, run.errors.as_str()), (0, ""));
    }
}

#[test]
fn a_bad_board_has_its_line_and_the_rest_are_solved() {
    let run = solve(&[], "1 2/3 0\n1 1/3 0\n# note\n2 1/3 0\n1 2 3/4 0 5\n");
    let answers = run.answers();
    assert_eq!(
        answers[..2],
        ["0 optimal ", "error line 2: tile 1 appears twice and tile 2 is missing"]
    );
    assert!(answers[2].contains("unsolvable") && answers[2].contains("swap tiles 1 and 2"));
    assert_eq!(answers[3..], ["1 optimal L"]);
    assert_eq!(run.status, 1);
}

#[test]
fn every_encoding_and_line_end_gives_the_same_answer() {
    for end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}Puzzle 上{end}1\t2\t3{end}4\t\t6{end}7\t5\t8{end}");
            let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, text.into_bytes()] {
                assert_eq!(solve(&[], bytes).answers(), ["2 optimal UL"], "{mark:?} {end:?}");
            }
        }
    }
    assert_eq!(solve(&[], b"Casse-t\xeate\n1\xa02/0\xa03").answers(), ["1 optimal L"]);
}

#[test]
fn boards_are_solved_towards_the_goal() {
    for (goal, board, answer) in [
        ("gap-last", "3x2:1,2,3,0,4,5", "2 optimal L2"),
        ("gap-first", "1 0 2 3 4 5 6 7 8", "1 optimal R"),
        ("spiral", "1 2 3/8 4 0/7 6 5", "1 optimal R"),
        ("2 0 1/3 4 5", "2 4 1/3 0 5", "1 optimal D"),
    ] {
        assert_eq!(solve(&["--goal", goal, board], "").answers(), [answer], "{goal}");
    }
}

#[test]
fn an_unsolvable_board_is_told_the_goal_that_it_reaches() {
    for (board, advice) in [
        ("1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "reaches --goal gap-first"),
        ("1 2 3/8 4 0/7 6 5", "reaches --goal spiral"),
        ("goal: 1 2 3/8 0 4/7 6 5", "give it with --goal"),
    ] {
        let run = solve(&[board], "");
        assert!(run.status == 1 && run.answers()[0].contains(advice), "{:?}", run.answers());
    }
}

#[test]
fn reading_ends_at_an_endless_line_and_says_so() {
    let run = solve(&[], "1".repeat(18 << 20) + "\n1 2/3 0");
    assert_eq!(run.answers(), ["error line 1: the line is longer than 1 MB"]);
    assert!(run.status == 1 && run.errors.contains("longer than 16 MB"), "{}", run.errors);
}

#[test]
fn a_line_that_is_too_long_is_refused_and_the_next_is_read() {
    let run = solve(&[], format!("{}\n{TWO_MOVES}", "1 ".repeat(600_000)));
    assert_eq!(run.answers(), ["error line 1: the line is longer than 1 MB", "2 optimal UL"]);
}

#[test]
fn a_big_board_gets_a_valid_solution_that_is_not_called_optimal() {
    let mut board = Board::shuffled("20x20".parse().unwrap(), 1);
    let run = solve(&[&board.to_string(), "--time-ms", "50", "--threads", "2"], "");
    let moves: Moves = run.lines[0][3].parse().unwrap();
    assert_eq!(run.lines[0][..2], [moves.len().to_string(), "best".into()]);
    moves.into_iter().for_each(|direction| board.slide(direction).unwrap());
    assert!(board.is_solved());
}

#[test]
fn json_has_an_object_for_each_board() {
    let run = solve(&["--json"], format!("{TWO_MOVES}\n1 2/3"));
    let objects: Vec<Value> = run.answers().iter().map(|line| line.parse().unwrap()).collect();
    assert_eq!(objects[0]["board"], TWO_MOVES);
    assert_eq!(objects[0]["length"], 2);
    assert_eq!(objects[0]["status"], "optimal");
    assert_eq!(objects[0]["moves"], "UL");
    assert_eq!(objects[1]["status"], "error");
    assert_eq!(objects[1]["line"], 2);
}

#[test]
fn two_programs_may_build_the_tables_at_once_and_a_third_loads_them() {
    let data = tempdir().unwrap();
    let runs = [(); 2].map(|()| start(data.path(), &[WITH_TABLES])).map(finish);
    assert!(runs.iter().any(|run| run.errors.contains("Building the tables for 4x3")));
    assert!(runs.iter().all(|run| run.answers() == ["3 optimal L2U"]));
    assert_eq!(fs::read_dir(data.path().join("tables")).unwrap().count(), 3);
    assert_eq!(finish(start(data.path(), &[WITH_TABLES])).errors, "");
}

#[test]
fn the_flag_names_the_data_folder_before_the_environment() {
    let [by_flag, by_environment] = [(); 2].map(|()| tempdir().unwrap());
    let args = [WITH_TABLES, "--data-dir", by_flag.path().to_str().unwrap()];
    finish(start(by_environment.path(), &args));
    assert!(by_flag.path().join("tables").exists());
    assert!(!by_environment.path().join("tables").exists());
}

#[test]
fn each_board_is_answered_as_it_arrives_and_a_closed_pipe_is_no_failure() {
    let data = tempdir().unwrap();
    let mut child = start(data.path(), &[]);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{TWO_MOVES}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.starts_with("2\toptimal"));
    writeln!(input, "{TWO_MOVES}").unwrap();
    drop(input);
    let run = finish(child);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn bad_input_and_bad_usage_have_their_own_status() {
    for (args, status, message) in [
        (&[][..], 1, "there is no board"),
        (&["--file", "no such file"], 1, "cannot read no such file"),
        (&["--threads", "0"], 2, "--threads"),
        (&["--goal", "snake"], 2, "gap-last, gap-first, spiral or a board"),
        (&["--tables", "huge"], 2, "--tables"),
        (&[TWO_MOVES, "--file", "boards"], 2, "--file"),
    ] {
        let run = solve(args, "");
        assert_eq!(run.status, status, "{args:?}");
        assert!(run.errors.contains(message), "{}", run.errors);
    }
}
