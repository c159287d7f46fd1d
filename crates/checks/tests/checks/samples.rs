//! The checks on made-up crates, to show that they fail when they should.

use crate::app;
use crate::parse::Crate;

fn sample(files: &[(&str, &str)]) -> Crate {
    let read = |name: &str| Some(files.iter().find(|file| file.0 == name)?.1.to_owned());
    Crate::parse("lib.rs", &read)
}

/// The circles when `a.rs` has this code, and `b/inner.rs` imports `a.rs`.
fn circles_with(code: &str) -> Vec<String> {
    let prelude = "pub mod prelude { pub(crate) use super::inner::*; }";
    sample(&[
        ("lib.rs", "mod a; mod b; pub use b::B as Renamed;"),
        ("a.rs", &format!("pub struct A; {code}")),
        ("b/mod.rs", &format!("pub mod inner; pub use inner::B; {prelude}")),
        ("b/inner.rs", "use crate::a::*; pub struct B(A); pub fn size() {} struct Private;"),
    ])
    .circles()
}

#[test]
fn every_way_of_naming_an_item_is_an_import() {
    for code in [
        "use crate::{b::{inner::B as _}};",
        "use super::Renamed;",
        "use crate::b::{self as other}; fn f(_: Vec<other::B>) {}",
        "use crate::b::prelude::*; fn f() { B::new(); }",
        "pub use crate::b::B; fn f(_: self::B) {}",
        "fn f() { use crate::b::B; }",
        "fn f() { vec![(1, ..crate::b::B::new())]; }",
        "#[require(crate::b::B)] struct C;",
        "mod child { impl super::super::b::B {} }",
    ] {
        let circle = "a.rs -> b/inner.rs (B)\nb/inner.rs -> a.rs (A)\n";
        assert_eq!(circles_with(code), [circle], "{code}");
    }
}

#[test]
fn re_exports_tests_and_unused_names_are_no_imports() {
    for code in [
        "pub(crate) use crate::b::B;",
        "#[cfg(test)] mod tests { use crate::b::B; }",
        "use crate::b::prelude::*; struct B; fn f(_: B, _: Private) {}",
        "use crate::b::prelude::*; fn f(size: u8) { g(size); } fn g() { dbg!(x.size()); }",
    ] {
        assert_eq!(circles_with(code), [""; 0], "{code}");
    }
}

#[test]
fn a_long_circle_is_reported_once() {
    let krate = sample(&[
        ("lib.rs", "mod a; mod b; struct Root(a::A);"),
        ("a.rs", "pub struct A(crate::b::B);"),
        ("b.rs", "pub struct B(super::Root);"),
    ]);
    assert_eq!(krate.circles(), ["a.rs -> b.rs (B)\nb.rs -> lib.rs (Root)\nlib.rs -> a.rs (A)\n"]);
}

fn sample_app(kit: &str, chess: &str) -> Crate {
    sample(&[
        ("lib.rs", "mod chess; mod kit; mod online; mod platform;"),
        ("platform/mod.rs", "pub use std::time::Instant;"),
        ("online/mod.rs", "pub struct Lobby(crate::kit::Kit, teahouse_net::Client);"),
        ("kit/mod.rs", &format!("pub struct Kit(crate::platform::Instant);\n{kit}")),
        ("chess/mod.rs", &format!("pub struct Chess(crate::kit::Kit);\n{chess}")),
    ])
}

#[test]
fn imports_against_the_layers_are_found() {
    let app =
        sample_app("use crate::chess::Chess; use teahouse_net::*;", "use crate::online::Lobby;");
    assert_eq!(
        app::wrong_way_imports(&app),
        ["chess/mod.rs -> online/mod.rs (Lobby)", "kit/mod.rs -> chess/mod.rs (Chess)"]
    );
    assert_eq!(app::network_in_kit(&app), ["kit/mod.rs: teahouse_net"]);
}

#[test]
fn game_names_are_found_outside_tests_and_examples() {
    let kit =
        "/// ```\n/// chess\n/// ```\n#[cfg(test)]\nmod tests {\n    fn chess() {}\n}\n// CHESS";
    assert_eq!(app::game_names_in_shared_layers(&sample_app(kit, "")), ["kit/mod.rs:9: // CHESS"]);
}

#[test]
fn system_use_is_found_however_it_is_imported() {
    for (code, path) in [
        ("use std::{fs as files, io};", "std::fs"),
        ("use std::time; fn f(_: time::Instant) {}", "std::time::Instant"),
        ("use std::time::*; fn f(_: Instant) {}", "std::time::Instant"),
        ("use teahouse_net::Client as C; fn f() { dbg!(C::connect()); }", "Client::connect"),
    ] {
        let faults = app::system_use_outside_platform(&sample_app("", code));
        assert_eq!(faults, [format!("chess/mod.rs: {path}")], "{code}");
    }
}

#[test]
fn a_component_without_reflect_is_found() {
    let chess =
        "#[derive(Component)] #[derive(bevy::Reflect)] struct A; #[derive(Component)] enum B {}";
    assert_eq!(app::unreflected(&sample_app("", chess)), ["chess/mod.rs: B"]);
}
