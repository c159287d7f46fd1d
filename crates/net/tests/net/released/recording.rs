//! The recordings, and what it means to match one. This file is frozen: never edit it.

use std::time::Duration;

use serde_json::Value;

pub const CHAT: &str = include_str!("chat.txt");
pub const JUNQI: &str = include_str!("junqi.txt");
pub const JUNQI_ENDINGS: &str = include_str!("junqi_endings.txt");
pub const RACE: &str = include_str!("race.txt");
pub const REFUSALS: &str = include_str!("refusals.txt");
pub const TABLES: &str = include_str!("tables.txt");
pub const VERSUS: &str = include_str!("versus.txt");

/// The password of the room in [`REFUSALS`].
pub const PASSWORD: &str = "oolong";

/// A line of a recording. Its first word names a connection, which opens with its first frame.
pub enum Line {
    /// `# TEXT` starts a part.
    Heading(&'static str),
    /// `Ann > FRAME` goes to the server.
    Sent { who: &'static str, frame: &'static str },
    /// `Ann < FRAME` comes from it. With `~` for `<`, the frame's `inputs` depend on the seed.
    Heard { who: &'static str, frame: &'static str, seeded: bool },
    /// `Ann drops`, without a goodbye.
    Drops(&'static str),
    /// `Ann closed`: the server has ended the connection.
    Closed(&'static str),
    /// `server runs MILLISECONDS`, to get past a countdown.
    Runs(Duration),
    /// `server restarts`, from its database.
    Restarts,
}

pub fn lines(recording: &'static str) -> Vec<Line> {
    let read = |line: &'static str| match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["#", ..] => Line::Heading(&line[2..]),
        ["server", "runs", ms] => Line::Runs(Duration::from_millis(ms.parse().unwrap())),
        ["server", "restarts"] => Line::Restarts,
        [who, ">", frame] => Line::Sent { who, frame },
        [who, mark @ ("<" | "~"), frame] => Line::Heard { who, frame, seeded: mark == "~" },
        [who, "drops"] => Line::Drops(who),
        [who, "closed"] => Line::Closed(who),
        _ => panic!("not a line of a recording: {line}"),
    };
    recording.lines().filter(|line| !line.is_empty()).map(read).collect()
}

/// Whether `live` says all that `recorded` does. It may have more fields, and may leave out a
/// `null`. A field that `varies`, given its object and its name, only has to keep its JSON type.
pub fn covers(live: &Value, recorded: &Value, varies: &dyn Fn(&Value, &str) -> bool) -> bool {
    match (live, recorded) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(name, value)| {
            if varies(recorded, name) {
                std::mem::discriminant(&live[name]) == std::mem::discriminant(value)
            } else {
                covers(&live[name], value, varies)
            }
        }),
        (Value::Array(live), Value::Array(recorded)) => {
            live.len() == recorded.len()
                && live.iter().zip(recorded).all(|(live, recorded)| covers(live, recorded, varies))
        }
        _ => live == recorded,
    }
}

#[test]
fn a_frame_may_gain_a_field_but_not_lose_or_change_one() {
    let recorded = serde_json::json!({"at": 5, "seats": [{"name": "Ann"}], "recap": null});
    let fits = |live: &str| covers(&live.parse().unwrap(), &recorded, &|_, name| name == "at");
    assert!(fits(r#"{"at":9,"seats":[{"name":"Ann","new":1}]}"#));
    assert!(!fits(r#"{"at":"9","seats":[{"name":"Ann"}]}"#));
    assert!(!fits(r#"{"at":9,"seats":[{"name":"Bo"}]}"#));
    assert!(!fits(r#"{"at":9,"seats":[]}"#));
    assert!(!fits(r#"{"seats":[{"name":"Ann"}]}"#));
}
