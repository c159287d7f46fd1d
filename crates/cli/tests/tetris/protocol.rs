//! The Tetris Bot Protocol, in both roles.

use std::io::{self, Read, Write};
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::tetris;

/// Gives the bot these lines, and returns its answers after `info`, its errors and its status.
fn converse(lines: &[String]) -> (Vec<Value>, String, Option<i32>) {
    let piped = Stdio::piped;
    let mut bot = tetris(&["bot"]).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    // The bot may leave before it has read everything.
    let _ = bot.stdin.take().unwrap().write_all(lines.join("\n").as_bytes());
    let Output { status, stdout, stderr } = bot.wait_with_output().unwrap();
    let mut answers = serde_json::Deserializer::from_slice(&stdout).into_iter().map(Result::unwrap);
    let info: Value = answers.next().unwrap();
    assert_eq!((&info["type"], &info["features"]), (&json!("info"), &json!([])));
    (answers.collect(), String::from_utf8(stderr).unwrap(), status.code())
}

fn start(bottom_row: &str, queue: &[&str]) -> String {
    let mut board = vec![vec![None; 10]; 40];
    board[0] = bottom_row.chars().map(|cell| (cell != '_').then_some(cell)).collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false,
        "board": board, "randomizer": {"type": "general_bag"}})
    .to_string()
}

fn flat(piece: &str, x: i32) -> Value {
    json!({"location": {"type": piece, "orientation": "north", "x": x, "y": 0}, "spin": "none"})
}

fn play(piece: &str, x: i32) -> String {
    json!({"type": "play", "move": flat(piece, x)}).to_string()
}

fn plain(kind: &str) -> String {
    json!({"type": kind, "unknown": 1}).to_string()
}

#[test]
fn the_bot_follows_a_game_and_holds_for_a_perfect_clear() {
    let reveal = |piece| json!({"type": "new_piece", "piece": piece}).to_string();
    let (answers, errors, status) = converse(&[
        plain("rules"),
        plain("suggest"),
        start("GG________", &["I", "S"]),
        plain("from_the_future"),
        play("I", 3),
        reveal("I"),
        plain("suggest"),
        plain("stop"),
        plain("quit"),
        "never read".into(),
    ]);
    let suggestion = |moves| json!({"type": "suggestion", "moves": moves});
    let expected = [json!({"type": "ready"}), suggestion(vec![]), suggestion(vec![flat("I", 7)])];
    assert_eq!((&answers[..], &errors[..], status), (&expected[..], "", Some(0)));
}

#[test]
fn the_bot_names_what_is_wrong_with_a_message() {
    let game = start("GG________", &["I", "S"]);
    for (lines, cause) in [
        (vec!["{".to_owned()], "not a message"),
        (vec![start("GG", &["I"])], "a row has 2 cells"),
        (vec![start("__________", &["Q"])], "unknown variant `Q`"),
        (vec![start("__________", &["I"; 1001])], "at most 1000 pieces"),
        (vec![game.clone(), play("T", 4)], "T is neither in play"),
        (vec![game, play("I", i32::MAX)], "does not fit"),
        (vec!["x".repeat(2 << 20)], "at most 1048576 bytes"),
    ] {
        let (_, errors, status) = converse(&lines);
        assert!(status == Some(1) && errors.contains(cause), "{cause}: {errors}");
    }
}

#[test]
fn an_endless_line_ends_the_bot() {
    let piped = Stdio::piped;
    let mut bot = tetris(&["bot"]).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut line = io::repeat(b'x').take(64 << 20);
    assert!(io::copy(&mut line, &mut bot.stdin.take().unwrap()).is_err());
    let Output { status, stderr, .. } = bot.wait_with_output().unwrap();
    assert!(String::from_utf8(stderr).unwrap().contains("at most 1048576 bytes"));
    assert_eq!(status.code(), Some(1));
}

/// The bots in these tests are shell commands.
#[cfg(unix)]
mod referee {
    use super::*;

