//! `teahouse-cli serve` as a process, with the real client.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use teahouse_net::{Client, Failure, Game, Junqi, LineKind, Play, Refusal, Request, State, Status};
use teahouse_rules::junqi::Rules;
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

    fn knock(&self, name: &str, password: Option<&str>) -> Client {
        let mut client = Client::connect(self.address.into(), name, password, None, || ());
        until(&mut client, |client| *client.status() != Status::Connecting);
        client
    }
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
fn killing_the_server_in_mid_game_loses_and_repeats_nothing() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut serve(folder.path(), "0"));
    let listen = server.address.to_string();
    let mut players = ["Ann", "Bo"].map(|name| server.knock(name, None));
    players[0].send(Request::Create { game: Game::junqi(Rules::standard(), None) });
    until(&mut players[0], answered);
    players[1].send(Request::Join { table: 1 });
    players.iter_mut().for_each(|player| until(player, |player| junqi(player).is_some()));

    let mut played = Vec::new();
    for ply in 0..8 {
        let view = &junqi(&players[0]).unwrap().view;
        let (action, seat) = (view.legal_actions()[0], view.to_move());
        let mover = &mut players[seat.index()];
        mover.send(Play::Junqi(action));
        mover.send(Request::Say { text: ply.to_string() });
        played.push(action);
        // Half of the kills come after the acknowledgement, and the others race with it.
        if ply < 4 {
            until(mover, answered);
        } else {
            thread::sleep(Duration::from_micros(400 * (ply - 4)));
        }
        drop(server);
        server = Process::start(&mut serve(folder.path(), &listen));
        for player in &mut players {
            until(player, |it| answered(it) && junqi(it).unwrap().outcomes.len() == played.len());
        }
    }

    let mut watcher = server.knock("Cy", None);
    watcher.send(Request::Watch { table: 1 });
    until(&mut watcher, answered);
    assert_eq!(junqi(&watcher).unwrap().actions().collect::<Vec<_>>(), played);
    assert_eq!(junqi(&watcher).unwrap().view, junqi(&players[0]).unwrap().view);
    let said = watcher.room().chat.iter().filter_map(|line| match &line.kind {
        LineKind::Said(text) => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(said.collect::<String>(), "01234567");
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
    let kill = format!("kill -TERM {}", server.child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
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
