//! What takes minutes on a real clock.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Room;
use super::table::ServerTable;
use crate::protocol::{Hello, Request, VERSION};
use crate::server::broadcaster::Delivery;
use crate::server::input::Input;
use crate::server::outbox::Outbox;

struct Scene {
    room: Room,
    now: Instant,
    connections: [u64; 2],
}

impl Scene {
    /// A game of Junqi that has just begun.
    fn new(clock: Value) -> Self {
        Self::of(json!({"game": "junqi", "clock": clock}))
    }

    fn of(game: Value) -> Self {
        let mut scene = Self { room: Room::new(1), now: Instant::now(), connections: [0; 2] };
        scene.connections = ["Ann", "Bo"].map(|name| scene.enter(name, None));
        scene.ask(0, json!({"type": "create", "game": game}));
        scene.ask(1, json!({"type": "join", "table": 1}));
        (0..2).for_each(|seat| scene.ask(seat, json!({"type": "ready", "ready": true})));
        scene
    }

    fn enter(&mut self, name: &str, token: Option<String>) -> u64 {
        let hello = Box::new(Hello {
            version: VERSION,
            name: name.into(),
            token,
            understands: vec!["seats".into()],
            ..Hello::default()
        });
        let (outbox, origin) = (Outbox::new(), IpAddr::from([127, 0, 0, 1]).into());
        self.room.handle(Input::Hello { outbox: outbox.clone(), origin, hello }, self.now);
        outbox.id
    }

    fn ask(&mut self, seat: usize, request: Value) {
        let request = Ok(serde_json::from_value::<Request>(request).unwrap());
        let connection = self.connections[seat];
        self.room.handle(Input::Request { connection, seq: None, request }, self.now);
    }

    fn cut(&mut self, seat: usize) {
        let connection = self.connections[seat];
        self.room.handle(Input::Disconnected { connection, said_bye: false }, self.now);
    }

    fn first(&self) -> usize {
        usize::from(json!(self.room.tables[&1].record.deal)["start"]["first"] == "north")
    }

    /// Lets time pass, and returns the actions that Bo has been told of since the last call.
    fn wait(&mut self, milliseconds: u64) -> Vec<Value> {
        self.now += Duration::from_millis(milliseconds);
        self.room.sweep(self.now);
        let told = self.room.take_effects().1.into_iter().filter_map(|delivery| match delivery {
            Delivery::To(outbox, message) if outbox.id == self.connections[1] => Some(message),
            _ => None,
        });
        let told = told.map(|message| serde_json::from_str::<Value>(&message).unwrap());
        told.filter_map(|message| message.get("action").cloned()).collect()
    }
}

const TIMEOUTS: [&str; 2] = ["timeout:south", "timeout:north"];

#[test]
fn a_clock_runs_out_on_the_millisecond() {
    let mut scene = Scene::new(json!({"minutes": 1, "increment": 2}));
    let first = scene.first();
    scene.wait(10_000);
    scene.ask(first, json!({"type": "play", "play": {"junqi": "a1"}}));
    assert_eq!(scene.wait(59_999), ["a1"]);
    scene.ask(1 - first, json!({"type": "play", "play": {"junqi": "a2"}}));
    assert_eq!(scene.wait(51_999), ["a2"]);
    assert_eq!(scene.wait(1), [TIMEOUTS[first]]);
    assert!(scene.wait(60_000).is_empty());
}

#[test]
fn a_late_move_loses_even_before_the_sweep_has_noticed() {
    let mut scene = Scene::new(json!({"minutes": 1, "increment": 0}));
    let first = scene.first();
    scene.now += Duration::from_secs(60);
    scene.ask(first, json!({"type": "play", "play": {"junqi": "a1"}}));
    assert_eq!(scene.wait(0), [TIMEOUTS[first]]);
}

#[test]
fn five_minutes_away_cost_the_game_and_the_name() {
    let mut scene = Scene::new(Value::Null);
    scene.cut(0);
    assert!(scene.wait(299_999).is_empty());
    assert_eq!(scene.wait(1), ["resign:south"]);
    let namesake = scene.enter("Ann", None);
    assert!(scene.room.online.contains_key(&namesake) && !scene.room.is_seated("Ann"));
}

#[test]
fn coming_back_ends_an_absence_and_a_deserted_table_closes() {
    let mut scene = Scene::new(Value::Null);
    scene.cut(0);
    scene.wait(299_000);
    scene.connections[0] = scene.enter("Ann", Some(scene.room.people["Ann"].record.token.clone()));
    assert!(scene.wait(3_600_000).is_empty());
    scene.cut(0);
    scene.cut(1);
    scene.wait(300_000);
    assert!(scene.room.tables.is_empty() && scene.room.people.is_empty());
}

#[test]
fn each_move_has_its_own_timer() {
    let mut scene = Scene::of(json!({"game": "junqi", "move_seconds": 30}));
    let first = scene.first();
    scene.wait(29_999);
    scene.ask(first, json!({"type": "play", "play": {"junqi": "a1"}}));
    assert_eq!(scene.wait(29_999), ["a1"]);
    assert_eq!(scene.wait(1), [TIMEOUTS[1 - first]]);
}

#[test]
fn a_stall_of_the_server_runs_down_no_clock_and_no_absence() {
    let mut scene = Scene::new(json!({"minutes": 1, "increment": 0}));
    let first = scene.first();
    scene.cut(0);
    scene.wait(20_000);
    let since = scene.now;
    scene.now += Duration::from_secs(600);
    scene.room.excuse_stall(since, scene.now);
    assert!(scene.wait(39_999).is_empty());
    assert_eq!(scene.wait(1), [TIMEOUTS[first]]);
}

#[test]
fn after_a_restart_the_timer_waits_until_both_players_are_back() {
    let mut scene = Scene::of(json!({"game": "junqi", "move_seconds": 30}));
    let (first, record) = (scene.first(), scene.room.tables[&1].record.clone());
    let mut table = ServerTable::restore(record, &[], scene.now).unwrap();
    table.record.seats[1].connected = true;
    scene.room.tables.insert(1, table);
    assert!(scene.wait(100_000).is_empty());
    scene.room.table(1).record.seats[0].connected = true;
    assert!(scene.wait(200).is_empty() && scene.wait(29_999).is_empty());
    assert_eq!(scene.wait(1), [TIMEOUTS[first]]);
}
