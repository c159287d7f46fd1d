//! The command lines in the manual of 0.1.0. This file is frozen: never edit it.
//!
//! Times, a search's effort and a match's score are not pinned, since better engines change them.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use teahouse_rules::puzzle::Board;
use tempfile::tempdir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_teahouse-cli");

const BOARD: &str = "1 2 3/4 0 6/7 5 8";
const POSITION: &str =
    "....l/...../...../...../...../...../...../...../...../...../?..../E...L r h 0";

/// Checks the exit status, and returns standard output.
#[track_caller]
fn run_in(data: &Path, args: &[&str], input: &str, status: i32) -> String {
    let folder = tempdir().unwrap();
    let input_file = folder.path().join("input");
    fs::write(&input_file, input).unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(args).env("TEAHOUSE_DATA_DIR", data).stdin(File::open(input_file).unwrap());
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{args:?}: {errors}");
    assert!(status == 0 || !errors.is_empty(), "{args:?} failed without a word");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn feed(args: &[&str], input: &str, status: i32) -> String {
    run_in(tempdir().unwrap().path(), args, input, status)
}

#[track_caller]
fn run(args: &[&str]) -> String {
    feed(args, "", 0)
}

/// Words without spaces in them, then arguments that may have some.
fn line<'a>(words: &'a str, rest: &[&'a str]) -> Vec<&'a str> {
    words.split(' ').chain(rest.iter().copied()).collect()
}

/// This program as a command for the system's shell.
fn in_shell(args: &str) -> String {
    if cfg!(windows) { format!("{PROGRAM} {args}") } else { format!("'{PROGRAM}' {args}") }
}

/// Compares line by line. Each `*` in the pattern stands for one number.
#[track_caller]
fn assert_like(output: &str, pattern: &str) {
    let is_numeral = |it: char| it.is_ascii_digit() || it == '.';
    let fits = |(line, pattern): (&str, &str)| {
        let mut parts = pattern.split('*');
        let after_first = line.strip_prefix(parts.next().unwrap());
        let rest = parts.fold(after_first, |rest, part| {
            rest?.strip_prefix(is_numeral)?.trim_start_matches(is_numeral).strip_prefix(part)
        });
        rest == Some("")
    };
    assert!(
        output.lines().count() == pattern.lines().count()
            && output.lines().zip(pattern.lines()).all(fits),
        "{output:?} is not like {pattern:?}"
    );
}

fn json_lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn help_version_and_bad_usage() {
    assert!(run(&["--help"]).contains("solve"));
    assert!(run(&["--version"]).starts_with("teahouse-cli "));
    for usage in ["--no-such-flag", "solve --threads 0", "tetris perft", "junqi match --games 3"] {
        assert_eq!(feed(&line(usage, &[]), "", 2), "");
    }
}

#[test]
fn solve() {
    let solved = "2\toptimal\t*\tUL";
    assert_like(&run(&["solve", BOARD]), solved);
    for flags in ["--time-ms 0", "--threads 2", "--threads 64", "--tables small", "--tables large"]
    {
        assert_like(&run(&[line("solve", &[BOARD]), line(flags, &[])].concat()), solved);
    }

    assert_like(&feed(&["solve"], "1 2 3\n4 _ 6\n7 5 8\n", 0), solved);
    assert_like(&feed(&["solve", "--file", "-"], "start = [1,2,3,4,0,6,7,5,8]", 0), solved);
    let folder = tempdir().unwrap();
    let file = folder.path().join("boards.txt");
    fs::write(&file, format!("# Two boards\n{BOARD}\n1 2/0 3\n")).unwrap();
    let output = run(&["solve", "--file", file.to_str().unwrap()]);
    assert_like(&output, "2\toptimal\t*\tUL\n1\toptimal\t*\tL");
}

#[test]
fn solve_gives_its_best_when_it_has_no_proof() {
    let board = Board::shuffled("8x8".parse().unwrap(), 1).to_string();
    assert_eq!(run(&["solve", &board, "--time-ms", "1"]).split('\t').nth(1), Some("best"));
}

#[test]
fn solve_goes_on_after_a_refused_board() {
    let boards = format!("2 1/3 0\n{BOARD}\n");
    let output = feed(&["solve"], &boards, 1);
    let (refused, solved) = output.split_once('\n').unwrap();
    assert!(refused.starts_with("error\tline 1: "), "{refused}");
    assert_like(solved, "2\toptimal\t*\tUL");
    assert_eq!(feed(&["solve"], "", 1), "");

    let [refused, solved] = &json_lines(&feed(&["solve", "--json"], &boards, 1))[..] else {
        panic!("each board gets one line");
    };
    assert_eq!((&refused["status"], &refused["line"]), (&json!("error"), &json!(1)));
    assert!(refused["error"].is_string() && solved["ms"].is_number());
    let values = ["length", "status", "moves", "board", "line"].map(|key| &solved[key]);
    assert_eq!(json!(values), json!([2, "optimal", "UL", BOARD, 2]));
}

#[test]
fn solve_keeps_its_tables_in_the_data_folder() {
    let (by_variable, by_flag) = (tempdir().unwrap(), tempdir().unwrap());
    let has_tables = |data: &Path| data.join("tables").is_dir();
    let args =
        ["solve", "11 10 9 8/7 6 5 4/3 1 2 0", "--data-dir", by_flag.path().to_str().unwrap()];
    run_in(by_variable.path(), &args, "", 0);
    assert!(has_tables(by_flag.path()) && !has_tables(by_variable.path()));
    run_in(by_variable.path(), &args[..2], "", 0);
    assert!(has_tables(by_variable.path()));
}

#[test]
fn tetris_perft_and_fumen() {
    assert_like(&run(&["tetris", "perft", "IOLJS"]), "3497187");
    let pages = "# page 1\n# piece: I north (7,0)\nS_________\nXXXXXX____\n\n# page 2\nS_________";
    assert_like(&run(&["tetris", "fumen", "v115@RhQ4IeF8NexRJvhAAAA"]), pages);
    feed(&["tetris", "fumen", "v115@Rh"], "", 1);
}

#[test]
fn tetris_bot() {
    let start = json!({"type": "start", "hold": null, "queue": ["O", "O"], "combo": 0,
        "back_to_back": false, "board": vec![vec![Value::Null; 10]; 40]});
    let input = format!("{}\n{start}\n{}\n", json!({"type": "rules"}), json!({"type": "suggest"}));
    let levels = ["1", "2", "3", "4", "5"].map(|level| line("tetris bot --level", &[level]));
    for args in levels.into_iter().chain([line("tetris bot", &[])]) {
        let answers = json_lines(&feed(&args, &input, 0));
        let types: Vec<_> = answers.iter().map(|answer| &answer["type"]).collect();
        assert_eq!(types, ["info", "ready", "suggestion"]);
        assert_eq!(answers[2]["moves"][0]["location"]["type"], "O");
    }
    feed(&["tetris", "bot"], "{\"type\":\"quit\"}\nnever read\n", 0);
    feed(&["tetris", "bot"], "not JSON\n", 1);
}

#[test]
fn tetris_match_and_solo() {
    let bot = in_shell("tetris bot --level 2");
    let shared = line("--think-ms 1 --timeout-ms 60000 --seed 50", &[]);

    let contest = line("tetris match", &[&bot, &bot, "--games", "2", "--max-pieces", "5"]);
    assert_like(
        &run(&[contest, shared.clone()].concat()),
        "A against B: 0 won, 2 drawn, 0 lost: 50.0% (95% interval 9.5% to 90.5%)\n\
         forfeits, not counted: A 0, B 0\n\
         rows of attack a piece: A *, B *",
    );
    assert_like(
        &run(&[line("tetris solo", &[&bot, "--pieces", "10"]), shared].concat()),
        "* rows a piece: * in 10 pieces\n* T-spins, * four-row clears, * perfect clears",
    );
    feed(&["tetris", "match", &bot, "exit"], "", 1);
}

#[test]
fn junqi_moves() {
    assert_like(&run(&["junqi", "moves", POSITION, "--rules", "blind"]), "a1-a2 a1-b1 a2");
    assert_like(&run(&["junqi", "moves", POSITION, "--rules", "standard"]), "a1-b1 a2");

    let output = feed(&["junqi", "moves"], &format!("# Skipped\n\nbad\n{POSITION}\n"), 1);
    let (refused, answered) = output.split_once('\n').unwrap();
    assert!(refused.starts_with("error\t"), "{refused}");
    assert_like(answered, "a1-b1 a2");
}

#[test]
fn junqi_best() {
    let output = run(&["junqi", "best", POSITION, "--rules", "blind", "--nodes", "100000"]);
    assert_like(&output, "a1-a2\tchance 1.000\tdepth *\tnodes *");

    for level in ["1", "2", "3", "4", "5"] {
        let output = feed(&line("junqi best --time-ms 1 --seed 7 --level", &[level]), POSITION, 0);
        let (action, rest) = output.split_once('\t').unwrap();
        assert!(["a1-b1", "a2"].contains(&action), "{action}");
        assert_like(rest, "chance *\tdepth *\tnodes *");
    }
}

#[test]
fn junqi_match() {
    let score = "* won, * drawn, * lost: *% (95% interval *% to *%)";
    let levels = "junqi match --games 2 --nodes 1000 --level 2 --against 1 --seed 3 --rules blind";
    let output = run(&line(levels, &[]));
    assert_like(&output, &format!("level 2 against level 1: {score}"));
    assert_eq!(run(&line(levels, &[])), output, "a match with --nodes repeats exactly");

    let output = run(&line("junqi match --games 2 --level 1 --against baseline", &[]));
    assert_like(&output, &format!("level 1 against baseline: {score}"));

    let engine = "junqi match --games 2 --level baseline --time-ms 1 --engine-timeout-ms 60000";
    let output = run(&line(engine, &["--engine", &in_shell("junqi best --level 1")]));
    assert_like(&output, &format!("baseline against engine: {score}"));
    feed(&line(engine, &["--engine", "exit"]), "", 1);
}
