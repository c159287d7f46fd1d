//! One line of output for each board.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;
use teahouse_rules::puzzle::{Solution, Task};

#[derive(Clone, Copy)]
pub enum Format {
    Tabs,
    Json,
}

impl Format {
    pub fn solved(
        self,
        line: usize,
        task: &Task,
        found: &Solution,
        time: Duration,
    ) -> io::Result<()> {
        let (length, moves) = (found.moves.len(), &found.moves);
        let status = if found.proven { "optimal" } else { "best" };
        let ms = time.as_micros() as f64 / 1000.0;
        match self {
            Self::Tabs => writeln!(io::stdout(), "{length}\t{status}\t{ms:.3}\t{moves}"),
            Self::Json => {
                let fields = json!({
                    "line": line,
                    "board": task.to_string(),
                    "length": length,
                    "status": status,
                    "ms": ms,
                    "moves": moves,
                });
                writeln!(io::stdout(), "{fields}")
            }
        }
    }

    pub fn refused(self, line: usize, error: &str) -> io::Result<()> {
        match self {
            Self::Tabs => writeln!(io::stdout(), "error\tline {line}: {error}"),
            Self::Json => {
                let fields = json!({ "line": line, "status": "error", "error": error });
                writeln!(io::stdout(), "{fields}")
            }
        }
    }
}
