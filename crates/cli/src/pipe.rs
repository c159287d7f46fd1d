//! Talking to another program, line by line.

use std::io::{self, BufRead, Read};
use std::process::{Child, Command, Stdio};

/// Starts a command line in the system's shell, with pipes to its input and output.
pub fn spawn(command: &str) -> io::Result<Child> {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    Command::new(shell).args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
}

/// The next line, cut off just past the longest that is allowed. `None` at the end.
pub fn read_line(input: &mut impl BufRead, longest: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.by_ref().take(longest as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|&mut byte| byte == b'\n').is_none() && line.len() > longest {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
