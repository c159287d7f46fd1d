//! `settings.toml`, which people edit by hand. Each value stands or falls alone, and saving
//! touches only the values that changed.

use std::io::{self, ErrorKind};
use std::path::Path;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::Disk;
use super::document::Document;
use crate::kit::notice::Notice;
use crate::kit::schedule::{ReadStored, SaveSystems, Saving};
use crate::kit::text::{Phrase, phrase};
use crate::platform::files::{read_at_most, replace};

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
        .add_systems(
            Saving,
            save::<S>
                .in_set(SaveSystems::Write)
                .run_if(resource_changed::<S>.and_then(resource_exists::<Writable>)),
        );
}

/// The values as they were at start-up.
#[derive(Resource)]
struct Stored(Table);

/// A section as it was last read or written.
#[derive(Resource)]
struct Saved<S: Section>(S);

/// The file can be written without losing anything in it.
#[derive(Resource)]
struct Writable;

fn read_file(mut commands: Commands, disk: If<Res<Disk>>, mut notices: MessageWriter<Notice>) {
    let path = disk.path(FILE);
    let cause = match read(&path) {
        Ok(document) => {
            commands.insert_resource(Stored(document.values()));
            let Some(line) = document.damaged else { return commands.insert_resource(Writable) };
            phrase!("kit-bad-line", line = line)
        }
        Err(cause) => cause,
    };
    let problem = phrase!("kit-settings-kept", file = path.as_path(), cause = cause);
    notices.write(Notice::Problem(problem));
}

fn read(path: &Path) -> Result<Document, Phrase> {
    let document = match read_at_most(path, LIMIT) {
        Err(error) if error.kind() == ErrorKind::NotFound => Document::read(&[]),
        result => Document::read(&result.map_err(|error| Phrase::from(&error))?),
    };
    match document.values().get("version").and_then(Value::as_integer) {
        Some(version) if version > VERSION => Err("kit-newer".into()),
        _ => Ok(document),
    }
}

fn table_of<S: Section>(section: &S) -> Table {
    Table::try_from(section).expect("a section is a struct of plain values")
}

/// The defaults with every good value of `stored` laid over them, and the keys of the bad ones.
fn overlay<S: Section>(stored: &Table) -> (S, Vec<String>) {
    let (mut section, mut bad) = (S::default(), Vec::new());
    for (key, value) in stored {
        // `"HARD"` means `"hard"`, and `"True"` means `true`.
        let lower = value.as_str().map(|text| text.trim().to_lowercase());
        let unquoted = lower.as_deref().and_then(|text| text.parse().ok());
        let with = |value| {
            let mut table = table_of(&section);
            table.insert(key.clone(), value);
            table.try_into().ok().filter(S::is_valid)
        };
        match [Some(value.clone()), lower.map(Value::from), unquoted]
            .into_iter()
            .flatten()
            .find_map(with)
        {
            Some(better) => section = better,
            None => bad.push(format!("{}.{key}", S::NAME)),
        }
    }
    (section, bad)
}

fn load<S: Section>(
    mut commands: Commands,
    file: If<Res<Stored>>,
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
        let whole = read(path).ok().filter(|file| file.damaged.is_none());
        let mut file = whole.ok_or(io::Error::from(ErrorKind::InvalidData))?;
        let stored = file.values();
        for key in old.keys().chain(new.keys()) {
            let missing = stored.get(S::NAME).and_then(|section| section.get(key)).is_none();
            if missing || old.get(key) != new.get(key) {
                file.set(Some(S::NAME), key, new.get(key));
            }
        }
        file.set(None, "version", Some(&VERSION.into()));
        replace(path, file.text().as_bytes())
    });
}
