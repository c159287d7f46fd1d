//! Why the server says no.

use serde::{Deserialize, Serialize};

use crate::limits::Rate;

/// Why a connection or a request is refused. A refused request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
// `Unknown` has to come last for serde, and has to keep the number that it was released with.
#[repr(u8)]
pub enum Refusal {
    /// The server speaks another version of the protocol.
    #[error("this server speaks version {version} of the protocol")]
    OtherVersion {
        /// The server's version.
        version: u32,
    },
    /// The first message was not a hello.
    #[error("the first message must be a hello")]
    HelloFirst,
    /// No hello came in time.
    #[error("no hello came within {limit} seconds")]
    HelloTooLate {
        /// The seconds allowed.
        limit: u64,
    },
    /// The room's password is missing or wrong.
    #[error("the password is missing or wrong")]
    WrongPassword,
    /// The name has nothing visible in it.
    #[error("the name is empty")]
    NameEmpty,
    /// The name is too long.
    #[error("a name has at most {limit} characters")]
    NameTooLong {
        /// The most characters.
        limit: usize,
    },
    /// Somebody with that name is here, or has a seat kept for them.
    #[error("that name is taken")]
    NameTaken,
    /// The room is full.
    #[error("the room holds at most {limit} people")]
    RoomFull {
        /// The most people.
        limit: usize,
    },
    /// Too many connections come from one network address.
    #[error("at most {limit} connections may come from one address")]
    TooManyConnections {
        /// The most connections.
        limit: usize,
    },
    /// A newer connection has shown the same token.
    #[error("you have connected from somewhere else")]
    Replaced,
    /// The client did not read its messages.
    #[error("you fell too far behind in reading")]
    TooSlow,
    /// Too many lines, table changes, messages or connections came in a short time.
    #[error("too fast: at most {limit} in {seconds} seconds")]
    TooFast {
        /// How many are allowed.
        limit: u32,
        /// In how many seconds.
        seconds: u32,
    },
    /// A message is too big.
    #[error("a message has at most {limit} bytes")]
    MessageTooBig {
        /// The most bytes.
        limit: usize,
    },
    /// A message cannot be read.
    #[error("the message cannot be read: {reason}")]
    Malformed {
        /// What is wrong, in English.
        reason: String,
    },
    /// A chat line has nothing visible in it.
    #[error("the line is empty")]
    LineEmpty,
    /// A chat line is too long.
    #[error("a line has at most {limit} characters")]
    LineTooLong {
        /// The most characters.
        limit: usize,
    },
    /// The room, or one network address, has opened all the tables that it may.
    #[error("no more than {limit} tables can be opened")]
    TooManyTables {
        /// The most tables.
        limit: usize,
    },
    /// The table has closed, or never was.
    #[error("there is no such table")]
    NoSuchTable,
    /// The table is no longer waiting for players.
    #[error("that table has no free seat")]
    NoFreeSeat,
    /// The table has all the watchers that it may.
    #[error("a table has at most {limit} watchers")]
    TooManyWatchers {
        /// The most watchers.
        limit: usize,
    },
    /// The game that one plays in has to end first.
    #[error("your game is still running")]
    StillPlaying,
    /// The request needs a table.
    #[error("you are not at a table")]
    NotAtTable,
    /// The request needs a seat.
    #[error("you are only watching")]
    NotSeated,
    /// Only the first seat may start the game.
    #[error("only the table's host can start")]
    NotHost,
    /// A game needs two players.
    #[error("a game needs at least two players")]
    TooFewPlayers,
    /// The table has had its start.
    #[error("the game has already started")]
    AlreadyStarted,
    /// The game, or its countdown, is still waiting.
    #[error("the game has not started")]
    NotStarted,
    /// The game is over, at least for this player.
    #[error("your game is over")]
    GameOver,
    /// It is the other player's turn.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The rules do not allow it.
    #[error("that is not allowed: {reason}")]
    Illegal {
        /// Why, in English.
        reason: String,
    },
    /// The other player has not offered a draw.
    #[error("no draw has been offered")]
    NoDrawOffer,
    /// A player offers at most one draw between two moves.
    #[error("you have just offered a draw")]
    AlreadyOffered,
    /// A player has used up the slides of a race, or the inputs of a versus match so far.
    #[error("a player has at most {limit} moves")]
    TooManyMoves {
        /// The most moves.
        limit: usize,
    },
    /// The table is locked, and its key is missing or wrong.
    #[error("that table is locked")]
    TableLocked = 34,
    /// Somebody holds that place at the table, or the table has no such place.
    #[error("that place is not free")]
    PlaceTaken,
    /// A player has not said that they are ready.
    #[error("not everybody is ready")]
    NotReady,
    /// The computer holds all the seats that it may.
    #[error("the computer plays in at most {limit} seats")]
    TooManyComputers {
        /// The most seats.
        limit: usize,
    },
    /// The player has no move to take back, or a piece has been turned up since.
    #[error("there is no move that can be taken back")]
    NoTakeBack,
    /// Nobody with that name is here.
    #[error("nobody has that name")]
    NoSuchPerson,
    /// The other person's client is too old for this.
    #[error("their program does not understand that")]
    NotUnderstood,
    /// Only the room's owner may ask this.
    #[error("only the room's owner can do that")]
    NotOwner,
    /// The room's owner has removed this person.
    #[error("the room's owner has removed you")]
    Removed,
    /// The room's owner has banned this person.
    #[error("you are banned from this room")]
    Banned,
    /// The room's owner has closed it.
    #[error("the room has closed")]
    RoomClosed,
    /// A newer server gave a reason that this version does not know.
    #[error("the server refused")]
    #[serde(other)]
    Unknown = 33,
}

impl Refusal {
    pub(crate) fn malformed(cause: impl ToString) -> Self {
        // The cause may quote the whole message.
        Self::Malformed { reason: cause.to_string().chars().take(200).collect() }
    }

    pub(crate) fn illegal(cause: impl ToString) -> Self {
        Self::Illegal { reason: cause.to_string() }
    }

    pub(crate) fn too_fast(rate: Rate) -> Self {
        Self::TooFast { limit: rate.count, seconds: rate.seconds }
    }
}
