//! `teahouse-cli serve` as a process, with the real client.

mod kills;
#[cfg(target_os = "linux")]
mod proxy;
mod room;

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use teahouse_net::{
    Client, Credentials, Failure, Invitation, Junqi, Refusal, Request, State, Status,
};
use tempfile::tempdir;

/// A server that is killed, with no warning, when it is dropped.
struct Process {
    child: Child,
    address: SocketAddr,
}

fn serve(folder: &Path, listen: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teahouse-cli"));
    command.args(["serve", "--listen", listen, "--data-dir"]).arg(folder);
    command.env_remove("TEAHOUSE_PASSWORD");
    command
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.strip_prefix("listening on ").unwrap().parse().unwrap() }
    }

    #[cfg(unix)]
    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn knock(&self, name: &str, password: Option<&str>) -> Client {
        let mut client = Client::connect(self.address.into(), name, password, None, || ());
        until(&mut client, |client| *client.status() != Status::Connecting);
        client
    }
}

/// Follows a link with all that the protocol offers, and waits for yes or no.
fn follow(link: &Invitation, name: &str) -> Client {
    let mut credentials = Credentials::new(name);
    (credentials.key, credentials.device) = (link.key.clone(), Some(name.into()));
    let mut client = Client::enter(link.address.clone(), credentials, || ());
    until(&mut client, |client| *client.status() != Status::Connecting);
    client
}

/// Runs `teahouse-cli room`, and returns its output or its error.
fn room(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teahouse-cli"));
    let output =
        command.arg("room").args(arguments).arg("--data-dir").arg(folder).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn link(folder: &Path) -> Invitation {
    room(folder, &["link"]).unwrap().parse().unwrap()
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
fn until(client: &mut Client, done: impl Fn(&Client) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(40);
    while !done(client) {
        assert!(Instant::now() < deadline, "waited in vain: {client:?}");
        thread::sleep(Duration::from_millis(2));
        client.poll();
    }
}

fn answered(client: &Client) -> bool {
    client.unanswered() == 0
}

fn junqi(client: &Client) -> Option<&Junqi> {
    match client.table()?.state.as_ref()? {
        State::Junqi(junqi) => Some(junqi),
        _ => None,
    }
}

#[test]
fn the_password_and_the_limit_per_address_reach_the_server() {
    let folder = tempdir().unwrap();
    let mut command = serve(folder.path(), "127.0.0.1:0");
    let server = Process::start(command.args(["--password", "tea", "--max-per-address", "1"]));
    let refused = |refusal| Status::Failed(Failure::Refused(refusal));
    assert_eq!(*server.knock("Ann", None).status(), refused(Refusal::WrongPassword));
    let ann = server.knock("Ann", Some("tea"));
    assert_eq!(*ann.status(), Status::Online);
    let bo = server.knock("Bo", Some("tea"));
    assert_eq!(*bo.status(), refused(Refusal::TooManyConnections { limit: 1 }));
}

#[test]
fn a_taken_port_a_taken_folder_and_a_bad_flag_are_named() {
    let [folder, other] = [tempdir().unwrap(), tempdir().unwrap()];
    let server = Process::start(&mut serve(folder.path(), "0"));
    for (mut command, status, words) in [
        (serve(other.path(), &server.address.to_string()), 1, "is taken by another program"),
        (serve(folder.path(), "0"), 1, "is in use by another server"),
        (serve(other.path(), "127.0.0.1:99999"), 2, "invalid port"),
    ] {
        let output = command.output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(error.contains(words), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_termination_signal_ends_the_server_with_status_0() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut serve(folder.path(), "0"));
    let mut ann = server.knock("Ann", None);
    ann.send(Request::Say { text: "good night".into() });
    until(&mut ann, answered);
    server.signal("TERM");
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_folder_that_is_no_site_and_an_origin_that_is_no_address_are_named() {
    let folder = tempdir().unwrap();
    for (flags, words) in [
        (["--web", "nowhere"], "nowhere has no index.html"),
        (["--allow-origin", "*"], "not a host"),
    ] {
        let output = serve(folder.path(), "127.0.0.1:0").args(flags).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(words), "{said}");
    }
}
