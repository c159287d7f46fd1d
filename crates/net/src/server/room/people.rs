//! People connecting, disconnecting, reconnecting, and being removed after a long absence.

use std::sync::Arc;
use std::time::Instant;

use super::Room;
use super::person::{Person, Presence};
use crate::limits::{ABSENCE_TIMEOUT, PEOPLE};
use crate::protocol::{Hello, Refusal, ServerMessage, Welcome, text};
use crate::server::admission::{Origin, matches_secret};
use crate::server::broadcaster::{Delivery, encode};
use crate::server::outbox::Outbox;
use crate::server::store::{Change, PersonRecord};

/// A socket keeps a buffer as big as its biggest message, so the list of people goes in parts.
const NAMES_PER_MESSAGE: usize = 200;

impl Room {
    pub(super) fn handle_hello(
        &mut self,
        outbox: &Arc<Outbox>,
        origin: Origin,
        hello: &Hello,
        now: Instant,
    ) -> Result<(), Refusal> {
        let name = self.identify(hello, now)?;
        let replaced = self.people[&name].outbox().cloned();
        if let Some(old) = &replaced {
            self.online.remove(&old.id);
            self.deliveries.push(Delivery::Unsubscribe(old.id));
            self.deliveries.push(Delivery::Close(old.clone(), Refusal::Replaced));
        }
        self.online.insert(outbox.id, name.clone());
        if replaced.is_none() {
            let notice = self.line_ids.notice(&name, self.online.len());
            self.deliveries.push(Delivery::ToRoom(encode(&ServerMessage::Joined(notice))));
            self.set_connected(&name, true);
        }
        self.person(&name).presence = Presence::Here { outbox: outbox.clone(), origin };
        self.deliveries.push(Delivery::Subscribe { outbox: outbox.clone(), lobby: hello.lobby });
        self.send_current_state(&name, hello.lobby, now);
        Ok(())
    }

    /// Finds whose token this is, or makes a new person.
    fn identify(&mut self, hello: &Hello, now: Instant) -> Result<String, Refusal> {
        let name = text::name(&hello.name)?;
        let comparison_key = text::comparison_key(&name);
        let holder = self.people.values().find(|person| person.comparison_key == comparison_key);
        if let Some(Person { record, .. }) = holder
            && matches_secret(&record.token, hello.token.as_deref())
        {
            return Ok(record.name.clone());
        }
        if holder.is_some_and(|it| it.outbox().is_some() || self.is_seated(&it.record.name)) {
            return Err(Refusal::NameTaken);
        }
        if self.online.len() >= PEOPLE {
            return Err(Refusal::RoomFull { limit: PEOPLE });
        }
        if let Some(absent) = holder.map(|person| person.record.name.clone()) {
            self.forget(&absent, now);
        }
        let token = format!("{:032x}", rand::random::<u128>());
        let record = PersonRecord { name: name.clone(), token, seq: 0, table: None };
        self.changes.push(Change::Person(record.clone()));
        self.people.insert(name.clone(), Person::new(record, now));
        Ok(name)
    }

    fn send_current_state(&mut self, name: &str, lobby: bool, now: Instant) {
        let PersonRecord { token, seq, table, .. } = self.people[name].record.clone();
        let (online, history) = (self.online.len(), self.chat.history());
        self.send_to(
            name,
            &ServerMessage::Welcome(Welcome { name: name.into(), token, seq, online, history }),
        );
        if lobby {
            let names: Vec<_> = self.online.values().cloned().collect();
            for names in names.chunks(NAMES_PER_MESSAGE) {
                self.send_to(name, &ServerMessage::People { names: names.to_vec() });
            }
            let person = &self.people[name];
            self.deliveries
                .extend(self.tables.values().filter_map(|table| person.delivery(&table.listed)));
        }
        match table.and_then(|id| self.tables.get(&id)) {
            Some(table) => self.send_to(name, &table.snapshot(now)),
            None if lobby => self.send_to(name, &ServerMessage::NoTable),
            None => {}
        }
        if lobby {
            self.send_to(name, &ServerMessage::Ready);
        }
    }

    pub(super) fn handle_disconnect(&mut self, connection: u64, said_bye: bool, now: Instant) {
        let Some(name) = self.online.remove(&connection) else { return };
        self.deliveries.push(Delivery::Unsubscribe(connection));
        self.person(&name).presence = Presence::Away { since: now };
        if said_bye && !self.is_playing(&name) {
            self.leave(&name, now);
        }
        self.set_connected(&name, false);
        let notice = self.line_ids.notice(&name, self.online.len());
        self.deliveries.push(Delivery::ToRoom(encode(&ServerMessage::Left(notice))));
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

    fn forget(&mut self, name: &str, now: Instant) {
        self.leave(name, now);
        self.people.remove(name);
        self.changes.push(Change::ForgetPerson(name.to_owned()));
    }

    pub(super) fn update_person(&mut self, name: &str, update: impl FnOnce(&mut PersonRecord)) {
        let record = &mut self.person(name).record;
        update(record);
        let change = Change::Person(record.clone());
        self.changes.push(change);
    }

    fn person(&mut self, name: &str) -> &mut Person {
        self.people.get_mut(name).expect("names come from the list of people")
    }
}
