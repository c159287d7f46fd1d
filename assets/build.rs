//! Makes a list of embedded files for each folder, so that adding a file or a game edits no list.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// The paths in a folder, in order. A missing folder is empty.
fn list(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names: BTreeSet<_> = entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    names
        .iter()
        .filter(|name| !name.starts_with('.'))
        .map(|name| format!("{folder}/{name}"))
        .collect()
}

fn is_font(path: &str) -> bool {
    path.ends_with(".otf") || path.ends_with(".ttf")
}

/// A browser starts with the smaller fonts in `fonts/web`. It fetches the whole body font, the
/// sounds, the music and the puzzle's pictures when it needs them.
fn for_a_browser(mut paths: Vec<String>, part: &str) -> Vec<String> {
    let own = if part == "kit" { list("fonts/web") } else { Vec::new() };
    let is_replaced = |path: &str| own.contains(&path.replace("fonts/", "fonts/web/"));
    let is_fetched = |path: &str| [".wav", ".ogg", ".jpg"].iter().any(|it| path.ends_with(it));
    paths.retain(|it| !is_fetched(it) && !is_replaced(it));
    [paths, own].concat()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let include = |path: &str| format!("(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))");
    let mut code = String::new();
    for (name, language, folder) in
        [("ENGLISH", "English", "text/en"), ("CHINESE", "Chinese", "text/zh")]
    {
        let sources: String =
            list(folder).iter().map(|it| format!("include_str!{},", include(it))).collect();
        writeln!(code, "/// The {language} text, as Fluent sources.")?;
        writeln!(code, "pub static {name}: &[&str] = &[{sources}];")?;
    }
    // Every part of the program has text, so the text's files name the parts.
    for text in list("text/en") {
        let part = text.trim_start_matches("text/en/").trim_end_matches(".ftl");
        let mut paths =
            ["pictures", "sounds", "music"].map(|it| list(&format!("{it}/{part}"))).concat();
        paths.extend(list("text").iter().map(|language| format!("{language}/{part}.ftl")));
        paths.extend(list("fonts").into_iter().filter(|it| part == "kit" && is_font(it)));
        if std::env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
            paths = for_a_browser(paths, part);
        }
        let file = |it: &String| {
            let path = it.replace("fonts/web/", "fonts/");
            format!("File {{ path: {path:?}, bytes: include_bytes!{} }},", include(it))
        };
        let files: String = paths.iter().map(file).collect();
        writeln!(code, "/// The text, pictures, sounds and music of `{part}`.")?;
        writeln!(code, "pub static {}: &[File] = &[{files}];", part.to_uppercase())?;
    }
    for folder in ["fonts", "music", "pictures", "sounds", "text"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("lists.rs"), code)?)
}
