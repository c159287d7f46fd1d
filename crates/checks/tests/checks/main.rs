//! Checks the structure of the workspace by parsing its source. Nothing that is checked is built.
//!
//! [`parse`] reads what each module defines and names, [`imports`] follows each name to the file
//! that defines it, and [`app`] has the rules for the app's layers.

mod app;
mod imports;
mod parse;
mod samples;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use parse::Crate;

/// Reads the crate whose root file is `root` in the folder `src` of the workspace.
fn read(src: &str, root: &str) -> Crate {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(src);
    Crate::parse(root, &|file| fs::read_to_string(src.join(file)).ok())
}

fn app_library() -> Crate {
    read("crates/app/src", "lib.rs")
}

fn app_program() -> Crate {
    read("crates/app/src", "bin/teahouse/main.rs")
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} found:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn assets_has_no_import_circles() {
    assert_none(read("assets/src", "lib.rs").circles());
}

#[test]
fn rules_has_no_import_circles() {
    assert_none(read("crates/rules/src", "lib.rs").circles());
}

#[test]
fn bots_has_no_import_circles() {
    assert_none(read("crates/bots/src", "lib.rs").circles());
}

#[test]
fn net_has_no_import_circles() {
    assert_none(read("crates/net/src", "lib.rs").circles());
}

#[test]
fn cli_has_no_import_circles() {
    assert_none(read("crates/cli/src", "main.rs").circles());
}

#[test]
fn app_has_no_import_circles() {
    assert_none([app_library().circles(), app_program().circles()].concat());
}

#[test]
fn app_layers_import_one_way() {
    assert_none(app::wrong_way_imports(&app_library()));
}

#[test]
fn app_kit_does_not_use_the_network() {
    assert_none(app::network_in_kit(&app_library()));
}

#[test]
fn app_shared_layers_name_no_game() {
    assert_none(app::game_names_in_shared_layers(&app_library()));
}

#[test]
fn app_reaches_the_system_only_through_platform() {
    assert_none(app::system_use_outside_platform(&app_library()));
}

#[test]
fn app_components_derive_reflect() {
    assert_none([app_library(), app_program()].iter().flat_map(app::unreflected).collect());
}

/// The lines of code in a text, in no order.
fn code_lines(text: &str) -> BTreeSet<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")).collect()
}

#[test]
fn the_tutorial_has_the_code_of_its_example() {
    let tutorial = include_str!("../../../../docs/own-game.md");
    let blocks = tutorial.split("```").filter_map(|part| part.strip_prefix("rust\n"));
    let example = include_str!("../../../../examples/own_game/main.rs");
    assert_eq!(code_lines(&blocks.collect::<String>()), code_lines(example));
}
