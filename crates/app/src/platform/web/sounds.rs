//! Sounds, which the browser fetches, decodes and mixes.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sounds.js")]
extern "C" {
    pub(crate) fn play(name: &str, volume: f32);
    /// Fetches the sounds of one folder, so that they are on time.
    pub(crate) fn prepare(folder: &str);
}

#[wasm_bindgen(raw_module = "./music.js")]
extern "C" {
    /// An empty name is silence.
    #[wasm_bindgen(js_name = play)]
    pub(crate) fn play_music(name: &str, volume: f32);
}
