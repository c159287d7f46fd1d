//! The messages of `teahouse_net`, as released in 0.1.0.
//!
//! This file is frozen: never edit it. If it stops compiling, undo the change that broke it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;
use teahouse_net::{Game, Listing, Phase, Play, Refusal, Request, Seat, TableId};

use super::AutoTraits;

fn outside_any_type() {
    let _: fn(TableId) -> u32 = |same| same;
}

fn listing(it: Listing) {
    implements!(Listing: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: TableId = it.id;
    let _: Game = it.game;
    let _: Vec<String> = it.players;
    let _: Vec<String> = it.watchers;
    let _: Phase = it.phase;
}

fn phase(it: Phase) {
    implements!(Phase:
        Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned, AutoTraits
    );
    numbered!(Phase from 0: Waiting, Playing, Finished);
    match it {
        Phase::Waiting | Phase::Playing | Phase::Finished => {}
    }
}

fn refusal(it: Refusal) {
    implements!(Refusal:
        Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Error, Display, AutoTraits
    );
    let _ = |version: u32| Refusal::OtherVersion { version };
    let _ = |limit: u64| Refusal::HelloTooLate { limit };
    let _ = |limit: usize| Refusal::NameTooLong { limit };
    let _ = |limit: usize| Refusal::RoomFull { limit };
    let _ = |limit: usize| Refusal::TooManyConnections { limit };
    let _ = |limit: u32, seconds: u32| Refusal::TooFast { limit, seconds };
    let _ = |limit: usize| Refusal::MessageTooBig { limit };
    let _ = |reason: String| Refusal::Malformed { reason };
    let _ = |limit: usize| Refusal::LineTooLong { limit };
    let _ = |limit: usize| Refusal::TooManyTables { limit };
    let _ = |limit: usize| Refusal::TooManyWatchers { limit };
    let _ = |reason: String| Refusal::Illegal { reason };
    let _ = |limit: usize| Refusal::TooManyMoves { limit };
    let _ = [
        Refusal::HelloFirst,
        Refusal::WrongPassword,
        Refusal::NameEmpty,
        Refusal::NameTaken,
        Refusal::Replaced,
        Refusal::TooSlow,
        Refusal::LineEmpty,
        Refusal::NoSuchTable,
        Refusal::NoFreeSeat,
        Refusal::StillPlaying,
        Refusal::NotAtTable,
        Refusal::NotSeated,
        Refusal::NotHost,
        Refusal::TooFewPlayers,
        Refusal::AlreadyStarted,
        Refusal::NotStarted,
        Refusal::GameOver,
        Refusal::NotYourTurn,
        Refusal::NoDrawOffer,
        Refusal::AlreadyOffered,
        Refusal::Unknown,
    ];
    match it {
        Refusal::OtherVersion { .. }
        | Refusal::HelloFirst
        | Refusal::HelloTooLate { .. }
        | Refusal::WrongPassword
        | Refusal::NameEmpty
        | Refusal::NameTooLong { .. }
        | Refusal::NameTaken
        | Refusal::RoomFull { .. }
        | Refusal::TooManyConnections { .. }
        | Refusal::Replaced
        | Refusal::TooSlow
        | Refusal::TooFast { .. }
        | Refusal::MessageTooBig { .. }
        | Refusal::Malformed { .. }
        | Refusal::LineEmpty
        | Refusal::LineTooLong { .. }
        | Refusal::TooManyTables { .. }
        | Refusal::NoSuchTable
        | Refusal::NoFreeSeat
        | Refusal::TooManyWatchers { .. }
        | Refusal::StillPlaying
        | Refusal::NotAtTable
        | Refusal::NotSeated
        | Refusal::NotHost
        | Refusal::TooFewPlayers
        | Refusal::AlreadyStarted
        | Refusal::NotStarted
        | Refusal::GameOver
        | Refusal::NotYourTurn
        | Refusal::Illegal { .. }
        | Refusal::NoDrawOffer
        | Refusal::AlreadyOffered
        | Refusal::TooManyMoves { .. }
        | Refusal::Unknown => {}
        _ => {}
    }
}

fn request(it: Request) {
    implements!(Request:
        Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, From<Play>, AutoTraits
    );
    let _ = |text: String| Request::Say { text };
    let _ = |text: String| Request::SayAtTable { text };
    let _ = |game: Game| Request::Create { game };
    let _ = |table: TableId| Request::Join { table };
    let _ = |table: TableId| Request::Watch { table };
    let _ = |play: Play| Request::Play { play };
    let _ = [Request::Leave, Request::Start, Request::Rematch];
    match it {
        Request::Say { .. }
        | Request::SayAtTable { .. }
        | Request::Create { .. }
        | Request::Join { .. }
        | Request::Watch { .. }
        | Request::Leave
        | Request::Start
        | Request::Rematch
        | Request::Play { .. } => {}
        _ => {}
    }
}

fn seat(it: Seat) {
    implements!(Seat: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, AutoTraits);
    let _: String = it.name;
    let _: bool = it.connected;
    let _: bool = it.left;
    let _: bool = it.rematch;
}
