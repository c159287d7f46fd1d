//! `teahouse-cli tetris`, run as a script would run it.

mod protocol;

use std::io;
use std::process::{Command, Output};

fn tetris(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teahouse-cli"));
    command.arg("tetris").args(args);
    command
}

fn printed(args: &[&str]) -> String {
    let Output { status, stdout, stderr } = tetris(args).output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(printed(&["perft", "IOLJ"]), "188374\n");
    assert_eq!(printed(&["perft", "i, o"]), "153\n");
}

#[test]
fn fumen_prints_each_page_from_the_top() {
    let expected = "\
# page 1
# piece: I north (7,0)
S_________
XXXXXX____

# page 2
# piece: O north (4,0), not locked
S_________
";
    let link = "https://example.org/?d=v115%40RhQ4IeF8NexRJvhATrf&page=1";
    assert_eq!(printed(&["fumen", link]), expected);
}

#[test]
fn fumen_prints_the_garbage_row_apart() {
    let expected = "# page 1\nJJ________\n# garbage: _XXXXXXXXX\n";
    assert_eq!(printed(&["fumen", "v115@bhh0IeI8AYJ"]), expected);
}

#[test]
fn a_comment_stays_on_its_line() {
    let expected = "# page 1\n# comment: 茶 tea\n__________\n";
    assert_eq!(printed(&["fumen", "v115@vhAAgWMAl//ABTxL2AhO1dD"]), expected);
}

#[test]
fn bad_input_fails_with_its_cause() {
    for (args, code, cause) in [
        (&["perft", "IOX"][..], 1, "'X' is not a piece"),
        (&["perft", "IOLJSZTIO"], 1, "at most 8 pieces"),
        (&["fumen", ""], 1, "there is no fumen"),
        (&["fumen", "v115@RhQ4"], 1, "cut short on page 1"),
        (&["perft"], 2, "Usage"),
    ] {
        let Output { status, stdout, stderr } = tetris(args).output().unwrap();
        assert_eq!((status.code(), stdout.len()), (Some(code), 0), "{args:?}");
        assert!(String::from_utf8_lossy(&stderr).contains(cause), "{args:?}");
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output = tetris(&["perft", "I"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
