//! `settings.toml`, which people edit by hand. Each value stands or falls alone, and saving
//! touches only the values that changed.

use std::io::{self, ErrorKind};
use std::path::Path;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{Disk, ReadStored, read_at_most, replace};
use crate::kit::notice::Notice;
use crate::kit::text::{Phrase, phrase};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const LIMIT: u64 = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, read_file.in_set(ReadStored));
}

/// A resource that is one table of the settings file.
pub(crate) trait Section:
    Resource<Mutability = bevy::ecs::component::Mutable>
    + Clone
    + PartialEq
    + Default
    + Serialize
    + DeserializeOwned
{
    const NAME: &str;

    /// Whether every value is in its range.
    fn is_valid(&self) -> bool;
}

pub(crate) fn add_settings<S: Section>(app: &mut App) {
    app.init_resource::<S>()
        .add_systems(PreStartup, load::<S>.in_set(ReadStored).after(read_file))
        .add_systems(PostUpdate, save::<S>.run_if(resource_changed::<S>));
}

/// The file as it was at start-up. Absent when it must not be overwritten.
#[derive(Resource)]
struct SettingsFile(Table);

/// A section as it was last read or written.
#[derive(Resource)]
struct Saved<S: Section>(S);

fn read_file(mut commands: Commands, disk: If<Res<Disk>>, mut notices: MessageWriter<Notice>) {
    let path = disk.path(FILE);
    match read(&path) {
        Ok(table) => commands.insert_resource(SettingsFile(table)),
        Err(cause) => {
            let problem = phrase!("kit-settings-kept", file = path.as_path(), cause = cause);
            notices.write(Notice::Problem(problem));
        }
    }
}

fn read(path: &Path) -> Result<Table, Phrase> {
    let bytes = match read_at_most(path, LIMIT) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        result => result.map_err(|error| Phrase::from(&error))?,
    };
    let text = String::from_utf8(bytes).map_err(|_| "kit-not-text")?;
    let text = text.trim_start_matches('\u{feff}');
    let table = lower_keys(text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        phrase!("kit-bad-line", line = before.matches('\n').count() + 1)
    })?);
    match table.get("version").and_then(Value::as_integer) {
        Some(version) if version > VERSION => Err("kit-newer".into()),
        _ => Ok(table),
    }
}

fn lower_keys(table: Table) -> Table {
    let lower = |(key, value): (String, Value)| match value {
        Value::Table(inner) => (key.to_lowercase(), lower_keys(inner).into()),
        other => (key.to_lowercase(), other),
    };
    table.into_iter().map(lower).collect()
}

fn table_of<S: Section>(section: &S) -> Table {
    Table::try_from(section).expect("a section is a struct of plain values")
}

/// The defaults with every good value of `stored` laid over them, and the keys of the bad ones.
fn overlay<S: Section>(stored: &Table) -> (S, Vec<String>) {
    let (mut section, mut bad) = (S::default(), Vec::new());
    for (key, value) in stored {
        let lower = value.as_str().map(|text| text.trim().to_lowercase().into());
        let with = |value| {
            let mut table = table_of(&section);
            table.insert(key.clone(), value);
            table.try_into().ok().filter(S::is_valid)
        };
        match with(value.clone()).or_else(|| with(lower?)) {
            Some(better) => section = better,
            None => bad.push(format!("{}.{key}", S::NAME)),
        }
    }
    (section, bad)
}

fn load<S: Section>(
    mut commands: Commands,
    file: If<Res<SettingsFile>>,
    mut section: ResMut<S>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(stored) = file.0.0.get(S::NAME).and_then(Value::as_table) {
        let bad;
        (*section, bad) = overlay(stored);
        if !bad.is_empty() {
            notices.write(Notice::Problem(phrase!("kit-bad-setting", keys = bad.join(", "))));
        }
    }
    commands.insert_resource(Saved(section.clone()));
}

fn save<S: Section>(section: Res<S>, mut saved: If<ResMut<Saved<S>>>, disk: If<Res<Disk>>) {
    if *section == saved.0.0 {
        return;
    }
    let old = table_of(&std::mem::replace(&mut saved.0.0, section.clone()));
    let new = table_of(&*section);
    disk.write(disk.path(FILE), move |path| {
        // Read afresh: a person or a second copy may have changed the file since start-up.
        let mut file = read(path).map_err(|_| io::Error::from(ErrorKind::InvalidData))?;
        let mut stored = match file.remove(S::NAME) {
            Some(Value::Table(stored)) => stored,
            _ => Table::new(),
        };
        stored.retain(|key, _| old.get(key) == new.get(key));
        for (key, value) in new {
            stored.entry(key).or_insert(value);
        }
        file.insert(S::NAME.into(), stored.into());
        file.insert("version".into(), VERSION.into());
        replace(path, file.to_string().as_bytes())
    });
}
