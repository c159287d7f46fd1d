//! The Windows programs under Wine. `scripts/windows` builds them and runs these.

use std::path::PathBuf;
use std::process::Command;

use teahouse::JunqiCommand;
use teahouse_net::{Client, Request, Status};

use crate::harness::x11::{Desktop, one_at_a_time};
use crate::harness::{junqi_point, wait_for};
use crate::window::{go_to_the_entrance, twin_after};

fn program(name: &str) -> PathBuf {
    let folder = std::env::var_os("TEAHOUSE_WINDOWS").expect("scripts/windows names the folder");
    PathBuf::from(folder).join(name)
}

/// In full screen, so that everything is where a twin has it.
struct Windows(Desktop);

impl Windows {
    fn new(settings: &str) -> Self {
        Self(Desktop::empty([1280, 800], &format!("[window]\nfull_screen = true\n{settings}")))
    }

    /// Starts the program, after killing it if it runs.
    fn start(&mut self, arguments: &[&str]) -> &Desktop {
        self.kill();
        self.0.open_in_wine(&program("teahouse.exe"), &[&["--lang", "en"], arguments].concat());
        self.0.xdotool("mousemove 640 20 sleep 3 click 1 sleep 1");
        &self.0
    }

    /// Ends the programs of our own Wine prefix.
    fn kill(&self) {
        ["-k", "-w"].into_iter().for_each(|flag| _ = self.0.run("wineserver", &[flag]));
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        self.kill();
    }
}

#[test]
#[ignore = "needs the Windows programs"]
fn a_puzzle_is_saved_continued_and_finished() {
    let (_turn, mut windows) = (one_at_a_time(), Windows::new(""));
    let desktop = windows.start(&["--board", "1,2,3/0,5,6/4,7,8"]);
    desktop.xdotool("key Up");
    desktop.actions("puzzle/unfinished", 1);
    let desktop = windows.start(&["--game", "puzzle"]);
    desktop.xdotool("key Left sleep 1 key Left");
    assert_eq!(desktop.actions("puzzle/finished", 3), [r#""U""#, r#""L""#, r#""L""#]);
    let unfinished = || crate::harness::games_in(&desktop.data(), "puzzle/unfinished");
    wait_for("the old files to go", || unfinished().is_empty().then_some(()).ok_or(desktop.log()));
}

#[test]
#[ignore = "needs the Windows programs"]
fn tetris_is_saved_continued_and_lost() {
    let (_turn, mut windows) = (one_at_a_time(), Windows::new(""));
    let desktop = windows.start(&["--game", "tetris"]);
    desktop.xdotool("key Left");
    let first = desktop.actions("tetris/unfinished", 2);
    let desktop = windows.start(&["--game", "tetris"]);
    wait_for("the end", || {
        desktop.xdotool("key space sleep 0.3");
        crate::harness::games_in(&desktop.data(), "tetris/finished")
            .first()
            .map(drop)
            .ok_or(desktop.log())
    });
    assert!(desktop.actions("tetris/finished", 9).starts_with(&first));
}

#[test]
#[ignore = "needs the Windows programs"]
fn junqi_is_answered_by_the_computer_saved_and_continued() {
    let (_turn, mut windows) = (one_at_a_time(), Windows::new("[junqi]\nfirst = 'south'"));
    let mut twin = twin_after(JunqiCommand::Open);
    let mut played = Vec::new();
    for (round, points) in [["a1", "e1"], ["a12", "e12"]].into_iter().enumerate() {
        let desktop = windows.start(&["--game", "junqi", "--seed", "7"]);
        let point = points.into_iter().find(|it| !played.contains(&format!("\"{it}\""))).unwrap();
        desktop.click_at(twin.on_board(junqi_point(point.parse().unwrap())));
        played = desktop.actions("junqi/unfinished", 2 * round + 2);
    }
    assert_eq!(played[0], r#""a1""#);
}

#[test]
#[ignore = "needs the Windows programs"]
fn a_room_is_hosted_and_keeps_its_chat() {
    let _turn = one_at_a_time();
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut windows = Windows::new(&format!("[online]\nname = 'Ann'\nlisten = '{address}'"));
    for lines in 1..=2 {
        let desktop = windows.start(&[]);
        desktop.click_as(&mut go_to_the_entrance(desktop), "Open my room");
        wait_for("the room", || {
            std::net::TcpStream::connect(address).map(drop).or(Err(desktop.log()))
        });
        let mut guest =
            Client::connect(address.into(), &format!("Guest {lines}"), None, None, || {});
        guest.send(Request::Say { text: "茶".into() });
        wait_for("the lines and the host", || {
            guest.poll();
            let said = guest
                .room()
                .chat
                .iter()
                .filter(|it| matches!(it.kind, teahouse_net::LineKind::Said(_)));
            let is_all = *guest.status() == Status::Online
                && said.count() == lines
                && guest.room().head_count() == 2;
            is_all.then_some(()).ok_or(format!("{:?}", guest.room()))
        });
    }
}

#[test]
#[ignore = "needs the Windows programs"]
fn the_command_line_solves_and_starts_a_quoted_engine_and_help_reaches_a_console() {
    let (_turn, windows) = (one_at_a_time(), Windows::new(""));
    let cli = program("teahouse-cli.exe");
    let run = |arguments: &[&str]| {
        let output =
            Command::new("wine").arg(&cli).args(arguments).env_remove("DISPLAY").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(run(&["solve", "8 6 7/2 5 4/3 0 1"]).contains("31"));
    let engine = format!("\"Z:{}\" junqi best --level \"1\"", cli.display()).replace('/', "\\");
    assert!(
        !run(&["junqi", "match", "--games", "2", "--time-ms", "5", "--engine", &engine]).is_empty()
    );

    // `script` gives Wine a terminal, from which it makes a console.
    let path = program("teahouse.exe").display().to_string().replace('/', "\\");
    let in_console = format!("wine cmd /c start /b /wait 'Z:{path}' --version");
    let shown = windows.0.run("script", &["-qc", &in_console, "/dev/null"]);
    assert!(String::from_utf8_lossy(&shown).contains("0.1"), "{}", String::from_utf8_lossy(&shown));
}
