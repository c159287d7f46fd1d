//! The server under load, in a process of its own.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use teahouse_net::{Config, Server};

use crate::Fallible;

pub const FLAG: &str = "--serve";
/// The unit of the times in `/proc`, on every Linux.
const TICKS_PER_SECOND: f64 = 100.0;

/// The child's side: serves until its input closes, so that it cannot outlive its parent.
pub fn serve() -> Fallible<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut config = Config::new(([127, 0, 0, 1], 0).into());
    config.data_dir = Some(folder.path().into());
    config.max_per_address = 4_000;
    let server = Server::start(config)?;
    println!("{}", server.address());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}

pub struct ChildServer {
    pub address: SocketAddr,
    child: Child,
}

impl ChildServer {
    pub fn start() -> Fallible<Self> {
        let mut command = Command::new(env::current_exe()?);
        let mut child = command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        Ok(Self { address: line.trim().parse()?, child })
    }

    /// User and system time so far.
    pub fn processor_seconds(&self) -> Fallible<f64> {
        let stat = self.read("stat")?;
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        let ticks: Result<f64, _> = fields.skip(11).take(2).map(str::parse::<f64>).sum();
        Ok(ticks? / TICKS_PER_SECOND)
    }

    /// The most resident memory so far.
    pub fn peak_megabytes(&self) -> Fallible<f64> {
        let status = self.read("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    fn read(&self, file: &str) -> io::Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id()))
    }
}

impl Drop for ChildServer {
    fn drop(&mut self) {
        // Waiting closes the child's input first.
        let _ = self.child.wait();
    }
}
