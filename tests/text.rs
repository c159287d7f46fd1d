//! The translations, the fonts and the source agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ab_glyph::{Font, FontRef};
use teahouse::rules::tetris::Drill;
use teahouse_assets::{CHINESE, ENGLISH, KIT};

/// Each key, with the names of the values that its text takes.
fn messages(sources: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for source in sources {
        fluent_bundle::FluentResource::try_new((*source).to_owned()).expect("it parses");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some((name, _)) = line.split_once(" = ") {
                key = name.to_owned();
            }
            let values = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            all.entry(key.clone()).or_default().extend(values.map(str::to_owned));
        }
    }
    all.remove("");
    all
}

fn literals_under(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match fs::read_to_string(&path) {
            Ok(source) => found.extend(source.split('"').map(str::to_owned)),
            Err(_) => literals_under(&path, found),
        }
    }
}

#[test]
fn both_languages_have_the_same_keys_and_values() {
    assert_eq!(messages(ENGLISH), messages(CHINESE));
}

#[test]
fn the_source_uses_every_key_and_no_other() {
    let mut used = BTreeSet::new();
    literals_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let parts = ["kit-", "launcher-", "puzzle-", "tetris-", "army-", "junqi-", "siguo-", "online-"];
    used.retain(|it| parts.iter().any(|part| it.starts_with(part)) && !it.contains([' ', '\n']));
    let drills = Drill::catalogue().iter().filter_map(Drill::name);
    used.extend(drills.flat_map(|name| [format!("drill-{name}"), format!("drill-{name}-tip")]));
    let known: BTreeSet<_> = messages(ENGLISH).into_keys().collect();
    assert_eq!(used.symmetric_difference(&known).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_font_has_every_character_of_the_translations() {
    for file in KIT.iter().filter(|file| file.path.starts_with("fonts/")) {
        let font = FontRef::try_from_slice(file.bytes).unwrap();
        let text = [ENGLISH, CHINESE].concat().concat();
        let missing: BTreeSet<_> =
            text.chars().filter(|it| *it != '\n' && font.glyph_id(*it).0 == 0).collect();
        assert!(missing.is_empty(), "{} lacks {missing:?}: see assets/source/README.md", file.path);
    }
}
