//! Recent lines, and their ids and times.

use std::collections::VecDeque;
use std::time::SystemTime;

use crate::limits::HISTORY_LINES;
use crate::protocol::{Notice, Said, ServerMessage, TableId};
use crate::server::store::PersonRecord;

#[derive(Default)]
pub struct Chat(VecDeque<Said>);

impl Chat {
    /// Returns the id of the line that this one pushes out.
    pub fn add(&mut self, said: Said) -> Option<i64> {
        self.0.push_back(said);
        let is_over_full = self.0.len() > HISTORY_LINES;
        self.0.pop_front_if(|_| is_over_full).map(|said| said.id)
    }

    pub fn history(&self) -> Vec<ServerMessage> {
        self.0.iter().cloned().map(ServerMessage::Said).collect()
    }
}

/// Gives each line an id and a time. Ids follow the clock in microseconds, so they keep rising even
/// across a restart with no database.
#[derive(Default)]
pub struct LineIds {
    last_id: i64,
}

impl LineIds {
    pub fn skip_past(&mut self, id: i64) {
        self.last_id = self.last_id.max(id);
    }

    pub fn said(&mut self, speaker: &PersonRecord, text: String, table: Option<TableId>) -> Said {
        let (id, time) = self.next();
        let (name, mark) = (speaker.name.clone(), speaker.mark.clone());
        Said { id, name, text, time, table, mark, phrase: None }
    }

    pub fn notice(&mut self, about: &PersonRecord, online: usize) -> Notice {
        let (id, time) = self.next();
        Notice { id, name: about.name.clone(), time, online, mark: about.mark.clone() }
    }

    fn next(&mut self) -> (i64, i64) {
        let micros = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64;
        self.last_id = micros.max(self.last_id.saturating_add(1));
        (self.last_id, micros / 1000)
    }
}
