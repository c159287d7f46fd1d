//! Today's server hears the recorded clients. This file is frozen: never edit it.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;
use teahouse_net::{Config, Server};
use tokio_tungstenite::tungstenite::{self, Message};

use super::recording::{self, Line, covers};
use super::{PATIENCE, Socket, receive};

/// A released client ignores every other type, so a later server may send others.
const TYPES: &str =
    "welcome people ready said joined left listing unlisted table seats step no_table ack error";

/// The server has dealt a game in which the recorded plays make no sense.
struct OtherDeal;

/// Tokens, times, deals, and the English that is meant for people.
fn varies(object: &Value, field: &str) -> bool {
    match field {
        "token" | "time" | "at" | "elapsed" | "message" => true,
        "deal" | "first" | "seed" | "shuffle" | "turned_up" => true,
        // A chat line's number comes from the clock, and a table's does not.
        "id" => object.get("time").is_some(),
        "reason" => object["type"] == "error",
        _ => false,
    }
}

/// Whether the recorded plays can go on after this frame.
fn suits(live: &Value, recorded: &Value) -> bool {
    let same = |field| live["recap"]["opening"][field] == recorded["recap"]["opening"][field];
    let is_mine_or_flag = live["turned_up"].as_str().is_some_and(|piece| "JjLl".contains(piece));
    same("first") && same("shuffle") && !is_mine_or_flag
}

fn config() -> Config {
    Config::new(([127, 0, 0, 1], 0).into())
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

fn open(server: &Server) -> Socket {
    tungstenite::client(format!("ws://{}/ws", server.address()), connect(server)).unwrap().0
}

fn next_known(socket: &mut Socket) -> Option<Value> {
    std::iter::from_fn(|| receive(socket))
        .find(|frame| TYPES.split(' ').any(|known| frame["type"] == known))
}

/// The people of a room come in no particular order.
fn sorted(mut frame: Value) -> Value {
    if let Some(Value::Array(names)) = frame.get_mut("names") {
        names.sort_by_key(Value::to_string);
    }
    frame
}

fn play_once(recording: &'static str, mut config: Config) -> Result<(), OtherDeal> {
    let folder = tempfile::tempdir().unwrap();
    config.data_dir = Some(folder.path().to_owned());
    let mut server = Server::start(config.clone()).unwrap();
    let mut sockets = HashMap::new();
    // The live token that stands for each recorded one.
    let mut tokens = HashMap::<String, String>::new();
    let mut part = "";
    for line in recording::lines(recording) {
        match line {
            Line::Heading(heading) => part = heading,
            Line::Sent { who, frame } => {
                let swap = |frame: String, (old, new): (&String, &String)| frame.replace(old, new);
                let frame = tokens.iter().fold(frame.to_owned(), swap);
                let socket = sockets.entry(who).or_insert_with(|| open(&server));
                socket.send(Message::text(frame)).unwrap();
            }
            Line::Heard { who, frame, seeded } => {
                let recorded = sorted(frame.parse().unwrap());
                let live = sorted(next_known(sockets.get_mut(who).unwrap()).unwrap_or_default());
                let varies =
                    |it: &Value, field: &str| varies(it, field) || seeded && field == "inputs";
                assert!(
                    covers(&live, &recorded, &varies),
                    "{part}\n{who} heard {live}\nin place of {recorded}"
                );
                if !suits(&live, &recorded) {
                    return Err(OtherDeal);
                }
                if let (Some(old), Some(new)) = (recorded["token"].as_str(), live["token"].as_str())
                {
                    assert_eq!(tokens.entry(old.into()).or_insert(new.into()), new, "{part}");
                }
            }
            Line::Drops(who) => drop(sockets.remove(who)),
            Line::Closed(who) => {
                assert_eq!(next_known(&mut sockets.remove(who).unwrap()), None, "{part}");
            }
            Line::Runs(time) => std::thread::sleep(time),
            Line::Restarts => {
                drop(server);
                sockets.clear();
                server = Server::start(config.clone()).unwrap();
            }
        }
    }
    Ok(())
}

/// A client cannot choose the deal, so this starts again until one suits. The rarest is the race's
/// shuffle, which is one of eleven.
fn play(recording: &'static str, config: Config) {
    let played = (0..500).any(|_| play_once(recording, config.clone()).is_ok());
    assert!(played, "the server never dealt as it did in the recording");
}

#[test]
fn chat_and_coming_back() {
    play(recording::CHAT, config());
}

#[test]
fn refusals() {
    let mut config = config();
    config.password = Some(recording::PASSWORD.into());
    play(recording::REFUSALS, config);
}

#[test]
fn tables() {
    play(recording::TABLES, config());
}

#[test]
fn junqi() {
    play(recording::JUNQI, config());
    play(recording::JUNQI_ENDINGS, config());
}

#[test]
fn race() {
    play(recording::RACE, config());
}

#[test]
fn versus() {
    play(recording::VERSUS, config());
}

#[test]
fn health() {
    let server = Server::start(config()).unwrap();
    let mut stream = connect(&server);
    stream.write_all(b"GET /health HTTP/1.1\r\nHost: teahouse\r\n\r\n").unwrap();
    let mut answer = [0; 12];
    stream.read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 200");
}
