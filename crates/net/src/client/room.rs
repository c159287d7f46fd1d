//! The mirror of the room.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use crate::protocol::{Listing, Notice, Phase, Said, ServerMessage, TableId};

const KEPT_LINES: usize = 500;

/// What everybody on a server sees.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Room {
    /// The last 500 lines and notices, oldest first.
    pub chat: VecDeque<Line>,
    /// The open tables.
    pub tables: BTreeMap<TableId, Listing>,
    names: BTreeSet<String>,
}

/// Somebody who is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Person<'a> {
    /// Their name.
    pub name: &'a str,
    /// What they are doing.
    pub activity: Activity,
}

/// What somebody is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// They are at no table.
    Idle,
    /// They sit at a table that waits for players.
    Waiting(TableId),
    /// They sit at a table whose game has started.
    Playing(TableId),
    /// They watch a table.
    Watching(TableId),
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
    pub(super) fn said(Said { id, name, text, time, .. }: Said) -> Self {
        Self { id, time, name, kind: LineKind::Said(text) }
    }

    fn notice(Notice { id, name, time, .. }: Notice, kind: LineKind) -> Self {
        Self { id, time, name, kind }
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
        self.names.len()
    }

    /// Everybody who is connected, by name.
    pub fn people(&self) -> Vec<Person<'_>> {
        let mut busy = HashMap::new();
        for (&id, table) in &self.tables {
            let waiting = table.phase == Phase::Waiting;
            let seated = if waiting { Activity::Waiting(id) } else { Activity::Playing(id) };
            busy.extend(table.players.iter().map(|name| (name, seated)));
            busy.extend(table.watchers.iter().map(|name| (name, Activity::Watching(id))));
        }
        let activity = |name| busy.get(name).copied().unwrap_or(Activity::Idle);
        self.names.iter().map(|name| Person { name, activity: activity(name) }).collect()
    }

    /// Starts again from a welcome, keeping the chat.
    pub(super) fn begin(&mut self, own_name: &str, history: Vec<ServerMessage>) {
        self.tables.clear();
        self.names = [own_name.to_owned()].into();
        history.into_iter().for_each(|said| self.apply_message(said));
    }

    pub(super) fn apply_message(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::People { names } => self.names.extend(names),
            ServerMessage::Said(said) => Line::said(said).add_to(&mut self.chat),
            ServerMessage::Joined(notice) => {
                self.names.insert(notice.name.clone());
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
