//! The state of the room and its rules. It does no I/O: it lists what to store and what to send.

mod chat;
mod people;
mod person;
mod seating;
mod table;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::time::Instant;

use super::broadcaster::{Delivery, encode};
use super::input::Input;
use super::store::{Change, Saved};
use crate::limits::{LINES, TABLE_CHANGES};
use crate::protocol::{Refusal, Request, ServerMessage, TableId, text};
use chat::{Chat, LineIds};
use person::Person;
use table::ServerTable;

#[derive(Default)]
pub struct Room {
    tables_per_origin: usize,
    /// By name, with those who have dropped and may come back.
    people: BTreeMap<String, Person>,
    /// The name behind each connection.
    online: HashMap<u64, String>,
    tables: BTreeMap<TableId, ServerTable>,
    last_table: TableId,
    chat: Chat,
    line_ids: LineIds,
    changes: Vec<Change>,
    deliveries: Vec<Delivery>,
}

impl Room {
    pub fn new(tables_per_origin: usize) -> Self {
        Self { tables_per_origin, ..Self::default() }
    }

    /// Everybody counts as having just dropped, and each round goes on from its last step.
    pub fn restore(&mut self, saved: Saved, now: Instant) -> Result<(), String> {
        for record in saved.people {
            self.people.insert(record.name.clone(), Person::new(record, now));
        }
        for (record, steps) in saved.tables {
            let id = record.id;
            let table = ServerTable::restore(record, &steps, now)
                .map_err(|refusal| format!("table {id} cannot be replayed: {refusal}"))?;
            let interruption = table.after_restart(now);
            self.tables.insert(id, table);
            if let Some(step) = interruption {
                self.take_step(id, step);
            }
            self.last_table = self.last_table.max(id);
        }
        for said in saved.lines {
            self.line_ids.skip_past(said.id);
            self.chat_of(said.table).and_then(|chat| chat.add(said));
        }
        Ok(())
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        match input {
            Input::Hello { outbox, origin, hello } => {
                if let Err(refusal) = self.handle_hello(&outbox, origin, &hello, now) {
                    self.deliveries.push(Delivery::Close(outbox, refusal));
                }
            }
            Input::Request { connection, seq, request } => {
                if let Some(name) = self.online.get(&connection).cloned() {
                    self.handle_request(&name, seq, request, now);
                }
            }
            Input::Disconnected { connection, said_bye } => {
                self.handle_disconnect(connection, said_bye, now)
            }
        }
    }

    /// Acts on clocks that have run out and on people who have stayed away.
    pub fn sweep(&mut self, now: Instant) {
        let overdue = self.tables.iter().filter(|(_, table)| table.overdue(now).is_some());
        for id in overdue.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.take_overdue_step(id, now);
        }
        self.forget_the_absent(now);
    }

    /// What to store, and what to send once that is done.
    pub fn take_effects(&mut self) -> (Vec<Change>, Vec<Delivery>) {
        (mem::take(&mut self.changes), mem::take(&mut self.deliveries))
    }

    fn handle_request(
        &mut self,
        name: &str,
        seq: Option<u32>,
        request: Result<Request, Refusal>,
        now: Instant,
    ) {
        let is_resent = seq.is_some_and(|seq| seq <= self.people[name].record.seq);
        let mut result = Ok(());
        if !is_resent {
            result = request.and_then(|request| self.perform(name, request, now));
            if let Some(seq) = seq {
                self.update_person(name, |record| record.seq = seq);
            }
        }
        match (result, seq) {
            (Ok(()), Some(seq)) => self.send_to(name, &ServerMessage::Ack { seq }),
            (Ok(()), None) => {}
            (Err(refusal), _) => self.send_to(name, &ServerMessage::error(refusal, seq)),
        }
    }

    fn perform(&mut self, name: &str, request: Request, now: Instant) -> Result<(), Refusal> {
        let person = &self.people[name];
        let own_table = person.record.table.ok_or(Refusal::NotAtTable);
        if let Request::Create { .. }
        | Request::Join { .. }
        | Request::Watch { .. }
        | Request::Rematch = request
        {
            person.table_changes.check().map_err(|_| Refusal::too_fast(TABLE_CHANGES))?;
        }
        match request {
            Request::Say { text } => self.say(name, None, &text),
            Request::SayAtTable { text } => self.say(name, Some(own_table?), &text),
            Request::Create { game } => self.create(name, game, now),
            Request::Join { table } => self.join(name, table, now),
            Request::Watch { table } => self.watch(name, table, now),
            Request::Leave => own_table.map(|_| self.leave(name, now)),
            Request::Start => self.start(name, own_table?, now),
            Request::Rematch => self.rematch(name, own_table?, now),
            Request::Play { play } => self.play(name, own_table?, play, now),
        }
    }

    fn say(&mut self, name: &str, table: Option<TableId>, typed: &str) -> Result<(), Refusal> {
        let text = text::line(typed)?;
        self.people[name].lines.check().map_err(|_| Refusal::too_fast(LINES))?;
        let said = self.line_ids.said(name, text, table);
        let dropped = self.chat_of(table).ok_or(Refusal::NoSuchTable)?.add(said.clone());
        self.changes.extend(dropped.map(Change::ForgetLine));
        self.changes.push(Change::Line(said.clone()));
        match table {
            Some(id) => self.send_to_table(id, &ServerMessage::Said(said)),
            None => self.deliveries.push(Delivery::ToRoom(encode(&ServerMessage::Said(said)))),
        }
        Ok(())
    }

    fn chat_of(&mut self, table: Option<TableId>) -> Option<&mut Chat> {
        match table {
            Some(id) => self.tables.get_mut(&id).map(|table| &mut table.chat),
            None => Some(&mut self.chat),
        }
    }

    fn send_to(&mut self, name: &str, message: &ServerMessage) {
        self.deliveries.extend(self.people[name].delivery(&encode(message)));
    }

    fn send_to_table(&mut self, id: TableId, message: &ServerMessage) {
        let message = encode(message);
        let members = self.tables[&id].members().filter_map(|name| self.people.get(name));
        self.deliveries.extend(members.filter_map(|person| person.delivery(&message)));
    }
}
