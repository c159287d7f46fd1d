//! The clipboard, which a page may read only when the player pastes.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    fn copy(text: &str) -> bool;
    fn paste() -> Option<String>;
}

#[derive(SystemParam)]
pub(crate) struct SystemClipboard<'w>(PhantomData<&'w ()>);

impl SystemClipboard<'_> {
    /// What the player has just pasted, or else what they paste when they are asked.
    pub(crate) fn get(&mut self) -> Option<String> {
        paste()
    }

    pub(crate) fn set(&mut self, text: &str) -> bool {
        copy(text)
    }
}
