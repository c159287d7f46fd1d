//! The file of one game: JSON Lines, a header and then one `[milliseconds, action]` to a line.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::traits::{Entry, Recorded};
use crate::kit::text::{Phrase, phrase};
use crate::platform::files::read_at_most;
use crate::platform::time::unix_ms;

const VERSION: u64 = 1;
pub(super) const EXTENSION: &str = "jsonl";
const LIMIT: u64 = 64 << 20;
/// A thousand hours. Later times can only come from an edited file.
const LATEST: u64 = 3_600_000_000;

#[derive(Clone)]
pub(crate) struct Recording<G: Recorded> {
    /// In Unix milliseconds.
    pub started: i64,
    pub start: G::Start,
    pub log: Vec<Entry<G::Action>>,
}

#[derive(Serialize, Deserialize)]
struct Header<S> {
    #[serde(flatten)]
    label: Label,
    started: i64,
    start: S,
}

/// The part of a header that every game and version shares.
#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    version: u64,
    pub game: String,
    /// In an exported file, the game's attachment in base 64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attachment: Option<String>,
}

#[derive(Debug)]
pub(super) enum Unreadable {
    Io(io::Error),
    NotAGame,
    Newer,
    /// This line, counted from 1, is malformed or breaks the rules.
    Line(usize),
}

impl Unreadable {
    pub(super) fn explain(&self, file: &Path) -> Phrase {
        let cause = match self {
            Self::Io(error) => error.into(),
            Self::NotAGame => "kit-not-a-game".into(),
            Self::Newer => "kit-newer".into(),
            Self::Line(line) => phrase!("kit-bad-line", line = *line),
        };
        phrase!("kit-cannot-open", file = file, cause = cause)
    }
}

pub(crate) fn is_game_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Unreadable> {
    read_at_most(path, LIMIT).map_err(Unreadable::Io)
}

/// The label of a game's file, and all its text.
pub(super) fn label(bytes: &[u8]) -> Result<(Label, String), Unreadable> {
    let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
    let header: serde_json::Value = serde_json::from_str(text.lines().next().unwrap_or_default())
        .or(Err(Unreadable::NotAGame))?;
    if header["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(Unreadable::Newer);
    }
    Ok((Label::deserialize(header).or(Err(Unreadable::NotAGame))?, text))
}

pub(super) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys") + "\n"
}

impl<G: Recorded> Recording<G> {
    pub(crate) fn new(start: G::Start) -> Self {
        Self { started: unix_ms(), start, log: Vec::new() }
    }

    pub(super) fn load(path: &Path) -> Result<(Self, G), Unreadable> {
        Self::parse(&label(&read(path)?)?.1)
    }

    /// The recording, checked against the rules, and the game that it leads to.
    pub(super) fn parse(text: &str) -> Result<(Self, G), Unreadable> {
        let mut lines = text.split_inclusive('\n').zip(1..);
        let header = lines.next().and_then(|(line, _)| serde_json::from_str(line).ok());
        let Header { label, started, start } = header.ok_or(Unreadable::Line(1))?;
        if label.game != G::ID {
            return Err(Unreadable::NotAGame);
        }
        let mut game = G::begin(&start);
        let mut recording = Self { started, start, log: Vec::new() };
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            let entry: Entry<G::Action> = match serde_json::from_str(line) {
                Ok(entry) => entry,
                // A crash can tear the last line, which costs only that line.
                Err(_) if !line.ends_with('\n') => break,
                Err(_) => return Err(Unreadable::Line(number)),
            };
            if !(recording.length()..=LATEST).contains(&entry.0)
                || apply(&mut game, &entry).is_err()
            {
                return Err(Unreadable::Line(number));
            }
            recording.log.push(entry);
        }
        game.take_events();
        Ok((recording, game))
    }

    pub(super) fn text(&self, attachment: Option<String>) -> String {
        let label = Label { version: VERSION, game: G::ID.to_owned(), attachment };
        let header = line(&Header { label, started: self.started, start: &self.start });
        std::iter::once(header).chain(self.log.iter().map(line)).collect()
    }

    /// Ends a game that cannot be left unfinished, and says whether it was one.
    pub(super) fn end_if_left(&mut self, game: &mut G, at: u64) -> bool {
        let Some(action) = game.when_left() else { return false };
        let entry = (at, Some(action));
        let is_ended = apply(game, &entry).is_ok();
        self.log.extend(is_ended.then_some(entry));
        is_ended
    }

    /// The time of the last entry.
    pub(crate) fn length(&self) -> u64 {
        self.log.last().map_or(0, |entry| entry.0)
    }

    /// Whether enough has been played that losing it would hurt.
    pub(super) fn has_progress(&self) -> bool {
        let actions = self.log.iter().filter(|entry| entry.1.is_some()).count();
        actions >= 100 || actions >= 10 && self.length() >= 30_000
    }

    /// The game after all the entries.
    pub(crate) fn game(&self) -> G {
        let mut game = G::begin(&self.start);
        for entry in &self.log {
            // Only actions that the rules took are ever recorded.
            let _ = apply(&mut game, entry);
        }
        game.take_events();
        game
    }
}

pub(super) fn apply<G: Recorded>(game: &mut G, entry: &Entry<G::Action>) -> Result<(), G::Refusal> {
    game.advance(entry.0);
    entry.1.as_ref().map_or(Ok(()), |action| game.play(action))
}
