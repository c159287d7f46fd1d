//! The SQLite database. `docs/hosting.md` describes its format.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Params, Row, params};
use serde::{Deserialize, Serialize};

use super::ServerError;
use super::room::Entry;
use super::syncer::Syncer;
use crate::games::{Deal, Game, Step};
use crate::protocol::{Said, Seat, TableId, to_json};

const FILE: &str = "server.sqlite";
/// The log grows to 40 MB. A busy room fills that in about a second.
const CHECKPOINT_PAGES: u32 = 10_000;
const FORMAT: u32 = MIGRATIONS.len() as u32;
/// Each leads from the format that is its index to the next. An empty database has format 0.
const MIGRATIONS: [&str; 2] = [FORMAT_1, FORMAT_2];
const FORMAT_1: &str = "
    CREATE TABLE people (
        name TEXT PRIMARY KEY, token TEXT NOT NULL, seq INTEGER NOT NULL, table_id INTEGER
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE tables (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE steps (id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, json TEXT NOT NULL) STRICT;
    CREATE INDEX steps_by_table ON steps (table_id);
    CREATE TABLE lines (
        id INTEGER PRIMARY KEY, table_id INTEGER,
        name TEXT NOT NULL, text TEXT NOT NULL, time INTEGER NOT NULL
    ) STRICT;
";
const FORMAT_2: &str = "
    ALTER TABLE people ADD mark TEXT NOT NULL DEFAULT '';
    ALTER TABLE lines ADD mark TEXT NOT NULL DEFAULT '';
    ALTER TABLE lines ADD phrase TEXT;
    CREATE TABLE room (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
";

/// What is stored of a person.
#[derive(Clone)]
pub struct PersonRecord {
    pub name: String,
    pub token: String,
    /// The last request that was handled.
    pub seq: u32,
    pub table: Option<TableId>,
    pub mark: String,
}

/// What is stored of a table, apart from its steps and its chat.
#[derive(Clone, Serialize, Deserialize)]
pub struct TableRecord {
    pub id: TableId,
    pub game: Game,
    pub seats: Vec<Seat>,
    pub round: u32,
    pub deal: Option<Deal>,
    /// While the table is locked.
    pub key: Option<String>,
    /// The seat that asks to take a move back.
    pub take_back: Option<usize>,
    /// The round is the last one again, with a move taken back.
    #[serde(default)]
    pub taken_back: bool,
}

pub enum Change {
    Entry(Entry),
    Person(PersonRecord),
    ForgetPerson(String),
    Table(TableRecord),
    ForgetTable(TableId),
    Step(TableId, Step),
    ForgetSteps(TableId),
    Line(Said),
    ForgetLine(i64),
}

/// Everything in the database. Steps and lines are oldest first.
pub struct Saved {
    pub entry: Option<Entry>,
    pub people: Vec<PersonRecord>,
    pub tables: Vec<(TableRecord, Vec<Step>)>,
    pub lines: Vec<Said>,
}

pub struct Store {
    path: PathBuf,
    database: Connection,
    syncer: Option<Syncer>,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

impl Store {
    pub fn open(folder: &Path) -> Result<Self, ServerError> {
        let path = folder.join(FILE);
        match connect(folder, &path) {
            Ok((database, FORMAT)) => Ok(Self { path, database, syncer: None }),
            Ok((_, version)) => Err(ServerError::DataTooNew { path, version }),
            Err(error) if is_busy(&*error) => Err(ServerError::DataInUse { path }),
            Err(error) => Err(ServerError::Data { path, reason: error.to_string() }),
        }
    }

    pub fn error(&self, cause: impl ToString) -> ServerError {
        ServerError::Data { path: self.path.clone(), reason: cause.to_string() }
    }

    pub fn load(&self) -> Result<Saved, ServerError> {
        self.read_all().map_err(|cause| self.error(cause))
    }

    /// Until this is called, a database of an older format is left as it is.
    pub fn keep_migration(&mut self) -> Result<(), ServerError> {
        if self.database.is_autocommit() {
            return Ok(());
        }
        self.database.execute_batch("COMMIT").map_err(|cause| self.error(cause))
    }

    /// Stores all of the changes or none.
    pub fn commit(&mut self, changes: &[Change]) -> Result<(), ServerError> {
        if changes.is_empty() {
            return Ok(());
        }
        let result = self.database.transaction().and_then(|transaction| {
            changes.iter().try_for_each(|change| write(&transaction, change))?;
            transaction.commit()
        });
        result.map_err(|cause| self.error(cause))?;
        // The log exists only once something has been written.
        if self.syncer.is_none() {
            let log = fs::File::options().write(true).open(self.path.with_extension("sqlite-wal"));
            self.syncer = log.and_then(Syncer::start).ok();
        }
        self.syncer.iter().for_each(Syncer::note_write);
        Ok(())
    }

    fn read_all(&self) -> Fallible<Saved> {
        let entry = self.select("SELECT json FROM room", [], from_json)?.pop();
        let people =
            self.select("SELECT name, token, seq, table_id, mark FROM people", [], |row| {
                let (name, token, seq, table, mark) = row.try_into()?;
                Ok(PersonRecord { name, token, seq, table, mark })
            })?;
        let tables = self.select("SELECT json FROM tables", [], |row| {
            let table: TableRecord = from_json(row)?;
            let steps = "SELECT json FROM steps WHERE table_id = ? ORDER BY id";
            let steps = self.select(steps, [table.id], from_json)?;
            Ok((table, steps))
        })?;
        let lines = "SELECT id, table_id, name, text, time, mark, phrase FROM lines ORDER BY id";
        let lines = self.select(lines, [], |row| {
            let (id, table, name, text, time, mark, phrase) = row.try_into()?;
            Ok(Said {
                id,
                table,
                name,
                text,
                time,
                mark,
                phrase: Option::<String>::map(phrase, Into::into),
            })
        })?;
        Ok(Saved { entry, people, tables, lines })
    }

    fn select<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Fallible<T>,
    ) -> Fallible<Vec<T>> {
        self.database.prepare_cached(sql)?.query_and_then(params, read)?.collect()
    }
}

/// Opens the database, begins to make or migrate it, and tells its format.
fn connect(folder: &Path, path: &Path) -> Fallible<(Connection, u32)> {
    fs::create_dir_all(folder)?;
    // It holds the tokens and the face-down pieces, so it is for its owner alone.
    #[cfg(unix)]
    if !path.exists() {
        use std::os::unix::fs::OpenOptionsExt;
        fs::OpenOptions::new().append(true).create(true).mode(0o600).open(path)?;
    }
    let database = Connection::open(path)?;
    database.busy_timeout(Duration::ZERO)?;
    database.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let format = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if format > FORMAT {
        return Ok((database, format));
    }
    // A commit reaches the system before it returns, and the disk soon after.
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", "NORMAL")?;
    database.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
    if format < FORMAT {
        let migrations = MIGRATIONS[format as usize..].concat();
        database.execute_batch(&format!("BEGIN; {migrations} PRAGMA user_version = {FORMAT}"))?;
    }
    Ok((database, FORMAT))
}

fn is_busy(error: &(dyn Error + 'static)) -> bool {
    let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    code == Some(ErrorCode::DatabaseBusy)
}

fn from_json<T: serde::de::DeserializeOwned>(row: &Row) -> Fallible<T> {
    Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?)
}

fn write(database: &Connection, change: &Change) -> rusqlite::Result<()> {
    let run = |sql, params: &[&dyn rusqlite::ToSql]| {
        database.prepare_cached(sql)?.execute(params).map(drop)
    };
    match change {
        Change::Entry(entry) => run("REPLACE INTO room VALUES (1, ?)", params![to_json(entry)]),
        Change::Person(PersonRecord { name, token, seq, table, mark }) => run(
            "REPLACE INTO people VALUES (?, ?, ?, ?, ?)",
            params![name, token, seq, table, mark],
        ),
        Change::ForgetPerson(name) => run("DELETE FROM people WHERE name = ?", params![name]),
        Change::Table(table) => {
            run("REPLACE INTO tables VALUES (?, ?)", params![table.id, to_json(table)])
        }
        Change::ForgetTable(id) => {
            run("DELETE FROM tables WHERE id = ?", params![id])?;
            run("DELETE FROM lines WHERE table_id = ?", params![id])?;
            write(database, &Change::ForgetSteps(*id))
        }
        Change::Step(table, step) => {
            run("INSERT INTO steps VALUES (NULL, ?, ?)", params![table, to_json(step)])
        }
        Change::ForgetSteps(table) => run("DELETE FROM steps WHERE table_id = ?", params![table]),
        Change::Line(Said { id, table, name, text, time, mark, phrase }) => {
            let phrase = phrase.as_ref().and_then(|phrase| phrase.as_str());
            run(
                "INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![id, table, name, text, time, mark, phrase],
            )
        }
        Change::ForgetLine(id) => run("DELETE FROM lines WHERE id = ?", params![id]),
    }
}
