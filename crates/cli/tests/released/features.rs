//! The packages and Cargo features of 0.1.0. This file is frozen: never edit it.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

fn package(name: &str) -> Value {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version", "1", "--no-deps", "--offline"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let workspace: Value = serde_json::from_slice(&output.stdout).unwrap();
    let found = workspace["packages"].as_array().unwrap().iter().find(|it| it["name"] == name);
    found.unwrap_or_else(|| panic!("the package {name} is gone")).clone()
}

/// A feature and all that it turns on, directly or not.
fn turned_on<'a>(features: &'a Value, feature: &'a str) -> BTreeSet<&'a str> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![feature]);
    while let Some(feature) = pending.pop() {
        if let Some(more) = features[feature].as_array()
            && found.insert(feature)
        {
            pending.extend(more.iter().filter_map(Value::as_str));
        }
    }
    found
}

#[test]
fn every_library_and_program_keeps_its_name() {
    for (name, kind) in [
        ("teahouse", "lib"),
        ("teahouse", "bin"),
        ("teahouse-cli", "bin"),
        ("teahouse_assets", "lib"),
        ("teahouse_bots", "lib"),
        ("teahouse_net", "lib"),
        ("teahouse_rules", "lib"),
    ] {
        let is_it = |target: &Value| target["name"] == name && target["kind"][0] == kind;
        assert!(package(name)["targets"].as_array().unwrap().iter().any(is_it), "{kind} {name}");
    }
}

#[test]
fn every_feature_is_there_and_on_by_default() {
    let features = &package("teahouse")["features"];
    let default = turned_on(features, "default");
    for feature in ["puzzle", "tetris", "junqi", "online", "audio", "gamepad", "desktop"] {
        assert!(default.contains(feature), "{feature}");
    }
    assert!(turned_on(features, "online").contains("desktop"));
}
