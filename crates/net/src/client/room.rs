//! The mirror of the room.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::iter::repeat;
use std::time::Duration;

use web_time::Instant;

use crate::protocol::{
    Listing, Notice, Phase, QuickPhrase, RoomNews, Said, ServerMessage, TableId,
};

const KEPT_LINES: usize = 500;

/// What everybody on a server sees.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Room {
    /// The last 500 lines and notices, oldest first.
    pub chat: VecDeque<Line>,
    /// The open tables.
    pub tables: BTreeMap<TableId, Listing>,
    /// How the room is run. `None` for [`Client::connect`](crate::Client::connect), and on a server
    /// that knows no request after [`Request::Play`](crate::Request::Play).
    pub access: Option<Access>,
    /// The mark of each name.
    names: BTreeMap<String, String>,
    /// How many people and tables there are, while the lists have only some.
    totals: Option<(usize, usize)>,
}

/// Who may come into a room, and until when.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access {
    /// The key for an [`Invitation`](crate::Invitation), while the room is locked.
    pub key: Option<String>,
    /// Whether this person came with the owner's key.
    pub is_owner: bool,
    /// The names that people were banned under. Only the owner is told.
    pub banned: Vec<String>,
    /// When the room closes, once the owner has given notice.
    pub closes_at: Option<Instant>,
}

/// Somebody who is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Person<'a> {
    /// Their name.
    pub name: &'a str,
    /// What they are doing.
    pub activity: Activity,
    /// Stays the same in this room when they change their name. An older server leaves it empty.
    pub mark: &'a str,
}

/// What somebody is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// They are at no table.
    Idle,
    /// They sit at a table that waits for players.
    Waiting(TableId),
    /// They sit at a table whose game is running.
    Playing(TableId),
    /// They watch a table.
    Watching(TableId),
    /// They sit at a table whose game is over.
    Finished(TableId),
}

/// A line of chat, or a notice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Positive, and greater than that of every earlier line, though not by one.
    pub id: i64,
    /// Milliseconds since 1970, by the server's clock.
    pub time: i64,
    /// Who spoke, came or went.
    pub name: String,
    /// Which of those.
    pub kind: LineKind,
    /// Their [mark](Person::mark).
    pub mark: String,
    /// The ready-made line that was said, to be shown in the reader's language.
    pub phrase: Option<QuickPhrase>,
}

/// What a [`Line`] tells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// Somebody said this.
    Said(String),
    /// Somebody came into the room.
    Joined,
    /// Somebody left it.
    Left,
}

impl Line {
    pub(super) fn said(Said { id, name, text, time, mark, phrase, .. }: Said) -> Self {
        let phrase = phrase.and_then(|phrase| serde_json::from_value(phrase).ok());
        Self { id, time, name, kind: LineKind::Said(text), mark, phrase }
    }

    fn notice(Notice { id, name, time, mark, .. }: Notice, kind: LineKind) -> Self {
        Self { id, time, name, kind, mark, phrase: None }
    }

    /// Adds the line unless the chat has it: after a reconnection, the history repeats old lines.
    pub(super) fn add_to(self, chat: &mut VecDeque<Self>) {
        if chat.back().is_none_or(|last| last.id < self.id) {
            chat.push_back(self);
        }
        if chat.len() > KEPT_LINES {
            chat.pop_front();
        }
    }
}

impl Room {
    /// How many people are connected.
    pub fn head_count(&self) -> usize {
        self.totals.map_or(self.names.len(), |(people, _)| people)
    }

    /// How many tables are open.
    pub fn table_count(&self) -> usize {
        self.totals.map_or(self.tables.len(), |(_, tables)| tables)
    }

    /// Whether [`Room::people`] and [`Room::tables`] have only some, because the room is crowded.
    /// [`Request::Find`](crate::Request::Find) brings others.
    pub fn is_partial(&self) -> bool {
        self.totals.is_some()
    }

    /// Everybody who is connected, by name.
    pub fn people(&self) -> Vec<Person<'_>> {
        let mut busy = HashMap::new();
        for (&id, table) in &self.tables {
            let seated = match table.phase {
                Phase::Waiting => Activity::Waiting(id),
                Phase::Playing => Activity::Playing(id),
                Phase::Finished => Activity::Finished(id),
            };
            busy.extend(table.players.iter().map(|name| (name, seated)));
            busy.extend(table.watchers.iter().map(|name| (name, Activity::Watching(id))));
        }
        let activity = |name| busy.get(name).copied().unwrap_or(Activity::Idle);
        self.names
            .iter()
            .map(|(name, mark)| Person { name, activity: activity(name), mark })
            .collect()
    }

    /// Starts again from a welcome, keeping the chat.
    pub(super) fn begin(&mut self, own_name: &str, history: Vec<ServerMessage>, at: Instant) {
        let names = [(own_name.to_owned(), String::new())].into();
        *self = Self { chat: std::mem::take(&mut self.chat), names, ..Self::default() };
        history.into_iter().for_each(|said| self.apply_message(said, at));
    }

    pub(super) fn apply_message(&mut self, message: ServerMessage, received: Instant) {
        match message {
            ServerMessage::People { names, marks } => {
                self.names
                    .extend(names.into_iter().zip(marks.into_iter().chain(repeat(String::new()))));
            }
            ServerMessage::Digest(digest) => {
                self.names = digest.names.into_iter().zip(digest.marks).collect();
                self.tables = digest.tables.into_iter().map(|table| (table.id, table)).collect();
                self.totals = digest.partial.then_some((digest.online, digest.open_tables));
            }
            ServerMessage::Room(RoomNews { key, owner, banned, closes_in }) => {
                let closes_at =
                    closes_in.and_then(|ms| received.checked_add(Duration::from_millis(ms)));
                self.access = Some(Access { key, is_owner: owner, banned, closes_at });
            }
            ServerMessage::Said(said) => Line::said(said).add_to(&mut self.chat),
            ServerMessage::Joined(notice) => {
                self.names.insert(notice.name.clone(), notice.mark.clone());
                Line::notice(notice, LineKind::Joined).add_to(&mut self.chat);
            }
            ServerMessage::Left(notice) => {
                self.names.remove(&notice.name);
                Line::notice(notice, LineKind::Left).add_to(&mut self.chat);
            }
            ServerMessage::Listing(listing) => drop(self.tables.insert(listing.id, listing)),
            ServerMessage::Unlisted { table } => drop(self.tables.remove(&table)),
            _ => {}
        }
    }
}
