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
            [list(&format!("pictures/{part}")), list(&format!("sounds/{part}"))].concat();
        paths.extend(list("text").iter().map(|language| format!("{language}/{part}.ftl")));
        paths.extend(list("fonts").into_iter().filter(|it| part == "kit" && !it.ends_with(".txt")));
        let file =
            |it: &String| format!("File {{ path: {it:?}, bytes: include_bytes!{} }},", include(it));
        let files: String = paths.iter().map(file).collect();
        writeln!(code, "/// The text, pictures and sounds of `{part}`.")?;
        writeln!(code, "pub static {}: &[File] = &[{files}];", part.to_uppercase())?;
    }
    for folder in ["fonts", "pictures", "sounds", "text"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("lists.rs"), code)?)
}
