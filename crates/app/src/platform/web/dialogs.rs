//! The browser's file picker, and downloads.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    async fn choose(accept: &str) -> JsValue;
    fn download(name: &str, contents: &[u8]);
    /// The path of the next file that has been dropped on the page.
    #[wasm_bindgen(js_name = nextDrop)]
    pub(crate) fn next_drop() -> Option<String>;
}

pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    #[expect(dead_code, reason = "every browser has a picker")]
    Unavailable,
}

pub(crate) async fn choose_file(_title: &str) -> Choice {
    ask("").await
}

/// On a phone this offers the photos and the camera.
pub(crate) async fn choose_picture(_title: &str) -> Choice {
    ask("image/*").await
}

async fn ask(accept: &str) -> Choice {
    choose(accept).await.as_string().map_or(Choice::Cancelled, |path| Choice::File(path.into()))
}

/// The browser decides where a download goes.
pub(crate) async fn choose_target(_title: &str, name: &str) -> Choice {
    Choice::File(name.into())
}

pub(crate) fn write_target(name: &Path, contents: &[u8]) -> io::Result<()> {
    download(&name.to_string_lossy(), contents);
    Ok(())
}
