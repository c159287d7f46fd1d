//! The server under load, in a process of its own.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use teahouse_net::{Config, Server};
use tempfile::TempDir;

use crate::Fallible;

pub const FLAG: &str = "--serve";

/// The child's side: serves until its input closes, so that it cannot outlive its parent.
pub fn serve(folder: &str) -> Fallible<()> {
    let mut config = Config::new(([127, 0, 0, 1], 0).into());
    config.data_dir = Some(folder.into());
    config.max_per_address = 5_000;
    let server = Server::start(config)?;
    println!("{}", server.address());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}

pub struct ChildServer {
    pub address: SocketAddr,
    child: Child,
    folder: Arc<TempDir>,
}

impl ChildServer {
    pub fn start() -> Fallible<Self> {
        Self::start_in(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?.into())
    }

    /// Stops the server, lets `meanwhile` at its database, and starts it again.
    pub fn restart(self, meanwhile: impl FnOnce(&Path) -> Fallible<()>) -> Fallible<Self> {
        let folder = self.folder.clone();
        drop(self);
        meanwhile(&folder.path().join("server.sqlite"))?;
        Self::start_in(folder)
    }

    fn start_in(folder: Arc<TempDir>) -> Fallible<Self> {
        let mut command = Command::new(env::current_exe()?);
        let mut child = command
            .arg(FLAG)
            .arg(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        Ok(Self { address: line.trim().parse()?, child, folder })
    }

    /// User and system time so far.
    pub fn processor_seconds(&self) -> Fallible<f64> {
        let mut nanoseconds = 0.0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let times = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += times.split(' ').next().unwrap_or_default().parse::<f64>()?;
        }
        Ok(nanoseconds / 1e9)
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
