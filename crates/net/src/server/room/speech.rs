//! What people say, and their invitations to each other.

use std::time::Instant;

use super::Room;
use super::allowance::Act;
use super::chat::Chat;
use crate::protocol::{QuickPhrase, Refusal, Said, ServerMessage, TableId, text};
use crate::server::broadcaster::{Audience, Delivery, encode};
use crate::server::store::Change;

impl Room {
    pub(super) fn say(
        &mut self,
        name: &str,
        table: Option<TableId>,
        typed: &str,
        phrase: Option<QuickPhrase>,
        now: Instant,
    ) -> Result<(), Refusal> {
        let text = text::line(typed)?;
        self.spend_line(name, now)?;
        let phrase = phrase.map(|phrase| serde_json::json!(phrase));
        let said = Said { phrase, ..self.line_ids.said(&self.people[name].record, text, table) };
        let dropped = self.chat_of(table).ok_or(Refusal::NoSuchTable)?.add(said.clone());
        self.changes.extend(dropped.map(Change::ForgetLine));
        self.changes.push(Change::Line(said.clone()));
        let message = encode(&ServerMessage::Said(said));
        match table {
            Some(id) => self.send_to_table(id, &message, |_| true),
            None => self.deliveries.push(Delivery::ToMany(Audience::Chat, message)),
        }
        Ok(())
    }

    pub(super) fn invite(
        &mut self,
        name: &str,
        table: TableId,
        typed: &str,
        now: Instant,
    ) -> Result<(), Refusal> {
        let guest = self.find_name(typed)?;
        self.people[&guest].outbox().ok_or(Refusal::NoSuchPerson)?;
        let understands = self.people[&guest].understands();
        if !understands.room || understands.check(self.tables[&table].record.game).is_err() {
            return Err(Refusal::NotUnderstood);
        }
        self.spend_line(name, now)?;
        let (record, (name, mark)) =
            (&self.tables[&table].record, self.people[name].name_and_mark());
        let (game, key) = (record.game, record.key.clone());
        self.send_to(&guest, &ServerMessage::Invited { name, mark, table, game, key });
        Ok(())
    }

    pub(super) fn chat_of(&mut self, table: Option<TableId>) -> Option<&mut Chat> {
        match table {
            Some(id) => self.tables.get_mut(&id).map(|table| &mut table.chat),
            None => Some(&mut self.chat),
        }
    }

    fn spend_line(&mut self, name: &str, now: Instant) -> Result<(), Refusal> {
        let person = self.person(name);
        person.allowance.spend(Act::Line, now)?;
        let Some(origin) = person.origin else { return Ok(()) };
        self.spending.spend_line(origin, self.most_per_origin, now)
    }
}
