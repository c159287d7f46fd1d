//! The rules for the app. Each function lists the places that break one.

use std::collections::BTreeSet;

use crate::imports::describe_import;
use crate::parse::{Crate, Meaning, Module, Path};

/// The layers that all games share, lowest first. Each may import only those before it. Every other
/// top-level folder is a game.
const SHARED_LAYERS: [&str; 7] =
    ["platform", "kit", "army", "own_game", "remote", "online", "launcher"];
const OPEN_TO_GAMES: [&str; 4] = ["platform", "kit", "army", "remote"];
/// It serves two games, and takes the pieces from their rules.
const MAY_NAME_GAMES: &str = "army";

/// What differs between a desktop and a browser, and so belongs in `platform`.
const SYSTEM_PATHS: [&str; 11] = [
    "std::fs",
    "std::thread",
    "std::process",
    "std::env",
    "std::time::Instant",
    "SystemTime",
    "Utc::now",
    "rfd",
    "EguiClipboard",
    "Client::connect",
    "Server::start",
];

/// The top-level module that a file is in.
fn layer(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

pub fn wrong_way_imports(app: &Crate) -> Vec<String> {
    let mut faults = Vec::new();
    for (from, imported) in app.imports() {
        let allowed = match SHARED_LAYERS.iter().position(|&shared| shared == layer(from)) {
            Some(height) => &SHARED_LAYERS[..height],
            None if from == "lib.rs" => continue,
            None => &OPEN_TO_GAMES[..],
        };
        for (to, names) in imported {
            if layer(to) != layer(from) && !allowed.contains(&layer(to)) {
                faults.push(describe_import(from, to, &names));
            }
        }
    }
    faults
}

pub fn network_in_kit(app: &Crate) -> Vec<String> {
    uses_of(app, &["teahouse_net"], |layer| layer == "kit")
}

pub fn system_use_outside_platform(app: &Crate) -> Vec<String> {
    uses_of(app, &SYSTEM_PATHS, |layer| layer != "platform")
}

pub fn game_names_in_shared_layers(app: &Crate) -> Vec<String> {
    let is_shared = |file: &str| SHARED_LAYERS.contains(&layer(file));
    let game_files = app.files.keys().filter(|file| file.contains('/') && !is_shared(file));
    let games: BTreeSet<_> = game_files.map(|file| layer(file)).collect();
    let mut faults = Vec::new();
    for (file, text) in
        app.files.iter().filter(|(file, _)| is_shared(file) && layer(file) != MAY_NAME_GAMES)
    {
        for (number, line) in lines_outside_tests_and_examples(text) {
            if games.iter().any(|game| line.to_lowercase().contains(game)) {
                faults.push(format!("{file}:{number}: {}", line.trim()));
            }
        }
    }
    faults
}

/// Components that an inspector could not show.
pub fn unreflected(app: &Crate) -> Vec<String> {
    let mut faults = Vec::new();
    for module in &app.modules {
        for (name, traits) in &module.derives {
            if traits.iter().any(|it| it == "Component") && !traits.iter().any(|it| it == "Reflect")
            {
                faults.push(format!("{}: {name}", module.file));
            }
        }
    }
    faults
}

/// The files in the chosen layers that have one of `banned` as a part of a path.
fn uses_of(app: &Crate, banned: &[&str], in_layer: fn(&str) -> bool) -> Vec<String> {
    let mut faults = BTreeSet::new();
    for module in app.modules.iter().filter(|module| in_layer(layer(&module.file))) {
        for path in full_paths(module) {
            let path = format!("::{}::", path.join("::"));
            let found = banned.iter().filter(|part| path.contains(&format!("::{part}::")));
            faults.extend(found.map(|part| format!("{}: {part}", module.file)));
        }
    }
    Vec::from_iter(faults)
}

/// A module's paths, also as its own `use` items spell them out. Re-exports in other modules are
/// not followed, so `platform` may pass on a type such as `Instant`.
fn full_paths(module: &Module) -> Vec<Path> {
    let mut paths = Vec::from_iter(module.mentions.clone());
    for entry in &module.names {
        let Meaning::Use(prefix) = &entry.meaning else { continue };
        paths.push(prefix.clone());
        for path in &module.mentions {
            if entry.name == path[0] {
                paths.push([prefix, &path[1..]].concat());
            } else if entry.name == "*" && module.names.iter().all(|it| it.name != path[0]) {
                paths.push([prefix, &path[..]].concat());
            }
        }
    }
    paths
}

/// Numbered lines. `syn` drops comments, so this reads the text, and relies on rustfmt: an item
/// ends with `}` or `;` at the indentation where it began.
fn lines_outside_tests_and_examples(text: &str) -> Vec<(usize, &str)> {
    let (mut kept, mut in_example, mut test_indent) = (Vec::new(), false, None);
    for (number, line) in (1..).zip(text.lines()) {
        let code = line.trim_start();
        let indent = line.len() - code.len();
        if test_indent.is_some() {
            if test_indent == Some(indent) && code.ends_with(['}', ';']) {
                test_indent = None;
            }
        } else if code == "#[cfg(test)]" || code.starts_with("#[cfg(all(test,") {
            test_indent = Some(indent);
        } else if code.starts_with("/// ```") || code.starts_with("//! ```") {
            in_example = !in_example;
        } else if !in_example {
            kept.push((number, line));
        }
    }
    kept
}
