//! `teahouse-cli solve`: a line of output for each sliding puzzle that is read.

mod goal;
mod report;
mod tables;

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;
use teahouse_rules::puzzle::{BoardError, BoardReader, Budget, Entry, Goal, Size, Solver, Task};

use self::report::Format;
use crate::failure::Failure;
use crate::lines::Lines;

#[derive(clap::Args)]
pub struct Args {
    /// Rows from the top, with 0 for the gap: "1 2 3/4 5 6/7 0 8" [default: standard input]
    #[arg(conflicts_with = "file")]
    board: Vec<String>,
    /// Read boards from a file, or from standard input if it is -
    #[arg(long)]
    file: Option<PathBuf>,
    /// The order that counts as solved: gap-last, gap-first, spiral or a board
    #[arg(long, default_value = "gap-last", value_parser = goal::parse)]
    goal: Goal,
    /// The time for each board [default: until proven up to 16 cells, else 1000]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// The threads that search each board
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    threads: usize,
    #[command(flatten)]
    tables: tables::Args,
    /// Print a JSON object on each line
    #[arg(long)]
    json: bool,
}

fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Budget::MAX_THREADS as u64)
}

pub fn run(args: Args) -> Result<(), Failure> {
    let file = args.file.filter(|path| path.as_os_str() != "-");
    let name = file.as_ref().map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = |error| Failure::input(format!("cannot read {name}: {error}"));
    let input: Box<dyn Read> = match &file {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None if args.board.is_empty() => Box::new(io::stdin()),
        // A board that was typed without quotes arrives in pieces.
        None => Box::new(io::Cursor::new(args.board.join(" "))),
    };
    let mut batch = Batch {
        solver: args.tables.solver(),
        goal: args.goal,
        time: args.time_ms.map(Duration::from_millis),
        threads: args.threads,
        format: if args.json { Format::Json } else { Format::Tabs },
        boards: 0,
        refused: 0,
    };
    let mut reader = BoardReader::default();
    let mut lines = Lines::new(input, BoardReader::MAX_LINE);
    while let Some(line) = lines.read().map_err(unreadable)? {
        batch.answer(reader.read_line(&line))?;
    }
    batch.answer(reader.finish())?;
    match (batch.boards, batch.refused) {
        (0, _) => Err(Failure::input(BoardError::Empty)),
        (_, 0) => Ok(()),
        (1, _) => Err(Failure::input("the board was refused")),
        (boards, refused) => Err(Failure::input(format!("refused {refused} of {boards} boards"))),
    }
}

struct Batch {
    solver: Solver,
    goal: Goal,
    time: Option<Duration>,
    threads: usize,
    format: Format,
    boards: usize,
    refused: usize,
}

impl Batch {
    fn answer(&mut self, entries: Vec<Entry>) -> io::Result<()> {
        for entry in entries {
            self.boards += 1;
            match entry.towards(&self.goal) {
                Ok(task) => self.solve(entry.line, &task)?,
                Err(error) => {
                    self.refused += 1;
                    self.format.refused(entry.line, &goal::explain(&entry, &error))?;
                }
            }
        }
        Ok(())
    }

    fn solve(&self, line: usize, task: &Task) -> io::Result<()> {
        tables::prepare(&self.solver, task);
        let started = Instant::now();
        let elapsed = || started.elapsed();
        let time = self.time.or_else(|| usual_time(task.size()));
        let budget = time.map_or(Budget::unlimited(), |limit| Budget::timed(limit, &elapsed));
        let solution = self.solver.solve_task(task, budget.with_threads(self.threads), &|| false);
        self.format.solved(line, task, &solution, elapsed())
    }
}

fn usual_time(size: Size) -> Option<Duration> {
    match (size.cells(), size.width().min(size.height())) {
        (17.., _) => Some(Duration::from_secs(1)),
        // Tiles block each other so much on 2x7 and 2x8 that a rare proof takes far longer.
        (14.., 2) => Some(Duration::from_secs(10)),
        _ => None,
    }
}
