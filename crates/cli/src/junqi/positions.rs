//! Where positions come from: one argument, or each line of standard input as it arrives.

use std::io::{self, Write};

use crate::failure::Failure;
use crate::lines::Lines;

/// The longest position has under 260 bytes.
pub const LONGEST_LINE: usize = 4096;

#[derive(clap::Args)]
pub struct Positions {
    /// The board, the colour to move, any face-down pieces and the quiet plies. Without it, each
    /// line of standard input is answered
    #[arg(value_name = "POSITION")]
    fields: Vec<String>,
}

impl Positions {
    /// Prints one line for each position. In a stream, a bad one prints `error` and the cause, so
    /// that the reader keeps in step, and the rest are still answered.
    pub fn answer(
        &self,
        mut reply: impl FnMut(&str) -> Result<String, String>,
    ) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        if !self.fields.is_empty() {
            let line = reply(&self.fields.join(" ")).map_err(Failure::input)?;
            return Ok(writeln!(out, "{line}")?);
        }

        let mut input = Lines::new(io::stdin().lock(), LONGEST_LINE);
        let (mut number, mut first_failure) = (0_u64, None);
        while let Some(line) = input.read()? {
            number += 1;
            let result = match line.trim_start_matches('\u{feff}').trim() {
                _ if line.len() > LONGEST_LINE => {
                    Err(format!("a line has at most {LONGEST_LINE} bytes"))
                }
                text if text.is_empty() || text.starts_with('#') => continue,
                text => reply(text),
            };
            match result {
                Ok(line) => writeln!(out, "{line}")?,
                Err(cause) => {
                    writeln!(out, "error\t{cause}")?;
                    first_failure.get_or_insert(format!("line {number}: {cause}"));
                }
            }
            out.flush()?;
        }
        first_failure.map_or(Ok(()), |cause| Err(Failure::input(cause)))
    }
}
