//! The network's errors in the player's language.

use teahouse_net::{AddressError, Failure, Refusal};

use crate::kit::prelude::*;

pub(super) fn address(error: &AddressError) -> Phrase {
    let is_short = |host: &str| {
        host.split('.').count() < 4 && host.chars().all(|it| it == '.' || it.is_ascii_digit())
    };
    match error {
        AddressError::Host(part) if is_short(part) => "online-short-address".into(),
        AddressError::Scheme(part) | AddressError::Host(part) | AddressError::Path(part) => {
            phrase!("online-bad-address", part = part.clone())
        }
        AddressError::Link(_) => "online-bad-link".into(),
        AddressError::Port(port) => phrase!("online-bad-port", part = port.clone()),
        _ => "online-no-address".into(),
    }
}

pub(super) fn failure(failure: &Failure) -> Phrase {
    match failure {
        Failure::Refused(why) => refusal(why),
        // A browser does not say why.
        _ if cfg!(target_family = "wasm") => "online-unreachable-from-page".into(),
        _ => "online-unreachable".into(),
    }
}

pub(super) fn refusal(refusal: &Refusal) -> Phrase {
    use Refusal::*;
    match *refusal {
        OtherVersion { .. } => "online-other-version".into(),
        WrongPassword => "online-wrong-password".into(),
        NameEmpty => "online-name-empty".into(),
        NameTooLong { limit } => phrase!("online-name-long", limit = limit),
        NameTaken => "online-name-taken".into(),
        RoomFull { limit } => phrase!("online-room-full", limit = limit),
        TooManyConnections { limit } => phrase!("online-many-connections", limit = limit),
        Replaced => "online-replaced".into(),
        TooSlow | HelloTooLate { .. } => "online-too-slow".into(),
        TooFast { limit, seconds } => phrase!("online-too-fast", limit = limit, seconds = seconds),
        LineEmpty => "online-line-empty".into(),
        LineTooLong { limit } => phrase!("online-line-long", limit = limit),
        TooManyTables { limit } => phrase!("online-many-tables", limit = limit),
        NoSuchTable | NotAtTable => "online-no-table".into(),
        NoFreeSeat | AlreadyStarted => "online-no-seat".into(),
        TooManyWatchers { limit } => phrase!("online-many-watchers", limit = limit),
        StillPlaying => "online-still-playing".into(),
        TooFewPlayers => "online-few-players".into(),
        NotStarted => "online-not-started".into(),
        GameOver => "online-game-over".into(),
        NotYourTurn => "online-not-your-turn".into(),
        AlreadyOffered => "online-already-offered".into(),
        TooManyMoves { limit } => phrase!("online-many-moves", limit = limit),
        TableLocked => "online-table-locked".into(),
        PlaceTaken => "online-place-taken".into(),
        NotReady => "online-not-all-ready".into(),
        TooManyComputers { limit } => phrase!("online-many-computers", limit = limit),
        NoTakeBack => "online-no-take-back".into(),
        NoSuchPerson => "online-no-person".into(),
        NotUnderstood => "online-older-guest".into(),
        // This program sends nothing malformed, so the server does not know the request.
        Malformed { .. } => "online-older-room".into(),
        Removed => "online-removed".into(),
        Banned => "online-you-are-banned".into(),
        RoomClosed => "online-room-closed".into(),
        _ => "online-refused".into(),
    }
}
