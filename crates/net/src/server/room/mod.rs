//! The room decides everything. It does no I/O: it lists what to store and what to send.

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

use super::input::Input;
use super::post::{Mail, encode};
use super::store::{Change, Saved};
use crate::limits::{LINES, TABLE_CHANGES};
use crate::protocol::{News, Refusal, Request, TableId, text};
use chat::{Chat, Stamps};
use person::Person;
use table::Table;

#[derive(Default)]
pub struct Room {
    tables_per_origin: usize,
    /// By name, with those who have dropped and may come back.
    people: BTreeMap<String, Person>,
    /// The name behind each connection.
    online: HashMap<u64, String>,
    tables: BTreeMap<TableId, Table>,
    last_table: TableId,
    chat: Chat,
    stamps: Stamps,
    changes: Vec<Change>,
    mail: Vec<Mail>,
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
            let table = Table::restore(record, &steps, now)
                .map_err(|refusal| format!("table {id} cannot be replayed: {refusal}"))?;
            let interruption = table.after_restart(now);
            self.tables.insert(id, table);
            if let Some(step) = interruption {
                self.take_step(id, step);
            }
            self.last_table = self.last_table.max(id);
        }
        for said in saved.lines {
            self.stamps.pass(said.id);
            self.chat_of(said.table).and_then(|chat| chat.add(said));
        }
        Ok(())
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        match input {
            Input::Hello { outbox, origin, hello } => {
                if let Err(refusal) = self.greet(&outbox, origin, &hello, now) {
                    self.mail.push(Mail::Close(outbox, refusal));
                }
            }
            Input::Request { connection, seq, request } => {
                if let Some(name) = self.online.get(&connection).cloned() {
                    self.answer(&name, seq, request, now);
                }
            }
            Input::Gone { connection, said_bye } => self.see_off(connection, said_bye, now),
        }
    }

    /// Acts on clocks that have run out and on people who have stayed away.
    pub fn sweep(&mut self, now: Instant) {
        let overdue = self.tables.iter().filter(|(_, table)| table.overdue(now).is_some());
        for id in overdue.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.call_time(id, now);
        }
        self.forget_the_absent(now);
    }

    /// What to store, and what to send once that is done.
    pub fn take_effects(&mut self) -> (Vec<Change>, Vec<Mail>) {
        (mem::take(&mut self.changes), mem::take(&mut self.mail))
    }

    fn answer(
        &mut self,
        name: &str,
        seq: Option<u32>,
        request: Result<Request, Refusal>,
        now: Instant,
    ) {
        let is_resent = seq.is_some_and(|seq| seq <= self.people[name].record.seq);
        let mut result = Ok(());
        if !is_resent {
            result = request.and_then(|request| self.grant(name, request, now));
            if let Some(seq) = seq {
                self.update_person(name, |record| record.seq = seq);
            }
        }
        match (result, seq) {
            (Ok(()), Some(seq)) => self.tell(name, &News::Ack { seq }),
            (Ok(()), None) => {}
            (Err(refusal), _) => self.tell(name, &News::error(refusal, seq)),
        }
    }

    fn grant(&mut self, name: &str, request: Request, now: Instant) -> Result<(), Refusal> {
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
        let said = self.stamps.said(name, text, table);
        let dropped = self.chat_of(table).ok_or(Refusal::NoSuchTable)?.add(said.clone());
        self.changes.extend(dropped.map(Change::ForgetLine));
        self.changes.push(Change::Line(said.clone()));
        match table {
            Some(id) => self.tell_table(id, &News::Said(said)),
            None => self.mail.push(Mail::ToRoom(encode(&News::Said(said)))),
        }
        Ok(())
    }

    fn chat_of(&mut self, table: Option<TableId>) -> Option<&mut Chat> {
        match table {
            Some(id) => self.tables.get_mut(&id).map(|table| &mut table.chat),
            None => Some(&mut self.chat),
        }
    }

    fn tell(&mut self, name: &str, news: &News) {
        self.mail.extend(self.people[name].mail(&encode(news)));
    }

    fn tell_table(&mut self, id: TableId, news: &News) {
        let message = encode(news);
        let company = self.tables[&id].company().filter_map(|name| self.people.get(name));
        self.mail.extend(company.filter_map(|person| person.mail(&message)));
    }
}