    fn ours(level: u8) -> String {
        format!("'{}' tetris bot --level {level}", env!("CARGO_BIN_EXE_teahouse-cli"))
    }

    /// A bot that shakes hands, and then does this when asked for a move.
    fn mock(on_suggest: &str) -> String {
        format!(
            r#"echo '{{"type":"info"}}'; while read -r line; do case "$line" in
            *'"rules"'*) echo '{{"type":"ready"}}';; *'"suggest"'*) {on_suggest};; *quit*) exit;;
            esac; done"#
        )
    }

    fn suggesting(moves: &[Value]) -> String {
        mock(&format!("echo '{}'", json!({"type": "suggestion", "moves": moves})))
    }

    fn run(args: &[&str]) -> (String, String, Option<i32>) {
        let output = tetris(args).args(["--think-ms", "0"]).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (text(output.stdout), text(output.stderr), output.status.code())
    }

    #[test]
    fn a_strong_level_beats_a_weak_one() {
        let (score, _, status) = run(&["match", &ours(4), &ours(1), "--games", "4"]);
        let expected = "A against B: 4 won, 0 drawn, 0 lost: 100.0% (95% interval 51.0% to 100.0%)\n\
            forfeits, not counted: A 0, B 0\n";
        assert!(status == Some(0) && score.starts_with(expected), "{score}");
    }

    #[test]
    fn a_game_that_runs_long_is_drawn() {
        let (score, ..) = run(&["match", &ours(4), &ours(4), "--games", "1", "--max-pieces", "9"]);
        assert!(score.contains("0 won, 1 drawn, 0 lost: 50.0%"), "{score}");
    }

    #[test]
    fn faults_are_forfeits_and_the_match_goes_on() {
        for (bot, patience, cause) in [
            (mock("exit 3"), "60000", "ended without an answer"),
            (mock("true"), "1500", "did not answer within 1500 ms"),
            (mock(r#"while echo '{"type":"chat"}'; do :; done"#), "1500", "did not answer"),
            (mock("echo hello"), "60000", "sent a bad line"),
            (suggesting(&[flat("T", 20), flat("I", i32::MAX)]), "60000", "suggested no legal move"),
        ] {
            let (score, games, status) =
                run(&["match", &ours(1), &bot, "--games", "2", "--timeout-ms", patience]);
            assert_eq!((games.matches(cause).count(), status), (2, Some(0)), "{games}");
            assert!(score.contains("0 lost\nforfeits, not counted: A 0, B 2"), "{score}");
        }
    }

    #[test]
    fn a_bot_without_a_move_resigns() {
        let (score, games, _) = run(&["match", &suggesting(&[]), &ours(1), "--games", "1"]);
        assert!(score.contains("0 won, 0 drawn, 1 lost") && games.contains("A resigned"));
    }

    #[test]
    fn the_first_legal_suggestion_is_played() {
        let moves = [20, 4].map(|x| ["I", "O", "T", "J", "L", "S", "Z"].map(|it| flat(it, x)));
        let (report, ..) = run(&["solo", &suggesting(moves.as_flattened()), "--pieces", "1"]);
        assert!(report.starts_with("0.000 rows a piece: 0 in 1 pieces\n"), "{report}");
    }

    #[test]
    fn a_command_that_is_no_bot_is_an_error() {
        let refusing =
            r#"echo '{"type":"info"}'; read -r _; echo '{"type":"error","reason":"no"}'"#;
        for (bot, cause) in [("true", "ended without an answer"), (refusing, "refused the rules")] {
            let (score, errors, status) = run(&["match", &ours(1), bot]);
            assert!(score.is_empty() && errors.contains(cause) && status == Some(1), "{errors}");
        }
    }

    #[test]
    fn solo_reports_the_attack() {
        let (report, ..) = run(&["solo", &ours(4), "--pieces", "200"]);
        let rate: f64 = report.split(' ').next().unwrap().parse().unwrap();
        assert!(rate > 0.4 && report.contains(" in 200 pieces\n"), "{report}");
    }
}
