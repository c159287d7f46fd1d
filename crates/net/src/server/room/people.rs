//! People connecting, disconnecting, reconnecting, and being removed after a long absence.

use std::sync::Arc;
use std::time::Instant;

use super::Room;
use super::person::{Person, Presence};
use crate::limits::{ABSENCE_TIMEOUT, PEOPLE};
use crate::protocol::{Hello, Refusal, ServerMessage, Understands, Welcome, text};
use crate::server::admission::Origin;
use crate::server::broadcaster::{Audience, Delivery, encode};
use crate::server::outbox::Outbox;
use crate::server::secrets::{matches_secret, new_key};
use crate::server::store::{Change, PersonRecord};

impl Room {
    pub(super) fn handle_hello(
        &mut self,
        outbox: &Arc<Outbox>,
        origin: Origin,
        hello: &Hello,
        now: Instant,
    ) -> Result<(), Refusal> {
        let name = self.identify(hello, origin, now)?;
        let understands = Understands::read(&hello.understands);
        self.keep_table_if_understood(&name, understands, now)?;
        self.check_for_a_crowd(now);
        let (mark, is_owner) = (self.entry.mark(hello, origin), self.entry.is_owner(hello));
        self.update_person(&name, |record| record.mark = mark);
        let person = self.people.get_mut(&name).expect("just identified");
        (person.origin, person.is_owner, person.wants_lists) =
            (Some(origin), is_owner, hello.lobby);
        (person.is_searching, person.last_digest) = (false, None);
        person.understands = Some(understands);
        self.spending.take_over(origin, &mut person.allowance);

        let replaced = person.outbox().cloned();
        if let Some(old) = &replaced {
            self.online.remove(&old.id);
            self.deliveries.push(Delivery::Unsubscribe(old.id));
            self.deliveries.push(Delivery::Close(old.clone(), Refusal::Replaced));
        }
        self.online.insert(outbox.id, name.clone());
        if replaced.is_none() {
            let notice = self.line_ids.notice(&self.people[&name].record, self.online.len());
            self.deliveries
                .push(Delivery::ToMany(Audience::Notices, encode(&ServerMessage::Joined(notice))));
            self.set_connected(&name, true, now);
        }
        self.person(&name).presence = Presence::Here(outbox.clone());
        self.subscribe(&name);
        self.send_current_state(&name, now);
        Ok(())
    }

    /// Finds whose token this is, or makes a new person, if the room lets them in.
    fn identify(&mut self, hello: &Hello, origin: Origin, now: Instant) -> Result<String, Refusal> {
        let name = text::name(&hello.name);
        let holders = name.as_ref().map_or(Vec::new(), |name| self.names.like(name));
        let returning = (name.iter().chain(&holders).filter_map(|name| self.people.get(name)))
            .find(|person| matches_secret(&person.record.token, hello.token.as_deref()));
        // First, so that a stranger cannot find out which names are in a locked room.
        self.entry.check(hello, origin, returning.map(|person| person.record.token.as_str()))?;
        if let Some(person) = returning {
            return Ok(person.record.name.clone());
        }
        let name = name?;
        if holders.iter().any(|it| self.people[it].outbox().is_some() || self.is_seated(it)) {
            return Err(Refusal::NameTaken);
        }
        // The owner has to get in to remove anybody.
        if self.online.len() >= PEOPLE && !self.entry.is_owner(hello) {
            return Err(Refusal::RoomFull { limit: PEOPLE });
        }
        holders.iter().for_each(|absent| self.forget(absent, now));
        let record = PersonRecord {
            name: name.clone(),
            token: new_key(),
            seq: 0,
            table: None,
            mark: String::new(),
        };
        self.add_person(record, now);
        Ok(name)
    }

    pub(super) fn add_person(&mut self, record: PersonRecord, now: Instant) {
        self.names.add(&record.name);
        self.people.insert(record.name.clone(), Person::new(record, now));
    }

    /// The name of the person whom somebody means.
    pub(super) fn find_name(&self, typed: &str) -> Result<String, Refusal> {
        let name = text::name(typed).map_err(|_| Refusal::NoSuchPerson)?;
        let like = self.names.like(&name);
        [name]
            .into_iter()
            .chain(like)
            .find(|name| self.people.contains_key(name))
            .ok_or(Refusal::NoSuchPerson)
    }

    fn send_current_state(&mut self, name: &str, now: Instant) {
        let person = &self.people[name];
        let (wants_lists, is_owner) = (person.wants_lists, person.is_owner);
        let PersonRecord { token, seq, table, .. } = person.record.clone();
        let (online, history) = (self.online.len(), self.chat.history());
        self.send_to(
            name,
            &ServerMessage::Welcome(Welcome { name: name.into(), token, seq, online, history }),
        );
        if self.people[name].understands().room {
            self.send_to(name, &self.room_news(is_owner, now));
        }
        if wants_lists {
            self.send_lists(name, now);
        }
        match table.filter(|id| self.tables.contains_key(id)) {
            Some(id) => self.send_table(name, id, now),
            None if wants_lists => self.send_to(name, &ServerMessage::NoTable),
            None => {}
        }
        if wants_lists {
            self.send_to(name, &ServerMessage::Ready);
        }
    }

    pub(super) fn handle_disconnect(&mut self, connection: u64, said_bye: bool, now: Instant) {
        let Some(name) = self.online.remove(&connection) else { return };
        self.deliveries.push(Delivery::Unsubscribe(connection));
        let person = self.person(&name);
        person.presence = Presence::Away { since: now };
        if let (Some(origin), allowance) = (person.origin, person.allowance) {
            self.spending.leave_behind(origin, allowance, now);
        }
        if said_bye && !self.is_playing(&name) {
            self.leave(&name, now);
        }
        self.set_connected(&name, false, now);
        let notice = self.line_ids.notice(&self.people[&name].record, self.online.len());
        self.deliveries
            .push(Delivery::ToMany(Audience::Notices, encode(&ServerMessage::Left(notice))));
    }

    pub(super) fn forget_the_absent(&mut self, now: Instant) {
        let absent = self.people.iter().filter_map(|(name, person)| match person.presence {
            Presence::Away { since } if since + ABSENCE_TIMEOUT <= now => {
                Some((since, name.clone()))
            }
            _ => None,
        });
        let mut absent: Vec<_> = absent.collect();
        // Of two absent opponents, the one who went first resigns.
        absent.sort();
        absent.iter().for_each(|(_, name)| self.forget(name, now));
    }

    pub(super) fn forget(&mut self, name: &str, now: Instant) {
        self.leave(name, now);
        self.people.remove(name);
        self.names.remove(name);
        self.changes.push(Change::ForgetPerson(name.to_owned()));
    }

    pub(super) fn update_person(&mut self, name: &str, update: impl FnOnce(&mut PersonRecord)) {
        let record = &mut self.person(name).record;
        update(record);
        let change = Change::Person(record.clone());
        self.changes.push(change);
    }

    pub(super) fn person(&mut self, name: &str) -> &mut Person {
        self.people.get_mut(name).expect("names come from the list of people")
    }
}
