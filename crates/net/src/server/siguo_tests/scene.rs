//! A room with one table, and all that it has told each person and the computer.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use teahouse_rules::siguo::Variant;

use crate::games::{Game, Play, RoundTime, Siguo, State};
use crate::protocol::{Hello, Request, ServerMessage, Understands, VERSION};
use crate::server::broadcaster::{Audience, Delivery};
use crate::server::computer::Computer;
use crate::server::input::Input;
use crate::server::outbox::Outbox;
use crate::server::room::{Entry, Room};
use crate::server::store::{Change, PersonRecord, Store};

/// The first ones take the seats with their numbers.
const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];
pub const WATCHER: usize = 4;

pub struct Scene {
    pub now: Instant,
    pub heard: [Vec<String>; NAMES.len()],
    pub computer: Computer,
    computer_seat: Option<usize>,
    room: Room,
    connections: [u64; NAMES.len()],
    changes: Vec<Change>,
}

impl Scene {
    /// A round in which the seats lay out. Scenes with the same `entry` have the same secrets.
    pub fn new(variant: Variant, computer_seat: Option<usize>, entry: Entry) -> Self {
        let people = NAMES.map(String::from).map(|name| {
            let (token, mark) = (name.clone(), String::new());
            Change::Person(PersonRecord { name, token, seq: 0, table: None, mark })
        });
        let mut scene = Self {
            now: Instant::now(),
            heard: Default::default(),
            computer: Computer::new(1),
            computer_seat,
            room: Room::default(),
            connections: Default::default(),
            changes: people.into_iter().chain([Change::Entry(entry)]).collect(),
        };
        scene.restart();
        scene.connect_all();
        scene.ask(0, Request::Create { game: Game::siguo(variant).with_move_seconds(Some(30)) });
        scene.ask(WATCHER, Request::Watch { table: 1 });
        for place in 0..variant.seats().len() {
            if computer_seat == Some(place) {
                scene.ask(0, Request::SeatComputer { place, level: 3 });
            } else {
                scene.ask(place, Request::Join { table: 1 });
                scene.ask(place, Request::Ready { ready: true });
            }
        }
        scene
    }

    /// Makes the room anew from a database. Nobody is connected afterwards.
    pub fn restart(&mut self) {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        store.keep_migration().unwrap();
        store.commit(&self.changes).unwrap();
        self.room = Room::new(NAMES.len());
        self.room.restore(store.load().unwrap(), self.now).unwrap();
        self.listen();
    }

    pub fn connect_all(&mut self) {
        (0..NAMES.len()).for_each(|who| self.connect(who));
    }

    pub fn connect(&mut self, who: usize) {
        let hello = Box::new(Hello {
            version: VERSION,
            name: NAMES[who].into(),
            token: Some(NAMES[who].into()),
            lobby: true,
            understands: Understands::ALL.map(String::from).into(),
            ..Hello::default()
        });
        let (outbox, origin) = (Outbox::new(), IpAddr::from([127, 0, 0, 1]).into());
        self.connections[who] = outbox.id;
        self.handle(Input::Hello { outbox, origin, hello });
    }

    pub fn ask(&mut self, who: usize, request: impl Into<Request>) {
        let (connection, request) = (self.connections[who], Ok(request.into()));
        self.handle(Input::Request { connection, seq: None, request });
    }

    /// Plays for a person, or in the computer's stead.
    pub fn play(&mut self, seat: usize, play: Play) {
        if self.computer_seat == Some(seat) {
            self.handle(Input::Computer { table: 1, round: 1, seat, play });
        } else {
            self.ask(seat, play);
        }
    }

    /// What the computer would play now. The room is not told.
    pub fn computer_choice(&mut self) -> Play {
        let (mut choice, mut now) = (None, self.now);
        // Its rests go by the real clock. This only ends a hang.
        let deadline = Instant::now() + Duration::from_secs(40);
        while choice.is_none() && Instant::now() < deadline {
            now += Duration::from_secs(1);
            self.computer.act(
                || now,
                |input| {
                    let Input::Computer { play, .. } = input else { panic!("it only plays") };
                    choice = Some(play);
                },
            );
        }
        choice.expect("the computer acts")
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.room.sweep(self.now);
        self.listen();
    }

    /// The round as somebody finds it on connecting now.
    pub fn seen_by(&mut self, who: usize) -> Siguo {
        self.connect(who);
        let recap =
            self.heard[who].iter().rev().find_map(|json| match serde_json::from_str(json) {
                Ok(ServerMessage::Table(snapshot)) => snapshot.recap,
                _ => None,
            });
        let recap = recap.unwrap();
        match State::new(recap.opening, RoundTime::new(self.now, recap.elapsed)) {
            State::Siguo(siguo) => *siguo,
            other => panic!("{other:?}"),
        }
    }

    fn handle(&mut self, input: Input) {
        self.room.handle(input, self.now);
        self.listen();
    }

    fn listen(&mut self) {
        let (changes, deliveries) = self.room.take_effects();
        self.changes.extend(changes);
        for delivery in deliveries {
            match delivery {
                Delivery::To(outbox, message) => {
                    let who = self.connections.iter().position(|&it| it == outbox.id).unwrap();
                    self.heard[who].push(message.to_string());
                }
                // That somebody has connected is told with the time of day.
                Delivery::ToMany(Audience::Notices, _) => {}
                Delivery::ToMany(_, message) => {
                    self.heard.iter_mut().for_each(|heard| heard.push(message.to_string()));
                }
                Delivery::ToComputer(order) => self.computer.follow(order),
                Delivery::Parts(..) => panic!("this game's recap is one message"),
                Delivery::Subscribe(..) | Delivery::Unsubscribe(_) | Delivery::Close(..) => {}
            }
        }
    }
}
