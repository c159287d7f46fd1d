//! The app's folders import in one direction.

use std::fs;
use std::path::Path;

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

fn source(path: &str) -> String {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path))
}

#[test]
fn a_part_of_the_kit_imports_only_those_before_it() {
    let parts = "text options wake notice job dialog storage preferences clipboard play page stage sound input ui remote";
    let parts: Vec<_> = parts.split(' ').collect();
    for (index, part) in parts.iter().enumerate() {
        let source = source(&format!("kit/{part}"));
        for later in &parts[index + 1..] {
            let imports =
                ["kit", "super"].map(|root| source.contains(&format!("{root}::{later}::")));
            assert_eq!(imports, [false; 2], "{part} imports {later}");
        }
    }
}

#[test]
fn every_other_folder_imports_only_the_kit() {
    let folders = ["puzzle", "tetris", "junqi", "online", "launcher"];
    for folder in folders.into_iter().chain(["kit"]) {
        let source = source(folder);
        // The lobby is a page of the launcher.
        let allowed = |other| other == folder || (folder, other) == ("launcher", "online");
        for other in folders.into_iter().filter(|other| !allowed(other)) {
            assert!(!source.contains(&format!("crate::{other}::")), "{folder} imports {other}");
        }
    }
}
