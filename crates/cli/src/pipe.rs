//! Starting another program to talk to.

use std::io;
use std::process::{Child, Command, Stdio};

/// Starts a command line in the system's shell, with pipes to its input and output.
pub fn spawn(command: &str) -> io::Result<Child> {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    Command::new(shell).args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
}
