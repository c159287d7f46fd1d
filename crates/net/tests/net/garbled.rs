//! Random addresses and messages. `TEAHOUSE_FUZZ_ROUNDS` makes these longer.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use teahouse_net::Address;

use crate::raw::Raw;
use crate::server;

fn rounds() -> usize {
    std::env::var("TEAHOUSE_FUZZ_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap())
}

#[test]
fn a_garbled_address_is_refused_or_reads_back_the_same() {
    let parts: Vec<_> =
        "ws|wss|://|:|：|/|.|。|[|]|::1|tea|茶|0|80|255|-| |%|ß|\0".split('|').collect();
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..rounds() * 50 {
        let length = random.random_range(0..9);
        let typed: String = (0..length).map(|_| *parts.choose(&mut random).unwrap()).collect();
        if let Ok(address) = typed.parse::<Address>() {
            assert_eq!(address.to_string().parse(), Ok(address), "{typed:?}");
        }
    }
}

#[test]
fn doubled_slashes_in_an_address_count_once() {
    for (typed, read) in [("tea//ws", "tea:7878"), ("tea//room//ws//ws/", "tea:7878/room")] {
        assert_eq!(typed.parse::<Address>().unwrap().to_string(), read);
    }
}

/// Replaces one value somewhere inside `value`.
fn garble(value: &mut Value, random: &mut StdRng) {
    let mut inner: Vec<_> = match value {
        Value::Array(values) => values.iter_mut().collect(),
        Value::Object(values) => values.values_mut().collect(),
        _ => Vec::new(),
    };
    if !inner.is_empty() && random.random_bool(0.9) {
        let index = random.random_range(0..inner.len());
        return garble(inner[index], random);
    }
    let odd = json!([
        null,
        0,
        1,
        -1,
        255,
        65536,
        u64::MAX,
        1e99,
        "",
        "\u{202e}\0 茶",
        "e12",
        "undo",
        "leave:E",
        "q17-a1",
        [],
        {}
    ]);
    *value = odd.as_array().unwrap().choose(random).unwrap().clone();
}

#[test]
fn garbled_messages_leave_the_server_answering() {
    const SITTING: usize = 100;
    const LAYOUT: &str = "cgdia eib kfhc gik fjehd jljhg";
    let games = json!([
        {"game": "junqi", "rules": {"draw_limit": 10}, "clock": {"minutes": 1, "increment": 5}},
        {"game": "race", "size": "3x3"},
        {"game": "versus", "first_to": 2, "rotation": "srs_plus", "half_turns": true},
        {"game": "siguo", "variant": "hidden", "move_seconds": 30},
    ]);
    let handling = json!({"das_ms": 0, "arr_ms": 0, "soft_drop": 20, "drop_guard_ms": 0});
    let inputs = json!([[0, {"+": "left"}], [1, {"handling": handling}], [2, {"incoming": 4}]]);
    let mut random = StdRng::seed_from_u64(1);
    for game in games.as_array().unwrap().iter().cycle().take(rounds() / SITTING) {
        let messages = [
            json!({"type": "create", "game": game}),
            json!({"type": "play", "play": {"junqi": "a6"}}),
            json!({"type": "play", "play": {"slide": "R2D"}}),
            json!({"type": "play", "play": {"tetris": {"round": 1, "inputs": inputs}}}),
            json!({"type": "play", "play": {"lay_out": LAYOUT}}),
            json!({"type": "play", "play": {"siguo": "a6-a7"}}),
            json!({"type": "say_at_table", "text": "Tea?"}),
            json!({"type": "watch", "table": 1}),
        ];
        let server = server();
        let mut players = ["Ann", "Bo"].map(|name| {
            let mut raw = Raw::open(server.address());
            raw.send(
                json!({"type": "hello", "version": 1, "name": name, "understands": ["siguo"]}),
            );
            raw
        });
        for (raw, request) in
            players.iter_mut().zip([&messages[0], &json!({"type": "join", "table": 1})])
        {
            raw.send(request);
            raw.expect("table");
        }
        for turn in 0..SITTING {
            // So that the second half meets a game that has begun.
            if turn == SITTING / 2 {
                let lay_out = json!({"type": "play", "play": {"lay_out": LAYOUT}});
                players.iter_mut().for_each(|raw| raw.send(&lay_out));
            }
            let mut message = messages.choose(&mut random).unwrap().clone();
            garble(&mut message, &mut random);
            players[turn % 2].send(message);
        }
        for mut raw in players {
            raw.send(json!({"type": "leave", "seq": 1}));
            assert!(std::iter::from_fn(|| raw.next()).any(|answer| answer["seq"] == 1));
        }
    }
}
