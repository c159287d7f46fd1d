//! The lists of people and tables.
//!
//! Telling everybody of everybody costs the square of the crowd. So in a crowded room, clients that
//! understand it get a short digest now and then, and can search for the rest.

use std::time::{Duration, Instant};

use super::person::Person;
use super::table::ServerTable;
use super::{Lobby, Room};
use crate::limits::NAME_CHARS;
use crate::protocol::{Digest, Phase, ServerMessage};
use crate::server::broadcaster::{Audience, Delivery, encode};

/// A room is crowded above either, and stays so until both are a tenth lower.
const CROWD_OF_PEOPLE: usize = 100;
const CROWD_OF_TABLES: usize = 50;
const PEOPLE_IN_A_DIGEST: usize = 40;
const TABLES_IN_A_DIGEST: usize = 16;
const DIGEST_LASTS: Duration = Duration::from_secs(1);
const DIGESTS_PER_SWEEP: usize = 20;
/// A socket keeps a buffer as big as its biggest message, so the list of people goes in parts.
const NAMES_PER_MESSAGE: usize = 200;

impl Room {
    /// Sends the lists to somebody who has just connected, and keeps them up to date.
    pub(super) fn send_lists(&mut self, name: &str, now: Instant) {
        if self.gets_digests(&self.people[name]) {
            return self.send_digest(name, now);
        }
        let people: Vec<_> = self.online.values().map(|name| &self.people[name]).collect();
        let parts = people.chunks(NAMES_PER_MESSAGE).map(|people| {
            let (names, marks) = people.iter().map(|person| person.name_and_mark()).unzip();
            encode(&ServerMessage::People { names, marks })
        });
        let lists = parts.chain(self.tables.values().map(|table| table.listed.clone()));
        let person = &self.people[name];
        self.deliveries.extend(lists.filter_map(|message| person.delivery(&message)));
    }

    pub(super) fn subscribe(&mut self, name: &str) {
        let person = &self.people[name];
        let mut audiences = vec![Audience::Chat];
        if !self.gets_digests(person) {
            audiences.push(Audience::Notices);
            audiences.extend(person.wants_lists.then_some(Audience::Listings));
        }
        self.deliveries
            .extend(person.outbox().map(|it| Delivery::Subscribe(it.clone(), audiences)));
    }

    /// Moves those who understand digests to them or back, if the crowd has come or gone.
    pub(super) fn check_for_a_crowd(&mut self, now: Instant) {
        let tenths = if self.lobby.is_crowded { 9 } else { 10 };
        let is_crowded = self.online.len() * 10 > CROWD_OF_PEOPLE * tenths
            || self.tables.len() * 10 > CROWD_OF_TABLES * tenths;
        if is_crowded == self.lobby.is_crowded {
            return;
        }
        self.lobby = Lobby { is_crowded, ..Lobby::default() };
        let readers = self.online.values().filter(|&name| self.people[name].understands().digest);
        for name in readers.cloned().collect::<Vec<_>>() {
            self.subscribe(&name);
            self.find(&name, "", now);
        }
    }

    /// Brings a few readers up to date, so that the cost does not depend on the crowd.
    pub(super) fn send_some_digests(&mut self, now: Instant) {
        if !self.lobby.is_crowded {
            return;
        }
        let next = self.lobby.next_reader;
        let in_turn = self.online.range(next..).chain(self.online.range(..next));
        let in_turn = in_turn.take(DIGESTS_PER_SWEEP).map(|(&id, name)| (id, name.clone()));
        for (id, name) in in_turn.collect::<Vec<_>>() {
            self.lobby.next_reader = id + 1;
            if self.people[&name].understands().digest && !self.people[&name].is_searching {
                self.send_digest(&name, now);
            }
        }
    }

    pub(super) fn find(&mut self, name: &str, typed: &str, now: Instant) {
        let text: String =
            typed.trim().chars().take(NAME_CHARS).flat_map(char::to_lowercase).collect();
        let is_searching = self.lobby.is_crowded && !text.is_empty();
        let person = self.person(name);
        (person.is_searching, person.last_digest) = (is_searching, None);
        if is_searching {
            self.send_to(name, &self.digest(&text));
        } else {
            self.send_digest(name, now);
        }
    }

    fn gets_digests(&self, person: &Person) -> bool {
        self.lobby.is_crowded && person.understands().digest
    }

    fn send_digest(&mut self, name: &str, now: Instant) {
        // Outside a crowd, news follows the digest, which therefore must not be out of date.
        let kept = self
            .lobby
            .digest
            .take()
            .filter(|it| self.lobby.is_crowded && now < it.1 + DIGEST_LASTS);
        let (digest, made) = kept.unwrap_or_else(|| (encode(&self.digest("")), now));
        self.lobby.digest = Some((digest.clone(), made));
        let person = self.person(name);
        if person.wants_lists
            && person.last_digest.replace(digest.clone()).as_ref() != Some(&digest)
        {
            self.deliveries.extend(self.people[name].delivery(&digest));
        }
    }

    /// The newest people and tables that match a text in lower case, with the tables that anybody
    /// can join first. Outside a crowd, all of them.
    fn digest(&self, text: &str) -> ServerMessage {
        let partial = self.lobby.is_crowded;
        let most = |count| if partial { count } else { usize::MAX };
        let matches = |name: &String| text.is_empty() || name.to_lowercase().contains(text);
        let people = self.online.values().rev().filter(|name| matches(name));
        let people =
            people.take(most(PEOPLE_IN_A_DIGEST)).map(|name| self.people[name].name_and_mark());
        let (names, marks) = people.unzip();

        let is_open =
            |table: &&ServerTable| table.phase() == Phase::Waiting && table.record.key.is_none();
        let newest = || self.tables.values().rev();
        let tables = newest().filter(is_open).chain(newest().filter(|table| !is_open(table)));
        let number = text.parse().ok();
        let tables = tables.filter(|it| {
            Some(it.record.id) == number || it.players().any(|seat| matches(&seat.name))
        });
        let tables = tables.take(most(TABLES_IN_A_DIGEST)).map(ServerTable::listing).collect();
        let (online, open_tables) = (self.online.len(), self.tables.len());
        ServerMessage::Digest(Digest { online, open_tables, partial, names, marks, tables })
    }
}
