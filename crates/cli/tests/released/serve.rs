//! `teahouse-cli serve` as in the manual of 0.1.0. This file is frozen: never edit it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use teahouse_net::{Client, Failure, Refusal, Status};
use tempfile::tempdir;

use crate::commands::PROGRAM;

/// How long to wait for something that is sure to happen. It ends a hang and times nothing.
const PATIENCE: Duration = Duration::from_secs(40);

/// A server that is killed when it is dropped.
struct Process {
    child: Child,
    address: SocketAddr,
}

fn serve(listen: &str, data: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--listen", listen]).env("TEAHOUSE_DATA_DIR", data);
    command.env_remove("TEAHOUSE_PASSWORD");
    command
}

impl Process {
    fn spawn(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        Self { child, address: ([127, 0, 0, 1], 0).into() }
    }

    fn exit_status(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "the server is still running");
            thread::sleep(Duration::from_millis(2));
        }
        self.child.wait().unwrap().code()
    }

    /// Returns once the server has said where it listens.
    fn start(command: &mut Command) -> Self {
        let mut process = Self::spawn(command);
        let output = BufReader::new(process.child.stdout.as_mut().unwrap());
        let line = output.lines().next().unwrap().unwrap();
        let port = line.strip_prefix("listening on 127.0.0.1:").unwrap();
        process.address.set_port(port.parse().unwrap());
        process
    }

    /// Returns once the server has said yes or no.
    fn knock(&self, name: &str, password: Option<&str>) -> Client {
        let mut client = Client::connect(self.address.into(), name, password, None, || ());
        let deadline = Instant::now() + PATIENCE;
        while *client.status() == Status::Connecting && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
            client.poll();
        }
        client
    }

    /// Says hello as a proxy would for somebody else, and tells whether a welcome came.
    fn welcomes_through_a_proxy(&self) -> bool {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let upgrade = "GET /ws HTTP/1.1\r\nHost: teahouse\r\nX-Forwarded-For: 192.0.2.1\r\n\
            Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
        stream.write_all(upgrade.as_bytes()).unwrap();
        let mut reader = BufReader::new(&stream);
        reader.by_ref().lines().map(Result::unwrap).find(String::is_empty).unwrap();

        // One short text frame, with a mask of zeros. A refusal may already have closed the socket.
        let hello = br#"{"type":"hello","version":1,"name":"Far"}"#;
        let head = [0x81, 0x80 | hello.len() as u8, 0, 0, 0, 0];
        let _ = (&stream).write_all(&[&head[..], hello].concat());
        let mut answer = Vec::new();
        let _ = reader.read_until(b'}', &mut answer);
        String::from_utf8_lossy(&answer).contains(r#""welcome""#)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn refused(refusal: Refusal) -> Status {
    Status::Failed(Failure::Refused(refusal))
}

#[test]
fn the_database_is_in_the_data_folder_and_serves_one_server() {
    let (by_variable, by_flag) = (tempdir().unwrap(), tempdir().unwrap());
    let has_database = |data: &Path| data.join("server.sqlite").is_file();
    let mut command = serve("127.0.0.1:0", by_variable.path());
    let _first = Process::start(command.arg("--data-dir").arg(by_flag.path()));
    assert!(has_database(by_flag.path()) && !has_database(by_variable.path()));
    assert_eq!(Process::spawn(&mut command).exit_status(), Some(1));

    // A port alone means this machine.
    let _second = Process::start(&mut serve("0", by_variable.path()));
    assert!(has_database(by_variable.path()));
}

#[test]
fn the_password_comes_from_the_flag_or_the_variable() {
    let data = tempdir().unwrap();
    let command = || serve("127.0.0.1:0", data.path());
    for command in
        [command().args(["--password", "oolong"]), command().env("TEAHOUSE_PASSWORD", "oolong")]
    {
        let server = Process::start(command);
        assert_eq!(*server.knock("Ann", None).status(), refused(Refusal::WrongPassword));
        assert_eq!(*server.knock("Ann", Some("oolong")).status(), Status::Online);
    }
}

#[test]
fn an_address_is_limited_and_only_a_proxy_can_name_another() {
    for behind_proxy in [false, true] {
        let data = tempdir().unwrap();
        let mut command = serve("127.0.0.1:0", data.path());
        command.args(["--max-per-address", "1"]).args(behind_proxy.then_some("--behind-proxy"));
        let server = Process::start(&mut command);
        let ann = server.knock("Ann", None);
        assert_eq!(*ann.status(), Status::Online);
        let too_many = refused(Refusal::TooManyConnections { limit: 1 });
        assert_eq!(*server.knock("Bo", None).status(), too_many);
        assert_eq!(server.welcomes_through_a_proxy(), behind_proxy);
    }
}

#[cfg(unix)]
#[test]
fn sigterm_ends_the_server_with_status_0() {
    let terminate = |_| {
        let data = tempdir().unwrap();
        let mut server = Process::start(&mut serve("127.0.0.1:0", data.path()));
        assert_eq!(*server.knock("Ann", None).status(), Status::Online);
        let kill = format!("kill -TERM {}", server.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        server.exit_status()
    };
    // A signal that comes before the server has set its handler leaves no status, so try again.
    assert_eq!((0..5).find_map(terminate), Some(0));
}
