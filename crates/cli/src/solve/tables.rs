//! The solver's tables: their options, and a progress bar while they are built.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::OnceLock;

use directories::ProjectDirs;
use indicatif::{ProgressBar, ProgressStyle};
use teahouse_rules::puzzle::{Solver, Tables, Task};

#[derive(clap::Args)]
pub struct Args {
    /// The tables for 4x4: small takes 35 MB, and large 196 MB
    #[arg(long, value_enum, default_value_t = Choice::Small)]
    tables: Choice,
    /// The folder whose `tables` subfolder holds the cache [default: the user's data folder]
    #[arg(long, value_name = "DIR", env = "TEAHOUSE_DATA_DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    Small,
    Large,
}

impl Args {
    pub fn solver(self) -> Solver {
        let usual = || Some(ProjectDirs::from("", "", "teahouse")?.data_dir().to_owned());
        let cache = self.data_dir.or_else(usual).map(|folder| folder.join("tables"));
        Solver::new(cache).with_tables(match self.tables {
            Choice::Small => Tables::Small,
            Choice::Large => Tables::Large,
        })
    }
}

/// Waits for a task's tables, and says so on standard error if they have to be built.
pub fn prepare(solver: &Solver, task: &Task) {
    const STEPS: u64 = 1000;
    let bar = OnceLock::new();
    let start = || {
        let message = format!("Building the tables for {}", task.size());
        if !io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "{message}");
        }
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(STEPS).with_style(style).with_message(message)
    };
    solver.prepare_task(task, &|| false, &|done| {
        bar.get_or_init(start).set_position((done * STEPS as f32) as u64);
    });
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
}
