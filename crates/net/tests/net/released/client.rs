//! Today's client takes Ann's part against the recorded server. This file is frozen: never edit it.

use std::collections::VecDeque;
use std::net::{Shutdown, TcpListener};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use teahouse_net::{
    Client, Event, Failure, Forfeit, Junqi, LineKind, Phase, Race, Refusal, Request, State, Status,
    Versus,
};
use teahouse_rules::tetris::Player;
use tokio_tungstenite::tungstenite::{self, Message};

use super::recording::{self, Line, covers};
use super::{PATIENCE, Socket, receive};

/// A client, and a server that only says what was recorded.
struct Rehearsal {
    client: Client,
    events: Vec<Event>,
    lines: VecDeque<Line>,
    listener: TcpListener,
    /// The last is the present one. Closing the others could lose what the client has yet to read.
    sockets: Vec<Socket>,
}

impl Rehearsal {
    fn new(recording: &'static str, password: Option<&str>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = listener.local_addr().unwrap().into();
        let client = Client::connect(address, "Ann", password, None, || ());
        let lines = recording::lines(recording).into();
        Self { client, events: Vec::new(), lines, listener, sockets: Vec::new() }
    }

    #[track_caller]
    fn until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            assert!(Instant::now() < deadline, "waited in vain: {:?}", self.client);
            thread::sleep(Duration::from_millis(2));
            self.events.extend(self.client.poll());
        }
    }

    fn accept(&mut self) {
        let mut accepted = None;
        self.until(|it| {
            accepted = it.listener.accept().ok();
            accepted.is_some()
        });
        let (stream, _) = accepted.unwrap();
        stream.set_nonblocking(false).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut request = [0; 8];
        self.until(|_| stream.peek(&mut request).unwrap() == request.len());
        assert_eq!(&request, b"GET /ws ");
        self.sockets.push(tungstenite::accept(stream).unwrap());
    }

    fn socket(&mut self) -> &mut Socket {
        self.sockets.last_mut().unwrap()
    }

    /// Has the client make the recorded request, and checks how it puts it.
    fn expect(&mut self, frame: &str) {
        let recorded: Value = frame.parse().unwrap();
        if recorded["type"] == "hello" {
            self.accept();
        } else {
            self.client.send(serde_json::from_str::<Request>(frame).unwrap());
        }
        let live = receive(self.socket()).unwrap_or_default();
        assert!(covers(&live, &recorded, &|_, _| false), "sent {live}\nin place of {recorded}");
    }

    /// Plays up to a heading, or with `None` to the end.
    fn play(&mut self, end: Option<&str>) {
        while let Some(line) = self.lines.pop_front() {
            match line {
                Line::Heading(heading) if Some(heading) == end => return,
                Line::Sent { who: "Ann", frame } => self.expect(frame),
                Line::Heard { who: "Ann", frame, .. } => {
                    self.socket().send(Message::text(frame)).unwrap();
                }
                Line::Drops("Ann") | Line::Closed("Ann") | Line::Restarts => {
                    self.socket().get_ref().shutdown(Shutdown::Write).unwrap();
                }
                _ => {}
            }
        }
        assert_eq!(end, None, "the recording has no such heading");
    }

    fn refusals(&self) -> Vec<Refusal> {
        let refusal = |event: &Event| match event {
            Event::Refused { refusal, .. } => Some(refusal.clone()),
            _ => None,
        };
        self.events.iter().filter_map(refusal).collect()
    }

    fn names(&self) -> Vec<&str> {
        self.client.room().people().iter().map(|person| person.name).collect()
    }

    fn junqi(&self) -> Option<&Junqi> {
        let State::Junqi(junqi) = self.client.table()?.state.as_ref()? else { return None };
        Some(junqi)
    }

    fn race(&self) -> Option<&Race> {
        let State::Race(race) = self.client.table()?.state.as_ref()? else { return None };
        Some(race)
    }

    fn versus(&self) -> Option<&Versus> {
        let State::Versus(versus) = self.client.table()?.state.as_ref()? else { return None };
        Some(versus)
    }

    fn junqi_actions(&self) -> Vec<String> {
        self.junqi().into_iter().flat_map(Junqi::actions).map(|it| it.to_string()).collect()
    }
}

fn said(chat: &VecDeque<teahouse_net::Line>) -> Vec<String> {
    let text = |line: &teahouse_net::Line| match &line.kind {
        LineKind::Said(text) => Some(format!("{}: {text}", line.name)),
        _ => None,
    };
    chat.iter().filter_map(text).collect()
}

#[test]
fn chat_and_coming_back() {
    let mut ann = Rehearsal::new(recording::CHAT, None);
    ann.play(None);
    ann.until(|ann| ann.names() == ["Ann", "Cy Lee"]);
    let lines = ["Ann: Tea?", "Bo: 好 <b>", "Bo: Once", "Bo: Hello?", "Ann: Back"];
    assert_eq!(said(&ann.client.room().chat), lines);
    assert_eq!((ann.client.status(), ann.client.unanswered()), (&Status::Online, 0));

    let mut socket = ann.sockets.pop().unwrap();
    drop(ann);
    assert_eq!(receive(&mut socket).unwrap()["type"], "bye");
}

#[test]
fn refused_requests() {
    let mut ann = Rehearsal::new(recording::REFUSALS, Some(recording::PASSWORD));
    ann.play(None);
    ann.until(|ann| ann.client.unanswered() == 0);
    assert_eq!(ann.refusals(), [Refusal::NoSuchTable, Refusal::NotAtTable]);
}

