//! `teahouse-cli junqi`, run as a program.

mod matches;
mod positions;
mod siguo;

use std::io::Write;
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_teahouse-cli");

struct Finished {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.arg("junqi").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(args: &[&str], input: &[u8]) -> Finished {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    });
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { status: output.status.code(), out, errors }
}
