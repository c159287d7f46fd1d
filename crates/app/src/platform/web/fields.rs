//! The page's own input elements, over the canvas. A phone opens its keyboard for nothing else.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    #[wasm_bindgen(js_name = show)]
    fn show_json(field: &str) -> String;
    /// Hides the fields that have not been shown since the last call.
    pub(crate) fn sweep();
}

#[derive(Serialize)]
pub(crate) struct Field<'a> {
    pub name: &'a str,
    pub label: String,
    pub hint: String,
    pub text: &'a str,
    pub most: usize,
    pub multiline: bool,
    pub secret: bool,
    pub focused: bool,
    /// Left, top, right and bottom in CSS pixels: all of it, and the part that is in view.
    pub rect: [f32; 4],
    pub visible: [f32; 4],
    pub size: f32,
    pub colour: String,
}

/// What the player has done to a field since it was last shown.
#[derive(Default, Deserialize)]
pub(crate) struct Changes {
    pub text: Option<String>,
    pub focused: Option<bool>,
    pub entered: bool,
}

pub(crate) fn show(field: &Field) -> Changes {
    let changes = serde_json::to_string(field).and_then(|it| serde_json::from_str(&show_json(&it)));
    changes.unwrap_or_default()
}