#[test]
fn a_refused_hello() {
    let recording = r#"Ann > {"type":"hello","version":1,"name":"Ann"}
Ann < {"type":"error","code":"wrong_password","message":"the password is missing or wrong"}"#;
    let mut ann = Rehearsal::new(recording, None);
    ann.play(None);
    let refused = Status::Failed(Failure::Refused(Refusal::WrongPassword));
    ann.until(|ann| *ann.client.status() == refused);
}

#[test]
fn tables() {
    let mut ann = Rehearsal::new(recording::TABLES, None);
    ann.play(Some("The table closes with its last player."));
    ann.until(|ann| ann.client.table().is_some_and(|table| table.seats.len() == 2));
    let table = ann.client.table().unwrap();
    assert_eq!((table.id, table.own_seat, table.phase()), (1, Some(0), Phase::Waiting));
    assert_eq!(said(&table.chat), ["Ann: Sit down"]);

    ann.play(None);
    ann.until(|ann| ann.client.room().tables.keys().eq(&[4]));
    assert_eq!(ann.client.room().tables[&4].players, ["Bo"]);
    assert!(ann.client.table().is_none());
    assert_eq!(ann.refusals(), [Refusal::TooFewPlayers, Refusal::NotStarted]);
}

#[test]
fn junqi() {
    let mut ann = Rehearsal::new(recording::JUNQI, None);
    ann.play(None);
    ann.until(|ann| ann.client.unanswered() == 0);
    assert_eq!(ann.junqi_actions(), ["a2", "e11", "a2-b3", "resign:south"]);
    assert!(ann.junqi().unwrap().start.is_some());
    assert!(matches!(
        ann.refusals()[..],
        [Refusal::Illegal { .. }, Refusal::NoDrawOffer, Refusal::AlreadyOffered, Refusal::GameOver]
    ));
}

#[test]
fn junqi_endings() {
    let mut ann = Rehearsal::new(recording::JUNQI_ENDINGS, None);
    ann.play(Some("Leaving the rematch resigns it."));
    ann.until(|ann| ann.junqi_actions() == ["draw"]);
    ann.play(Some("Alone, a vote makes the table wait again."));
    ann.until(|ann| ann.junqi_actions() == ["resign:north"]);
    ann.play(None);
    ann.until(|ann| ann.client.table().unwrap().phase() == Phase::Waiting);
    assert_eq!(ann.events.iter().filter(|it| matches!(it, Event::Finished(_))).count(), 2);
}

#[test]
fn race() {
    let mut ann = Rehearsal::new(recording::RACE, None);
    ann.play(None);
    ann.until(|ann| ann.client.table().is_some_and(|table| table.phase() == Phase::Finished));
    let [first, second] = &ann.race().unwrap().racers[..] else { panic!("two people raced") };
    assert_eq!(first.board.to_string(), "1 2/3 0");
    assert_eq!(first.finish.unwrap().place, 1);
    assert!(second.gave_up);
}

#[test]
fn versus() {
    let mut ann = Rehearsal::new(recording::VERSUS, None);
    ann.play(Some("Bo resigns the match."));
    ann.until(|ann| ann.versus().is_some_and(|versus| versus.won == [0, 1]));
    ann.play(Some("A restart voids the round of a rematch."));
    ann.until(|ann| ann.versus().unwrap().winner == Some(Player::One));
    assert_eq!(ann.versus().unwrap().forfeit, Some(Forfeit::Resigned));
    ann.play(None);
    ann.until(|ann| ann.versus().unwrap().rounds[0].void);
    assert_eq!(ann.versus().unwrap().round().number, 2);
}

/// These take a crowd, a flood or a long wait to provoke, so they are as the manual gives them.
#[test]
fn refusals_that_no_recording_has() {
    for (frame, refusal) in [
        (r#"{"code":"hello_too_late","limit":10}"#, Refusal::HelloTooLate { limit: 10 }),
        (r#"{"code":"room_full","limit":5000}"#, Refusal::RoomFull { limit: 5000 }),
        (
            r#"{"code":"too_many_connections","limit":32}"#,
            Refusal::TooManyConnections { limit: 32 },
        ),
        (r#"{"code":"message_too_big","limit":16384}"#, Refusal::MessageTooBig { limit: 16384 }),
        (
            r#"{"code":"too_fast","limit":5,"seconds":10}"#,
            Refusal::TooFast { limit: 5, seconds: 10 },
        ),
        (r#"{"code":"too_slow"}"#, Refusal::TooSlow),
        (r#"{"code":"too_many_tables","limit":32}"#, Refusal::TooManyTables { limit: 32 }),
        (r#"{"code":"too_many_watchers","limit":100}"#, Refusal::TooManyWatchers { limit: 100 }),
        (r#"{"code":"too_many_moves","limit":50000}"#, Refusal::TooManyMoves { limit: 50000 }),
    ] {
        assert_eq!(serde_json::from_str::<Refusal>(frame).unwrap(), refusal);
        let written = serde_json::to_value(refusal).unwrap();
        assert!(covers(&written, &frame.parse().unwrap(), &|_, _| false), "{written}");
    }
    assert_eq!(serde_json::from_str::<Forfeit>(r#""late""#).unwrap(), Forfeit::Late);
}
