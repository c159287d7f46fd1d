//! Finding a room by multicast DNS, between two network namespaces that the test makes. Nothing is
//! sent to the machine's own networks.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;

use teahouse_net::{Config, Nearby, NearbyRoom, Request, Server};

use crate::guest::{Guest, PATIENCE, with_key};

/// Tells a copy of this test which side it is.
const SIDE: &str = "TEAHOUSE_TEST_SIDE";

fn in_a_new_network(side: &str, flags: &str) -> Command {
    let mut command = Command::new("unshare");
    command.arg(flags).arg(env::current_exe().unwrap()).env(SIDE, side);
    command.args(["--exact", "--nocapture", "nearby::a_room_is_found_with_its_lock_until_it_ends"]);
    command
}

fn ip(arguments: &str) {
    let status = Command::new("ip").args(arguments.split(' ')).status().unwrap();
    assert!(status.success(), "ip {arguments}");
}

#[test]
fn a_room_is_found_with_its_lock_until_it_ends() {
    match env::var(SIDE).as_deref() {
        Ok("guest") => look_for_the_room(),
        Ok(_) => host_the_room(),
        Err(_) => {
            let output = in_a_new_network("guest", "-rn").output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
    }
}

/// Takes each next step at a line of input.
fn host_the_room() {
    let mut steps = io::stdin().lines();
    println!("in its network");
    steps.next();
    ["address add 10.77.0.2/24 dev host", "link set host up", "link set lo up"]
        .into_iter()
        .for_each(ip);
    let mut config = Config::local_network();
    config.announce = Some("小明 & Ann".into());
    let server = Server::start(config).unwrap();
    assert_eq!(server.shared_addresses()[0].to_string(), "10.77.0.2:7878");
    steps.next();
    let mut owner = Guest::show(([127, 0, 0, 1], 7878).into(), with_key("Ann", server.owner_key()));
    owner.ask(Request::LockRoom { password: None }).unwrap();
    steps.next();
}

fn look_for_the_room() {
    use std::io::Write;
    let mut host = in_a_new_network("host", "-n")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(host.stdout.take().unwrap()).lines();
    assert!(output.any(|line| line.unwrap().ends_with("in its network")));
    ip(&format!("link add guest type veth peer name host netns {}", host.id()));
    ["address add 10.77.0.3/24 dev guest", "link set guest up"].into_iter().for_each(ip);
    let next_step = || writeln!(host.stdin.as_ref().unwrap()).unwrap();
    next_step();

    let (wake, woken) = mpsc::channel();
    let nearby = Nearby::start(move || _ = wake.send(())).unwrap();
    let until = |done: &dyn Fn(&[NearbyRoom]) -> bool| {
        while !done(&nearby.rooms()) {
            woken.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("waited in vain: {nearby:?}"));
        }
    };
    until(&|rooms| !rooms.is_empty());
    let room = nearby.rooms().remove(0);
    assert_eq!((room.name.as_str(), room.locked), ("小明 & Ann", false));
    Guest::enter(room.address.to_string().parse().unwrap(), "Bo");
    next_step();
    until(&|rooms| rooms.iter().any(|room| room.locked));
    next_step();
    until(&<[_]>::is_empty);
    assert!(host.wait().unwrap().success());
}
