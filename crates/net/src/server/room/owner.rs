//! What the room's owner can do.

use std::time::{Duration, Instant};

use super::Room;
use super::entry::Ban;
use crate::limits::CLOSING_SECONDS;
use crate::protocol::{Refusal, RoomNews, ServerMessage};
use crate::server::broadcaster::{Delivery, encode};
use crate::server::store::Change;

/// How long the sockets get to tell everybody that the room has closed.
const LINGER: Duration = Duration::from_millis(400);

impl Room {
    pub fn owner_key(&self) -> &str {
        &self.entry.owner_key
    }

    /// The key for invitations, while the room is locked.
    pub fn key(&self) -> Option<&String> {
        self.entry.key()
    }

    /// Applies the password that the server starts with. The same one as before changes nothing,
    /// so that invitations outlast a restart.
    pub fn set_password(&mut self, password: Option<&str>) {
        match password {
            Some("") => self.entry.unlock(),
            Some(new) if !self.entry.has_password(new) => self.entry.lock(password, [].into()),
            _ => {}
        }
        self.changes.push(Change::Entry(self.entry.clone()));
    }

    /// Whether the room has closed, and everybody has had the time to hear of it.
    pub fn is_gone(&self, now: Instant) -> bool {
        self.closed_at.is_some_and(|closed_at| closed_at + LINGER <= now)
    }

    pub(super) fn remove(
        &mut self,
        owner: &str,
        typed: &str,
        ban: bool,
        now: Instant,
    ) -> Result<(), Refusal> {
        let name = self.find_name(typed)?;
        let person = &self.people[&name];
        if person.is_owner {
            return Err(Refusal::illegal("the owner cannot be removed"));
        }
        let outbox = person.outbox().cloned();
        if ban {
            // The owner's own address stays open: it may be a proxy's, or the whole family's.
            let origin = person.origin.filter(|&origin| Some(origin) != self.people[owner].origin);
            self.entry.ban(Ban { name: name.clone(), mark: person.record.mark.clone(), origin });
            self.entry_changed(now);
        }
        if let Some(outbox) = outbox {
            self.handle_disconnect(outbox.id, true, now);
            self.deliveries.push(Delivery::Close(
                outbox,
                if ban { Refusal::Banned } else { Refusal::Removed },
            ));
        }
        self.forget(&name, now);
        Ok(())
    }

    pub(super) fn unban(&mut self, name: &str, now: Instant) -> Result<(), Refusal> {
        self.entry.unban(name)?;
        self.entry_changed(now);
        Ok(())
    }

    pub(super) fn lock(&mut self, password: Option<&str>, now: Instant) {
        self.entry.lock(password, self.people.values().map(|it| it.record.token.clone()).collect());
        self.entry_changed(now);
    }

    pub(super) fn unlock(&mut self, now: Instant) {
        self.entry.unlock();
        self.entry_changed(now);
    }

    pub(super) fn give_notice(
        &mut self,
        owner: &str,
        seconds: u32,
        now: Instant,
    ) -> Result<(), Refusal> {
        if seconds > CLOSING_SECONDS {
            return Err(Refusal::malformed(format!("notice is at most {CLOSING_SECONDS} seconds")));
        }
        self.closes_at = Some(now + Duration::from_secs(seconds.into()));
        self.send_room_news(now);
        // An older client can be told only in the chat.
        let text = format!("The room closes in {seconds} s. 茶馆将在 {seconds} 秒后打烊。");
        let said = self.line_ids.said(&self.people[owner].record, text, None);
        let said = encode(&ServerMessage::Said(said));
        let older = self.people.values().filter(|person| !person.understands().room);
        self.deliveries.extend(older.filter_map(|person| person.delivery(&said)));
        Ok(())
    }

    /// Sends everybody away. Their seats and games stay in the database, as after any stop.
    pub(super) fn close_room(&mut self, now: Instant) {
        self.closed_at.get_or_insert(now);
        let outboxes = self.people.values().filter_map(|person| person.outbox().cloned());
        self.deliveries.extend(outboxes.map(|outbox| Delivery::Close(outbox, Refusal::RoomClosed)));
    }

    pub(super) fn room_news(&self, is_owner: bool, now: Instant) -> ServerMessage {
        ServerMessage::Room(RoomNews {
            key: self.key().cloned(),
            owner: is_owner,
            banned: if is_owner { self.entry.banned() } else { Vec::new() },
            closes_in: self
                .closes_at
                .map(|at| at.saturating_duration_since(now).as_millis() as u64),
        })
    }

    fn entry_changed(&mut self, now: Instant) {
        self.changes.push(Change::Entry(self.entry.clone()));
        self.send_room_news(now);
    }

    fn send_room_news(&mut self, now: Instant) {
        let news = [false, true].map(|is_owner| encode(&self.room_news(is_owner, now)));
        let readers = self.people.values().filter(|person| person.understands().room);
        self.deliveries
            .extend(readers.filter_map(|it| it.delivery(&news[usize::from(it.is_owner)])));
    }
}
