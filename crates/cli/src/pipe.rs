//! Starting another program to talk to.

use std::io;
use std::process::{Child, Command, Stdio};

/// Starts a command line in the system's shell, with pipes to its input and output.
pub fn spawn(command: &str) -> io::Result<Child> {
    shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
}

#[cfg(not(windows))]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
    shell
}

/// `cmd` does not read the escaped quotes of an ordinary argument. With `/S` it takes off one pair
/// of quotes, and leaves the rest as it is.
#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}
