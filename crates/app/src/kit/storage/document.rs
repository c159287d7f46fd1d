//! A TOML file as people type it. Reading forgives what it can, and writing keeps their comments.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

/// More faults than this, and it is some other kind of file.
const MOST_FAULTS: usize = 40;

pub(super) struct Document {
    text: DocumentMut,
    /// The number of the first line that could not be read. Writing the file would lose it.
    pub damaged: Option<usize>,
}

impl Document {
    pub(super) fn read(bytes: &[u8]) -> Self {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let mut damaged = lines.iter().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let mut parsed = DocumentMut::new();
        for _ in 0..MOST_FAULTS {
            let text = lines.join("\n") + "\n";
            let fault = match text.parse() {
                Ok(whole) => {
                    parsed = whole;
                    break;
                }
                Err(error) => toml_edit::TomlError::span(&error).map_or(0, |span| span.start),
            };
            let ends = text.bytes().take(fault).filter(|byte| *byte == b'\n').count();
            let index = ends.min(lines.len() - 1);
            lines[index] = quoted(&lines[index]).unwrap_or_else(|| {
                damaged = Some(damaged.map_or(index, |first| first.min(index)));
                // The values under a broken heading must not join the section above it.
                let heading = lines[index].trim_start().starts_with('[');
                if heading { format!("[damaged-{index}]") } else { String::new() }
            });
        }
        let gave_up = parsed.is_empty() && lines.join("\n").parse::<DocumentMut>().is_err();
        Self { text: parsed, damaged: damaged.or(gave_up.then_some(0)).map(|index| index + 1) }
    }

    /// The values, with their keys in lower case.
    pub(super) fn values(&self) -> Table {
        lower_keys(self.text.to_string().parse().unwrap_or_default())
    }

    /// Sets or removes one value, in whatever letter case its key was typed.
    pub(super) fn set(&mut self, section: Option<&str>, key: &str, value: Option<&Value>) {
        let mut table: &mut dyn TableLike = self.text.as_table_mut();
        if let Some(section) = section {
            let item = table.entry(&spelling(table, section)).or_insert(toml_edit::table());
            if !item.is_table_like() {
                *item = toml_edit::table();
            }
            table = item.as_table_like_mut().expect("it was just made a table");
        }
        let key = spelling(table, key);
        let Some(mut new) = value.and_then(|it| it.to_string().parse::<toml_edit::Value>().ok())
        else {
            table.remove(&key);
            return;
        };
        let item = table.entry(&key).or_insert(Item::None);
        if let Some(old) = item.as_value() {
            *new.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(new);
    }

    pub(super) fn text(&self) -> String {
        self.text.to_string().trim_start().to_owned()
    }
}

/// The line with quotes round its value, if they are all that it lacks.
fn quoted(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let (value, comment) = rest.split_at(rest.find(" #").unwrap_or(rest.len()));
    let plain = value.chars().all(|it| it.is_alphanumeric() || " _-.:/%".contains(it));
    let bare = plain && value.trim().parse::<toml_edit::Value>().is_err();
    bare.then(|| format!("{key}= \"{}\"{comment}", value.trim()))
}

fn spelling(table: &dyn TableLike, key: &str) -> String {
    let typed = table.iter().map(|(it, _)| it).filter(|it| it.eq_ignore_ascii_case(key));
    // Where two spellings meet, reading takes the one that sorts last.
    typed.max().unwrap_or(key).to_owned()
}

fn lower_keys(table: Table) -> Table {
    let lower = |(key, value): (String, Value)| match value {
        Value::Table(inner) => (key.to_lowercase(), lower_keys(inner).into()),
        other => (key.to_lowercase(), other),
    };
    table.into_iter().map(lower).collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const TYPED: &str =
        "# Mine\n[General]\nVolume = 25 # quiet\nlanguage = zh\n[puzzle]\nfringe = true\n";

    #[test]
    fn every_encoding_gives_the_same_values() {
        let marked = format!("\u{feff}{}", TYPED.replace('\n', "\r\n"));
        let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        let plain = Document::read(TYPED.as_bytes()).values();
        assert_eq!(plain["general"]["language"].as_str(), Some("zh"));
        for bytes in [marked.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            let document = Document::read(&bytes);
            assert_eq!((document.values(), document.damaged), (plain.clone(), None));
        }
    }

    #[test]
    fn a_change_keeps_comments_and_spelling() {
        let mut document = Document::read(TYPED.as_bytes());
        document.set(Some("general"), "volume", Some(&40.into()));
        assert!(document.text().starts_with("# Mine\n[General]\nVolume = 40 # quiet\n"));
    }

    #[test]
    fn a_broken_heading_costs_only_its_own_section() {
        let document = Document::read(TYPED.replace("[puzzle]", "[puzzle").as_bytes());
        assert_eq!(document.damaged, Some(5));
        assert_eq!(document.values()["general"].as_table().map(Table::len), Some(2));
    }

    #[test]
    fn a_garbled_file_is_damaged_or_takes_a_change() {
        let rounds = std::env::var("TEAHOUSE_FUZZ_ROUNDS").map_or(500, |it| it.parse().unwrap());
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..rounds {
            let mut bytes = TYPED.as_bytes().to_vec();
            for _ in 0..random.random_range(1..6) {
                let marks = b"[]{}=\"'#.,\n\r \\a1\xff\0";
                let at = random.random_range(0..bytes.len());
                bytes[at] = marks[random.random_range(0..marks.len())];
            }
            let mut document = Document::read(&bytes[..random.random_range(0..=bytes.len())]);
            if document.damaged.is_none() {
                document.set(Some("general"), "volume", Some(&40.into()));
                let again = Document::read(document.text().as_bytes());
                assert_eq!(again.values()["general"]["volume"], 40.into(), "{}", document.text());
            }
        }
    }
}
